#include "core/puzzle/solver/Solver.h"

#include "core/puzzle/solver/BeamSearch.h"
#include "core/puzzle/solver/ConflictGuide.h"
#include "core/puzzle/solver/IdaStar.h"
#include "core/puzzle/solver/PatternGuide.h"
#include "core/puzzle/solver/RowGuide.h"
#include "core/puzzle/solver/RowPlacer.h"
#include "core/puzzle/solver/Stages.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace core::puzzle {
namespace {

constexpr std::size_t kNarrowBeam = 500;
constexpr std::size_t kWideBeam = 100'000;
constexpr std::size_t kRowBeam = 3'000;
constexpr std::size_t kLastStageBeam = 10'000;
/// With bounds further apart than this, a proof will not finish before any deadline worth setting.
constexpr int kProvableGap = 24;

/// The searches of one board, no wider than it is tall, and the best that they have found.
class Attempt {
public:
    Attempt(const Board& board, const SolveOptions& options)
        : m_board(board), m_options(options), m_budget(options.stop, options.time)
    {
    }

    /// The guide is for the board, or for the last stage of a large one.
    Solution run(const PatternGuide& guide)
    {
        if (m_board.size().cells() <= kMaxOptimalCells)
            searchSmall(guide);
        else if (m_board.size().cells() <= kMaxPatternCells)
            searchMedium(guide);
        else
            searchLarge(guide);
        return m_best;
    }

private:
    void searchSmall(const PatternGuide& guide)
    {
        // Most proofs take less time than finding a solution to fall back on would.
        IdaStar search(guide, m_board);
        const auto found = search.run(std::numeric_limits<int>::max(), m_budget.share(0.8));
        m_best = {found ? *found : solvePlainly(m_board), search.lowerBound(), search.nodes()};
        improve(guide, kNarrowBeam);
        improve(guide, kWideBeam);
    }

    void searchMedium(const PatternGuide& guide)
    {
        m_best.moves = solvePlainly(m_board);
        improve(guide, kNarrowBeam);
        proveIfNear(guide, m_budget.share(0.1));
        improve(guide, kWideBeam);
        finishProof(guide);
    }

    void searchLarge(const PatternGuide& lastStage)
    {
        m_best.moves = solvePlainly(m_board);
        const ConflictGuide guide(m_board.size());
        // The staged solution says little about how near the goal is, so always try briefly.
        prove(guide, Budget(m_options.stop, m_options.time.value_or(std::chrono::seconds(1)) / 20));
        if (m_best.isOptimal())
            return;
        offer(solveInStages(
            m_board, kMaxPatternCells, [this](const Board& rest) { return placeRow(rest); },
            [&](const Board& rest) {
                return beamOr(solvePlainly(rest), lastStage, rest, kLastStageBeam, 0.8);
            }));
        finishProof(guide);
    }

    Moves placeRow(const Board& rest)
    {
        const double share = 1.5 / rest.size().height;
        return beamOr(placeTopRow(rest), RowGuide(rest.size()), rest, kRowBeam, share);
    }

    /// The beam's solution if it finds one shorter than `known` in its share of the time left.
    template <Guide G>
    Moves beamOr(const Moves& known, const G& guide, const Board& board, std::size_t width,
                 double share)
    {
        BeamSearch search(guide, board, {width, static_cast<int>(known.size())});
        const std::optional<Moves> found = search.run(m_budget.share(share), [this] { report(); });
        m_best.nodes += search.nodes();
        return found.value_or(known);
    }

    void improve(const PatternGuide& guide, std::size_t width)
    {
        if (!m_best.isOptimal())
            offer(beamOr(m_best.moves, guide, m_board, width, 0.95));
    }

    template <Guide G>
    void prove(const G& guide, const Budget& budget)
    {
        const std::uint64_t earlierNodes = m_best.nodes;
        IdaStar search(guide, m_board, m_best.lowerBound);
        const auto record = [&] {
            m_best.lowerBound = search.lowerBound();
            m_best.nodes = earlierNodes + search.nodes();
        };
        const auto found = search.run(m_best.length(), budget, [&] {
            record();
            report();
        });
        record();
        if (found)
            offer(*found);
    }

    template <Guide G>
    void proveIfNear(const G& guide, const Budget& budget)
    {
        m_best.lowerBound = std::max(m_best.lowerBound, guide.bound(guide.positionOf(m_board)));
        if (m_options.time && m_best.length() - m_best.lowerBound <= kProvableGap)
            prove(guide, budget);
    }

    template <Guide G>
    void finishProof(const G& guide)
    {
        if (m_options.time)
            proveIfNear(guide, m_budget.share(0.8));
        else
            prove(guide, m_budget);
    }

    void report() const
    {
        if (m_options.onSearching)
            m_options.onSearching(m_best);
    }

    void offer(Moves moves)
    {
        if (moves.size() < m_best.moves.size())
            m_best.moves = std::move(moves);
    }

    Board m_board;
    const SolveOptions& m_options;
    Budget m_budget;
    Solution m_best;
};

} // namespace

Solution solve(const Board& board, PatternLibrary& library, const SolveOptions& options)
{
    if (board.isSolved())
        return {};
    const Size tableSize = lastStageSize(board.size(), kMaxPatternCells);
    const auto guide = library.guideFor(tableSize, options.stop, options.onBuilding);
    if (!guide)
        return {solvePlainly(board)};
    if (board.size().width <= board.size().height)
        return Attempt(board, options).run(*guide);
    Solution solution = Attempt(board.transposed(), options).run(*guide);
    solution.moves = transposed(solution.moves);
    return solution;
}

bool prepareTables(Size size, PatternLibrary& library, const common::StopFlag& stop,
                   const PatternLibrary::OnProgress& onBuilding)
{
    return library.guideFor(lastStageSize(size, kMaxPatternCells), stop, onBuilding) != nullptr;
}

} // namespace core::puzzle
