#pragma once

#include "core/omok/engine/Budget.h"
#include "core/omok/engine/Solver.h"
#include "core/omok/engine/Tactics.h"

#include <optional>
#include <vector>

namespace core::omok::engine {

/// Proves or refutes that one side wins within a number of its own moves. It uses no judgement
/// but to order moves, and tries every defence that could matter.
class ProofSearch {
public:
    ProofSearch(const Game& game, Side attacker, const SolveRequest& request,
                const common::StopFlag& stop);

    Solution solve();

private:
    /// What is known of one position: it is won within `wonIn` moves and not within `safeFor`.
    struct Knowledge {
        static constexpr std::uint8_t kNever = 255;

        std::uint64_t hash = 0;
        std::int16_t move = kNoCell;
        std::uint8_t wonIn = kNever;
        std::uint8_t safeFor = 0;
    };

    std::optional<int> fewestMoves(int most);
    bool winsWithin(int moves);
    std::optional<bool> evidentAnswer(int moves);
    bool attackWins(int moves, Cell& best);
    bool defenceFails(int moves, Cell& best);
    bool winsAfter(Cell move, int moves);
    CellSet attackingCells(int moves);
    std::optional<CellSet> defendingCells(int moves);
    bool passLoses(int moves);
    bool outOfMoves();
    std::vector<Cell> ordered(CellSet cells, Cell first = kNoCell);
    Cell winningMove(int moves);
    Cell longestDefence(int& moves);
    std::vector<Point> winningLine(int moves);

    Position m_position;
    Side m_attacker;
    Attack m_attack;
    int m_mostMoves;
    Budget m_budget;
    std::vector<Knowledge> m_table;
    /// Whether a failure so far came from running out of moves, so that more might win.
    bool m_cutShort = false;
};

} // namespace core::omok::engine
