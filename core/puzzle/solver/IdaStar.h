#pragma once

#include "core/puzzle/solver/Budget.h"
#include "core/puzzle/solver/Guide.h"
#include "core/puzzle/solver/Neighbours.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace core::puzzle {

/// Iterative-deepening A*. The guide must outlive it.
template <Guide G>
class IdaStar {
public:
    /// The board must be solvable. `provedBound` is an earlier search's lowerBound(), to go on
    /// from.
    IdaStar(const G& guide, const Board& board, int provedBound = 0)
        : m_guide(guide), m_neighbours(board.size()), m_start(guide.positionOf(board)),
          m_lowerBound(std::max(guide.bound(m_start), provedBound))
    {
    }

    /// No solution is shorter than this.
    int lowerBound() const { return m_lowerBound; }
    /// Positions generated so far.
    std::uint64_t nodes() const { return m_nodes; }

    /// Returns a shortest solution, if there is one of fewer than `limit` moves and the budget
    /// lasts. `onProgress` is called now and then during a long search.
    std::optional<Moves> run(int limit, const Budget& budget, std::function<void()> onProgress = {})
    {
        if (m_lowerBound == 0)
            return Moves{};
        m_budget = budget;
        m_onProgress = std::move(onProgress);
        m_spent = budget.isSpent();
        while (m_lowerBound < limit && !m_spent) {
            m_path.clear();
            if (descend(m_start, kNoCell, m_lowerBound - 1)) {
                std::reverse(m_path.begin(), m_path.end());
                return m_path;
            }
            // Every move changes the colour of the blank's square, so lengths differ by twos.
            m_lowerBound += m_spent ? 0 : 2;
        }
        return std::nullopt;
    }

private:
    static constexpr std::uint64_t kNodesBetweenChecks = 4096;

    struct Child {
        typename G::Step step;
        int from;
        Move move;
    };

    /// Looks for a solution with at most `allowed` moves after the next one.
    bool descend(const typename G::Position& position, int lastBlank, int allowed)
    {
        // Looking at all the children before entering one lets their cache misses overlap.
        std::array<Child, kAllMoves.size()> children;
        std::size_t count = 0;
        for (const Move move : kAllMoves) {
            const int from = m_neighbours.source(position.blank, move);
            if (from != kNoCell && from != lastBlank) {
                Child& child = children[count++];
                child.from = from;
                child.move = move;
                m_guide.look(position, from, move, child.step);
            }
        }
        countNodes(count);

        for (std::size_t index = 0; index < count && !m_spent; ++index) {
            const Child& child = children[index];
            if (child.step.bound > allowed)
                continue;
            auto next = position;
            m_guide.take(next, child.from, child.step);
            if (child.step.bound == 0 || descend(next, position.blank, allowed - 1)) {
                m_path.push_back(child.move);
                return true;
            }
        }
        return false;
    }

    void countNodes(std::size_t count)
    {
        m_nodes += count;
        if (m_nodes >= m_nextCheck) {
            m_nextCheck = m_nodes + kNodesBetweenChecks;
            m_spent = m_budget.isSpent();
            if (m_onProgress)
                m_onProgress();
        }
    }

    const G& m_guide;
    Neighbours m_neighbours;
    typename G::Position m_start;
    int m_lowerBound;
    std::function<void()> m_onProgress;
    Budget m_budget;
    Moves m_path; ///< Filled backwards from the goal.
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextCheck = kNodesBetweenChecks;
    bool m_spent = false;
};

} // namespace core::puzzle
