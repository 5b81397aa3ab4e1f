#pragma once

#include "core/omok/engine/Budget.h"
#include "core/omok/engine/Corrections.h"
#include "core/omok/engine/MovePicker.h"
#include "core/omok/engine/Tactics.h"
#include "core/omok/engine/TranspositionTable.h"

#include <optional>
#include <vector>

namespace core::omok::engine {

/// One thread's alpha-beta search below the root. Values are Score values for the side to move,
/// with wins counted from the root, and mean nothing once the budget is spent.
///
/// Pruning may hide a win but never invents one: a position is called lost only when every
/// candidate move has been refuted.
class TreeSearch {
public:
    struct Window {
        int alpha = 0;
        int beta = 0;
    };

    /// The references must outlive the search.
    TreeSearch(const Game& game, const AnalysisRequest& request, TranspositionTable& table,
               Budget& budget);
    TreeSearch(const TreeSearch&) = delete;
    TreeSearch& operator=(const TreeSearch&) = delete;
    ~TreeSearch() = default;

    Position& position() { return m_position; }

    /// The root's `moves` in the network's order.
    std::vector<MovePicker::Pick> orderMoves(const CellSet& moves);
    /// The value of the root move that is tried `order`th, from 0.
    int searchRootMove(MovePicker::Pick pick, int order, Window window, int depth);
    /// What follows the root move that was last found to lie inside its window.
    const std::vector<Cell>& continuation() const { return m_lines[1]; }

private:
    /// What a node is expected to be: on the main line, refuted by one move, or by none.
    enum class Kind : std::uint8_t { Main, Cut, All };

    struct Node {
        Window window;
        int depth = 0;
        Kind kind = Kind::Main;
        Cell excluded = kNoCell; ///< Left out, to see whether any other move will do.
        TranspositionTable::Entry known{};
        Candidates candidates{};
        int best = -Score::kFive;
        Cell bestMove = kNoCell;
        int tried = 0;
        /// Unset at the root, and while testing whether any other move will do.
        std::optional<int> evaluation{};
        Judgement judgement{};
    };

    int search(Window window, int depth, Kind kind);
    bool isWorthOverdraft(int depth) const;
    int searchForcedBlock(Window window, int depth, Kind kind);
    int searchLeaf(Window window, Kind kind);
    int searchInterior(Node& node);
    int findFourChain(Cell* firstMove = nullptr);
    std::optional<int> prune(const Node& node, int evaluation);
    bool holdsAfterPass(const Node& node);
    int reductionOf(const Node& node) const;
    std::optional<int> bestOfOthers(const Node& node);
    void searchMoves(Node& node, const CellSet& cells, int extension);
    bool isTooLate(const Node& node, int surprise) const;
    int searchMove(const Node& node, MovePicker::Pick pick, int extension);
    int costOf(const Node& node, Cell move) const;
    int reductionFor(const Node& node, MovePicker::Pick pick) const;
    void remember(const Node& node, Window window, int evaluation);
    int evaluate();
    int valueOf(int outcome) const;
    void extendLine(Cell move);

    const Strategy& m_strategy;
    TranspositionTable& m_table;
    Budget& m_budget;
    Position m_position;
    Evaluator m_evaluator;
    MoveHistory m_history;
    Corrections m_corrections;
    MovePicker::Context m_context;
    Candidates m_rootCandidates;
    std::vector<std::vector<Cell>> m_lines; ///< The best play from each ply of the main line.
};

} // namespace core::omok::engine
