#include "core/omok/Game.h"

#include "core/common/Random.h"
#include "tests/core/omok/Positions.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace core::omok;
using namespace tests::omok;

namespace {

Point randomLegalMove(const Game& game, core::common::Random& random)
{
    std::vector<Point> empty = game.board().pointsOf(Stone::None);
    random.shuffle(empty);
    for (const Point candidate : empty) {
        if (game.check(candidate) == Refusal::None)
            return candidate;
    }
    return kPass;
}

Game randomGame(const Options& options, core::common::Random& random)
{
    Game game(options);
    for (int turn = 0; turn < 2 * options.size * options.size && !game.isOver(); ++turn)
        game.play(randomLegalMove(game, random));
    return game;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void fiveWinsAnywhere_data()
    {
        QTest::addColumn<QString>("five");
        QTest::newRow("bottom edge") << "a1 b1 c1 d1 e1";
        QTest::newRow("right edge") << "o11 o12 o13 o14 o15";
        QTest::newRow("into a corner") << "k11 l12 m13 n14 o15";
        QTest::newRow("from a corner") << "a15 b14 c13 d12 e11";
        QTest::newRow("shortest diagonal") << "k1 l2 m3 n4 o5";
    }

    void fiveWinsAnywhere()
    {
        QFETCH(const QString, five);
        for (const Rule rule : kRules) {
            for (const Point last : points(five)) {
                std::vector<Point> four = points(five);
                std::erase(four, last);
                Game game({15, rule, false}, {four, {}, Stone::Black});
                QCOMPARE(game.play(last), Refusal::None);
                QCOMPARE(game.outcome(), (Outcome{Ending::Five, Stone::Black}));
                QCOMPARE(names(game.winningLine()), five);
            }
        }
    }

    void rowsDoNotWrapAround()
    {
        Game game = position({20, Rule::Freestyle, false}, "r1 s1 t1 a2", "");
        game.play(point("b2"));
        QVERIFY(!game.isOver());
    }

    void overline_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<Stone>("side");
        QTest::addColumn<Refusal>("refusal");
        QTest::addColumn<bool>("wins");
        QTest::newRow("korean") << Rule::Korean << Stone::Black << Refusal::None << false;
        QTest::newRow("korean white") << Rule::Korean << Stone::White << Refusal::None << false;
        QTest::newRow("renju") << Rule::Renju << Stone::Black << Refusal::Overline << false;
        QTest::newRow("renju white") << Rule::Renju << Stone::White << Refusal::None << true;
        QTest::newRow("standard") << Rule::Standard << Stone::White << Refusal::None << false;
        QTest::newRow("freestyle") << Rule::Freestyle << Stone::Black << Refusal::None << true;
    }

    void overline()
    {
        QFETCH(const Rule, rule);
        QFETCH(const Stone, side);
        const QString row = "e8 f8 g8 i8 j8";
        Game game = side == Stone::Black ? position({15, rule, false}, row, "")
                                         : position({15, rule, false}, "", row, side);
        QTEST(game.play(point("h8")), "refusal");
        QTEST(game.outcome().winner == side, "wins");
    }

    void refusalChangesNothing()
    {
        Game game = played("g8 a1 i8 a3 h7 a5 h9 a7");
        const Game before = game;
        QCOMPARE(game.play(point("h8")), Refusal::DoubleThree);
        QCOMPARE(game.play(point("a1")), Refusal::Occupied);
        QCOMPARE(game.play(point("p1")), Refusal::OffBoard);
        QCOMPARE(game.pass(), Refusal::PassNotAllowed);
        QCOMPARE(game, before);
    }

    void undoneStonesDoNotCount()
    {
        Game game = played("a1 c3 a2 d5 a3 f9 a4 k2");
        QVERIFY(game.undo() && game.undo());
        game.play(point("o15"));
        game.play(point("k2"));
        game.play(point("a5"));
        QVERIFY(!game.isOver());
    }

    void finishedGameTakesNoMoveUntilUndone()
    {
        Game game = played("a1 c3 a2 d5 a3 f9 a4 k2 a5");
        QCOMPARE(game.play(point("h8")), Refusal::GameOver);
        game.end({Ending::Resigned, Stone::White});
        QCOMPARE(game.outcome().winner, Stone::Black);
        QVERIFY(game.undo());
        QVERIFY(game.winningLine().empty());
        QCOMPARE(game.play(point("h8")), Refusal::None);
    }

    void playerWithNoLegalPointPasses()
    {
        Game game = crowdedRenju("c1");
        QVERIFY(game.mustPass());
        QCOMPARE(game.pass(), Refusal::None);
        QVERIFY(!game.lastStone());
        QCOMPARE(game.play(point("c1")), Refusal::None);
        QCOMPARE(game.outcome(), (Outcome{Ending::Full, Stone::None}));
    }

    void impossibleSetUpIsRejected()
    {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, position({}, "h8", "h8"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, position({}, "p1", ""));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, position({4, Rule::Korean, false}, "", ""));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Board(21));
    }

    void randomGamesEndAndReplay()
    {
        core::common::Random random(2);
        for (int round = 0; round < 400; ++round) {
            const Options options{5 + round / 25, kRules.at(static_cast<std::size_t>(round % 4)),
                                  random.below(2) == 0};
            const Game game = randomGame(options, random);
            QVERIFY(game.isOver());
            QCOMPARE(played(names(game.moves()), options), game);
            QCOMPARE(game.after(0), Game(options));
            QCOMPARE(game.winningLine().size() >= 5, game.outcome().winner != Stone::None);
        }
    }
};

NORIPAN_TEST_SUITE(GameTest)
#include "GameTest.moc"
