#include "core/omok/engine/Benchmark.h"
#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Solver.h"
#include "tests/core/omok/Positions.h"
#include "tests/core/omok/engine/RandomGames.h"
#include "tests/support/Suite.h"

using namespace core::omok;
using namespace core::omok::engine;
using namespace tests::omok;

class EngineSearchTest : public QObject {
    Q_OBJECT

    static Game quietGame() { return played("l3 i8 g8 j5 j4 k5", {15, Rule::Freestyle}); }

    static bool isPlayable(Game game, const std::vector<Point>& line)
    {
        for (const Point move : line) {
            if (game.play(move) != Refusal::None)
                return false;
        }
        return true;
    }

private slots:
    /// Change the number only with a change that is meant to alter the search, and that a match
    /// has shown to help. The depth must pass Strategy::singularDepth.
    void signatureIsUnchanged() { QCOMPARE(searchSignature(14), 284583); }

    void linesAreDistinctLegalAndBestFirst()
    {
        AnalysisRequest request{{0, 0, 8}, 3};
        std::vector<int> depths;
        request.onProgress = [&](const Analysis& partial) { depths.push_back(partial.depth); };
        const Analysis analysis = Engine().analyse(quietGame(), request);
        QCOMPARE(depths, (std::vector{1, 2, 3, 4, 5, 6, 7, 8}));
        QCOMPARE(analysis.lines.size(), 3U);
        for (std::size_t index = 0; index < 3; ++index) {
            const Line& line = analysis.lines[index];
            QVERIFY(isPlayable(quietGame(), line.moves));
            QVERIFY(line.moves.front() != analysis.lines[(index + 1) % 3].moves.front());
            QVERIFY(index == 0 || line.score <= analysis.lines[index - 1].score);
        }
    }

    void decidedScoresAreConfirmedByTheSolver()
    {
        core::common::Random random(10);
        Engine engine;
        int confirmed = 0;
        for (int round = 0; round < 400; ++round) {
            const Game game = scatteredStones({9, kRules[round % 4]}, 20, 50, random);
            const Line best = engine.analyse(game, {{0, 5000}}).lines.at(0);
            QVERIFY(isPlayable(game, best.moves));
            if (!best.score.isDecided() || best.score.moves() > 5)
                continue;
            const SolveRequest proof{{}, best.score.moves(), Attack::Any};
            const Game lost = best.score.isWin() ? withMove(game, best.moves.front()) : game;
            QVERIFY(longestDefence(lost, proof).isWin());
            ++confirmed;
        }
        QVERIFY(confirmed >= 100);
    }

    void givenRootMovesAreScoredEvenIfTheyLose()
    {
        AnalysisRequest request{{0, 0, 4}};
        request.rootMoves = points("a15 h8 pass");
        const Game game = position({}, "h8 i8 j8", "a1 c1", Stone::White);
        const Analysis analysis = Engine().analyse(game, request);
        QCOMPARE(analysis.lines.size(), 1U);
        QCOMPARE(analysis.lines[0].moves.front(), point("a15"));
        QVERIFY(analysis.lines[0].score.isLoss());
        QCOMPARE(analysis.lines[0].score.moves(), 2);
    }

    void stopEndsAnUnlimitedSearchAtOnce()
    {
        const core::common::StopFlag stop;
        AnalysisRequest request;
        std::int64_t nodesAtStop = 0;
        request.onProgress = [&](const Analysis& partial) {
            nodesAtStop = partial.nodes;
            if (partial.depth == 8)
                stop.requestStop();
        };
        const Analysis analysis = Engine().analyse(quietGame(), request, stop);
        QVERIFY(isPlayable(quietGame(), analysis.lines.at(0).moves));
        QVERIFY(analysis.nodes - nodesAtStop < 1000);
    }

    void keepsToItsNodesAndForgetsWhenTold()
    {
        Engine engine(0);
        const Analysis first = engine.analyse(quietGame(), {{0, 20'000}});
        QVERIFY(first.nodes >= 20'000 && first.nodes < 21'000);
        engine.forget();
        const Analysis second = engine.analyse(quietGame(), {{0, 20'000}});
        QCOMPARE(second.nodes, first.nodes);
        QCOMPARE(second.lines[0].moves, first.lines[0].moves);
    }

    void limitsWaitForTheLeastDepth()
    {
        AnalysisRequest request{{0, 1}, 3};
        QCOMPARE(Engine(0).analyse(quietGame(), request).depth, 1);
        request.leastDepth = 7;
        QCOMPARE(Engine(0).analyse(quietGame(), request).depth, 7);
        request.leastDepth = 60;
        QVERIFY(Engine(0).analyse(quietGame(), request).nodes < 210'000);
    }

    /// While the best line is searched deeper, the others are only shown to be no better than it.
    void anUnfinishedDepthDoesNotFlatterTheOtherLines()
    {
        AnalysisRequest request{{0, 0, 6}, 2};
        request.rootMoves = points("i4 a15");
        const Analysis finished = Engine(0).analyse(quietGame(), request);
        const int gap = finished.lines.at(0).score.value - finished.lines.at(1).score.value;
        QVERIFY(gap > 100);
        for (std::int64_t nodes = finished.nodes; nodes < 3 * finished.nodes; nodes += 128) {
            request.limits = {0, nodes};
            const Analysis cut = Engine(0).analyse(quietGame(), request);
            QVERIFY(cut.lines.at(0).score.value - cut.lines.at(1).score.value > gap / 3);
        }
    }

    void deadBoardIsADrawAtOnce()
    {
        // Every row, column and diagonal holds both colours.
        const Game game = position({5}, "a1 b3 c5 d2 e4", "a2 b4 c1 d3 e5");
        const Analysis analysis = Engine().analyse(game, {});
        QVERIFY(isPlayable(game, analysis.lines.at(0).moves));
        QCOMPARE(analysis.lines[0].score.value, 0);
        QCOMPARE(analysis.nodes, 0);
    }

    void finishedGameHasNoLines()
    {
        QVERIFY(Engine().analyse(played("a1 a2 b1 b2 c1 c2 d1 d2 e1"), {}).lines.empty());
    }
};

NORIPAN_TEST_SUITE(EngineSearchTest)
#include "EngineSearchTest.moc"
