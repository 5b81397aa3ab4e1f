#pragma once

#include "core/common/StopFlag.h"
#include "core/puzzle/solver/PatternSpace.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace core::puzzle {

/// An additive pattern database: for every state of a few tiles, the fewest moves *of those
/// tiles* that bring them home.
///
/// It knows the blank's region, so a move changes the distance by exactly one. A search that
/// carries the distance along therefore needs only bit 1 of each entry to tell up from down, and
/// that bit is all that is stored (Clausecker and Reinefeld's zero-aware one-bit tables).
class PatternTable {
public:
    using Word = std::uint64_t;

    /// A state with its distance.
    struct Cursor {
        std::uint32_t shape = 0;
        std::uint16_t order = 0;
        std::uint16_t distance = 0;
    };

    /// The table is unusable until build() succeeds or words() has been filled from a copy.
    PatternTable(std::shared_ptr<const PatternSpace> space, std::vector<int> tiles);

    /// Reports the fraction done as it goes. Returns false if stopped.
    bool build(const common::StopFlag& stop, const std::function<void(double)>& progress);

    const PatternSpace& space() const { return *m_space; }
    const std::vector<int>& tiles() const { return m_tiles; }
    std::span<Word> words() { return m_words; }
    std::span<const Word> words() const { return m_words; }

    /// Finds the distance by walking home, so it is slow beside after(). Needs a solvable board.
    Cursor cursorAt(const Board& board) const;

    /// The cursor after `tiles()[slot]` makes `move`.
    Cursor after(const Cursor& cursor, int slot, Move move) const
    {
        const auto next = m_space->after({cursor.shape, cursor.order}, slot, move);
        const int change = 2 * static_cast<int>(isFarther(next, cursor.distance)) - 1;
        return {next.shape, next.order, static_cast<std::uint16_t>(cursor.distance + change)};
    }

private:
    static constexpr std::size_t kWordBits = 64;

    unsigned storedBit(PatternSpace::State state) const
    {
        const Word word = m_words[state.shape * m_wordsPerShape + state.order / kWordBits];
        return (word >> (state.order % kWordBits)) & 1U;
    }

    /// Whether `next` is farther from home than its neighbour, whose distance is known modulo 4.
    bool isFarther(PatternSpace::State next, unsigned distance) const
    {
        return storedBit(next) == (((distance + 1) >> 1U) & 1U);
    }

    PatternSpace::State stateOf(const Board& board) const;

    std::shared_ptr<const PatternSpace> m_space;
    std::vector<int> m_tiles;
    std::size_t m_wordsPerShape;
    std::vector<Word> m_words;
};

} // namespace core::puzzle
