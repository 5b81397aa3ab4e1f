#include "core/puzzle/solver/Review.h"
#include "core/puzzle/solver/Route.h"
#include "core/puzzle/solver/Stages.h"
#include "tests/core/puzzle/Boards.h"
#include "tests/support/Suite.h"

using namespace core::puzzle;
using namespace tests::puzzle;

class PuzzleCoachTest : public QObject {
    Q_OBJECT

    PatternLibrary m_library;

private slots:
    void hintsReachTheGoalThoughEverySearchDisagrees()
    {
        // The plain solver changes its mind from one board to the next, and would loop by itself.
        core::common::Random random(1);
        for (const Size size : {Size{4, 4}, Size{6, 3}, Size{5, 5}}) {
            Board board = shuffledBoard(size, 4);
            Route route;
            route.offer({solvePlainly(board)});
            for (const Move move : wander(board, 9, random))
                route.follow(move);
            QVERIFY(!route.isFresh());
            while (!board.isSolved()) {
                const int before = route.length();
                route.offer({solvePlainly(board)});
                QVERIFY(board.slide(route.next()));
                route.follow(route.next());
                QVERIFY(route.length() < before);
            }
            QCOMPARE(route.length(), 0);
        }
    }

    void aRouteIsOptimalOnlyWhileItIsFollowed()
    {
        Route route;
        QVERIFY(!route.isOptimal());
        route.offer(solve(boardOf("1 2 3/4 0 5/7 8 6"), m_library));
        route.follow(Move::Left);
        QVERIFY(route.isOptimal() && route.isFresh());
        route.follow(Move::Down);
        QVERIFY(!route.isOptimal());
        QCOMPARE(route.length(), 2);
    }

    void aReviewFindsThePlantedDetour()
    {
        Game game(shuffledBoard({3, 4}, 2));
        const Moves best = solve(game.start(), m_library).moves;
        Moves played = best;
        const Move move = best[20];
        played.insert(played.begin() + 20, {move, opposite(move), move, opposite(move)});
        QVERIFY(game.play(played));

        const Review result = review(game, m_library).value();
        QVERIFY(result.shortest.isOptimal());
        QCOMPARE(result.shortest.length(), static_cast<int>(best.size()));
        int wasted = 0;
        for (const Review::Stretch& stretch : result.stretches) {
            wasted += stretch.wasted;
            QVERIFY(stretch.wasted == 0 || (stretch.end > 20 && stretch.begin < 24));
        }
        QCOMPARE(wasted, 4);
    }

    void aHurriedReviewStillAddsUp()
    {
        Game game(shuffledBoard({5, 6}, 2));
        QVERIFY(game.play(solve(game.start(), m_library, {std::chrono::milliseconds(100)}).moves));
        const Review result = review(game, m_library, {std::chrono::milliseconds(0)}).value();
        QVERIFY(!result.shortest.isOptimal());
        int wasted = 0;
        for (const Review::Stretch& stretch : result.stretches) {
            QVERIFY(stretch.wasted >= 0);
            wasted += stretch.wasted;
        }
        QCOMPARE(wasted, game.moveCount() - result.shortest.length());
        QVERIFY(solves(game.start(), result.shortest.moves));

        const ReviewOptions stopped;
        stopped.stop.requestStop();
        QVERIFY(!review(game, m_library, stopped));
    }
};

NORIPAN_TEST_SUITE(PuzzleCoachTest)
#include "PuzzleCoachTest.moc"
