#pragma once

#include "core/omok/Stone.h"

#include <array>
#include <cassert>
#include <cstddef>
#include <vector>

namespace core::omok {

/// Stones on a square grid. It knows no rules and is cheap to copy.
class Board {
public:
    static constexpr int kMinSize = 5;
    static constexpr int kMaxSize = 20;
    static constexpr int kDefaultSize = 15;

    static constexpr bool isValidSize(int size) { return size >= kMinSize && size <= kMaxSize; }

    /// Throws std::invalid_argument unless isValidSize(size).
    explicit Board(int size = kDefaultSize);

    int size() const { return m_size; }
    Point centre() const { return {m_size / 2, m_size / 2}; }
    int stoneCount() const { return m_stoneCount; }
    bool isFull() const { return m_stoneCount == m_size * m_size; }

    bool contains(Point p) const { return p.x >= 0 && p.x < m_size && p.y >= 0 && p.y < m_size; }
    /// Stone::None for an empty point, and for any point off the board.
    Stone at(Point p) const { return contains(p) ? m_cells[indexOf(p)] : Stone::None; }
    /// True only for a point that is on the board and holds no stone.
    bool isEmpty(Point p) const { return contains(p) && m_cells[indexOf(p)] == Stone::None; }

    /// Puts, replaces or (with Stone::None) removes a stone. `p` must be on the board.
    void set(Point p, Stone stone)
    {
        assert(contains(p));
        Stone& cell = m_cells[indexOf(p)];
        m_stoneCount += (stone != Stone::None ? 1 : 0) - (cell != Stone::None ? 1 : 0);
        cell = stone;
    }

    /// The points holding `stone`, by column then row. Stone::None lists the empty points.
    std::vector<Point> pointsOf(Stone stone) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    static constexpr std::size_t kStride = kMaxSize;

    static std::size_t indexOf(Point p)
    {
        return static_cast<std::size_t>(p.y) * kStride + static_cast<std::size_t>(p.x);
    }

    int m_size;
    int m_stoneCount = 0;
    std::array<Stone, kStride * kStride> m_cells{};
};

} // namespace core::omok
