#include "core/puzzle/solver/BeamSearch.h"
#include "core/puzzle/solver/ConflictGuide.h"
#include "core/puzzle/solver/IdaStar.h"
#include "core/puzzle/solver/PatternGuide.h"
#include "core/puzzle/solver/Solver.h"
#include "core/puzzle/solver/Stages.h"
#include "tests/core/puzzle/Boards.h"
#include "tests/support/Suite.h"

#include <unordered_set>

using namespace core::puzzle;
using namespace std::chrono_literals;
using namespace tests::puzzle;

class PuzzleSolverTest : public QObject {
    Q_OBJECT

    /// Every 3x3 board with its distance from the goal.
    static std::vector<std::pair<Board, int>> breadthFirst()
    {
        std::vector<std::pair<Board, int>> found{{Board(Size{3, 3}), 0}};
        std::unordered_set<std::string> seen{formatBoard(found[0].first)};
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Move move : kAllMoves) {
                Board board = found[next].first;
                if (board.slide(move) && seen.insert(formatBoard(board)).second)
                    found.emplace_back(board, found[next].second + 1);
            }
        }
        return found;
    }

    PatternLibrary m_library;

private slots:
    void everyThreeByThreeAgreesWithBreadthFirstSearch()
    {
        const auto boards = breadthFirst();
        QCOMPARE(static_cast<int>(boards.size()), 181'440);
        const ConflictGuide conflicts({3, 3});
        for (const auto& [board, distance] : boards) {
            const Solution solution = solve(board, m_library);
            QCOMPARE(solution.length(), distance);
            QVERIFY(solution.isOptimal() && solves(board, solution.moves));
            QVERIFY(conflicts.positionOf(board).bound <= distance);
        }
    }

    void theTwoHeuristicsProveTheSameLengths()
    {
        core::common::Random random(1);
        for (const Size size : allSizes()) {
            if (size.cells() > kMaxPatternCells)
                continue;
            const ConflictGuide conflicts(size);
            for (int round = 0; round < 5; ++round) {
                Board board(size);
                wander(board, 34, random);
                const Solution solution = solve(board, m_library);
                QVERIFY(solution.isOptimal() && solves(board, solution.moves));
                QCOMPARE(solution.moves.size(),
                         IdaStar(conflicts, board).run(35, Budget())->size());
            }
        }
    }

    void theSearchKeepsItsSignature()
    {
        std::uint64_t nodes = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            const Board board = shuffledBoard({4, 4}, seed);
            const Solution solution = solve(board, m_library);
            QVERIFY(solution.isOptimal() && solves(board, solution.moves));
            nodes += solution.nodes;
        }
        QCOMPARE(nodes, std::uint64_t{233'279});
    }

    void aNarrowBeamComesNearTheOptimumOfFiveByFive()
    {
        constexpr int kBoards = 10;
        const auto guide = m_library.guideFor({5, 5});
        int total = 0;
        for (int seed = 1; seed <= kBoards; ++seed) {
            const Board board = shuffledBoard({5, 5}, seed);
            const Moves moves = BeamSearch(*guide, board, {3000, 200}).run(Budget()).value();
            QVERIFY(solves(board, moves));
            total += static_cast<int>(moves.size());
        }
        QVERIFY2(total <= 112 * kBoards, qPrintable(QString::number(total)));
    }

    void thePlainSolverSolvesEverySize()
    {
        for (const Size size : allSizes()) {
            for (int seed = 0; seed < 8; ++seed) {
                const Board board = shuffledBoard(size, seed);
                QVERIFY(solves(board, solvePlainly(board)));
            }
            QVERIFY(solvePlainly(Board(size)).empty());
        }
    }

    void everySizeIsSolvedHoweverShortTheTime()
    {
        for (const Size size : allSizes()) {
            for (const auto time : {0ms, 15ms}) {
                const Board board = shuffledBoard(size, 9);
                const Solution solution = solve(board, m_library, {time});
                QVERIFY(solves(board, solution.moves));
                QVERIFY(size.cells() <= kMaxPatternCells || !solution.isOptimal());
            }
        }
    }

    void aLargeBoardNearTheGoalIsProved()
    {
        core::common::Random random(5);
        Board board(Size{10, 9});
        wander(board, 20, random);
        const Solution solution = solve(board, m_library);
        QVERIFY(solution.isOptimal() && solves(board, solution.moves));
        QVERIFY(solution.length() <= 20);
    }

    void aHopelessProofCanBeStopped()
    {
        const Board board = shuffledBoard({6, 6}, 1);
        const auto plainLength = static_cast<int>(solvePlainly(board).size());
        SolveOptions options;
        options.onSearching = [&](const Solution& best) {
            if (best.length() < plainLength)
                options.stop.requestStop();
        };
        const Solution solution = solve(board, m_library, options);
        QVERIFY(solves(board, solution.moves));
        QVERIFY(!solution.isOptimal());
    }
};

NORIPAN_TEST_SUITE(PuzzleSolverTest)
#include "PuzzleSolverTest.moc"
