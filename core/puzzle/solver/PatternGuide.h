#pragma once

#include "core/puzzle/solver/Guide.h"
#include "core/puzzle/solver/Partition.h"
#include "core/puzzle/solver/PatternTable.h"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace core::puzzle {

/// The pattern-database heuristic. It takes two views of a board, each a partition of the tiles
/// whose tables add up to a lower bound. On a square board the second view is the first applied
/// to the board's reflection, and needs no tables of its own.
class PatternGuide {
public:
    static constexpr std::size_t kViews = 2;
    static constexpr std::size_t kMaxPatterns = 5;

    using Tables = std::vector<std::shared_ptr<const PatternTable>>;

    struct Position : Tiles<kMaxPatternCells> {
        std::int16_t score = 0; ///< Relative to the start of the search.
        std::array<std::int16_t, kViews> sums{};
        std::array<PatternTable::Cursor, kViews * kMaxPatterns> cursors{};
    };

    struct Step {
        std::array<PatternTable::Cursor, kViews> cursors;
        std::array<std::int16_t, kViews> sums;
        std::int16_t bound;
        std::int16_t score;
    };

    /// Takes the tables of each of partitionsOf(size).
    explicit PatternGuide(std::vector<Tables> partitions);

    /// The memory that the tables and their indexes take.
    std::size_t bytes() const;

    Position positionOf(const Board& board) const;

    static int bound(const Position& position)
    {
        return *std::max_element(position.sums.begin(), position.sums.end());
    }

    void look(const Position& position, int from, Move move, Step& step) const
    {
        const auto& roles = m_roles[position.tiles[from]];
        int largestSum = 0;
        int score = position.score;
        for (std::size_t view = 0; view < kViews; ++view) {
            const Role& role = roles[view];
            const PatternTable::Cursor& before = position.cursors[role.cursor];
            const PatternTable::Cursor after =
                role.table->after(before, role.slot, role.reflected ? transposed(move) : move);
            const int sum = position.sums[view] + after.distance - before.distance;
            step.cursors[view] = after;
            step.sums[view] = static_cast<std::int16_t>(sum);
            largestSum = std::max(largestSum, sum);
            score += scoreOf(after.distance) - scoreOf(before.distance);
        }
        step.bound = static_cast<std::int16_t>(largestSum);
        step.score = static_cast<std::int16_t>(score);
    }

    void take(Position& position, int from, const Step& step) const
    {
        const auto& roles = m_roles[position.tiles[from]];
        for (std::size_t view = 0; view < kViews; ++view)
            position.cursors[roles[view].cursor] = step.cursors[view];
        position.sums = step.sums;
        position.score = step.score;
        position.slideFrom(from);
    }

private:
    /// Where a tile is counted in one view.
    struct Role {
        const PatternTable* table = nullptr;
        std::uint8_t cursor = 0;
        std::uint8_t slot = 0;
        bool reflected = false;
    };

    /// Summed over the patterns of both views. The slight curve favours even progress, which
    /// was measured to give shorter solutions than the plain total does.
    static int scoreOf(int distance) { return distance * (distance + 64) / 2; }

    bool isReflected(std::size_t view) const { return view >= m_partitions.size(); }
    const Tables& tablesOf(std::size_t view) const
    {
        return m_partitions[view % m_partitions.size()];
    }

    std::vector<Tables> m_partitions;
    std::array<std::array<Role, kViews>, kMaxPatternCells> m_roles{};
};

} // namespace core::puzzle
