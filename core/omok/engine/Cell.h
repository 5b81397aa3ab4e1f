#pragma once

#include "core/omok/Board.h"

#include <array>
#include <bit>
#include <cstdint>

namespace core::omok::engine {

/// A point as the engine indexes it. Every board size uses the rows of the largest.
using Cell = int;
/// 0 for Black and 1 for White, to index tables with.
using Side = int;

inline constexpr int kStride = Board::kMaxSize;
inline constexpr int kCellCount = kStride * kStride;
inline constexpr Cell kNoCell = kCellCount;
inline constexpr Side kBlack = 0;
inline constexpr Side kWhite = 1;

inline constexpr int kDirectionCount = 4;
/// One step along each of kDirections.
inline constexpr std::array<int, kDirectionCount> kSteps{1, kStride, 1 + kStride, 1 - kStride};

constexpr Cell cellOf(Point point)
{
    return point.y * kStride + point.x;
}

constexpr Point pointOf(Cell cell)
{
    return cell == kNoCell ? kPass : Point{cell % kStride, cell / kStride};
}

constexpr Side sideOf(Stone stone)
{
    return stone == Stone::White ? kWhite : kBlack;
}

constexpr Stone stoneOf(Side side)
{
    return side == kWhite ? Stone::White : Stone::Black;
}

constexpr Side other(Side side)
{
    return side ^ 1;
}

/// A set of cells, one bit each. It iterates in rising order and must not change meanwhile.
class CellSet {
    static constexpr int kWordBits = 64;
    static constexpr int kWordCount = (kCellCount + kWordBits - 1) / kWordBits;

public:
    struct End {};

    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : m_set(&set)
        {
            for (int word = 0; word < kWordCount; ++word)
                m_usedWords |= static_cast<unsigned>(set.m_words[word] != 0) << word;
            loadWord();
        }

        Cell operator*() const { return m_base + std::countr_zero(m_bits); }
        bool operator!=(End /*end*/) const { return m_bits != 0; }

        Iterator& operator++()
        {
            m_bits &= m_bits - 1;
            if (m_bits == 0)
                loadWord();
            return *this;
        }

    private:
        void loadWord()
        {
            if (m_usedWords == 0)
                return;
            const int word = std::countr_zero(m_usedWords);
            m_usedWords &= m_usedWords - 1;
            m_bits = m_set->m_words[word];
            m_base = word * kWordBits;
        }

        const CellSet* m_set;
        unsigned m_usedWords = 0;
        std::uint64_t m_bits = 0;
        int m_base = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static End end() { return {}; }

    bool contains(Cell cell) const { return (m_words[wordOf(cell)] >> bitOf(cell) & 1U) != 0; }
    void insert(Cell cell) { m_words[wordOf(cell)] |= std::uint64_t{1} << bitOf(cell); }
    void erase(Cell cell) { m_words[wordOf(cell)] &= ~(std::uint64_t{1} << bitOf(cell)); }
    /// Without a branch, for the hot path.
    void toggleIf(Cell cell, bool condition)
    {
        m_words[wordOf(cell)] ^= static_cast<std::uint64_t>(condition) << bitOf(cell);
    }

    bool empty() const
    {
        std::uint64_t any = 0;
        for (const std::uint64_t word : m_words)
            any |= word;
        return any == 0;
    }

    CellSet& operator|=(const CellSet& rhs)
    {
        for (int word = 0; word < kWordCount; ++word)
            m_words[word] |= rhs.m_words[word];
        return *this;
    }

    CellSet& operator&=(const CellSet& rhs)
    {
        for (int word = 0; word < kWordCount; ++word)
            m_words[word] &= rhs.m_words[word];
        return *this;
    }

    CellSet& operator-=(const CellSet& rhs)
    {
        for (int word = 0; word < kWordCount; ++word)
            m_words[word] &= ~rhs.m_words[word];
        return *this;
    }

    friend CellSet operator|(CellSet lhs, const CellSet& rhs) { return lhs |= rhs; }
    friend CellSet operator&(CellSet lhs, const CellSet& rhs) { return lhs &= rhs; }
    friend CellSet operator-(CellSet lhs, const CellSet& rhs) { return lhs -= rhs; }
    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    static unsigned wordOf(Cell cell) { return static_cast<unsigned>(cell) / kWordBits; }
    static unsigned bitOf(Cell cell) { return static_cast<unsigned>(cell) % kWordBits; }

    std::array<std::uint64_t, kWordCount> m_words{};
};

} // namespace core::omok::engine
