#include "core/omok/Notation.h"
#include "core/omok/engine/Levels.h"
#include "tests/core/omok/Positions.h"
#include "tests/core/omok/engine/RandomGames.h"
#include "tests/support/Cases.h"
#include "tests/support/Suite.h"

#include <set>

using namespace core::omok;
using namespace core::omok::engine;
using namespace tests::omok;

class EngineLevelsTest : public QObject {
    Q_OBJECT

    /// Every level is bound by nodes, so its time is set out of reach.
    static Point move(const Game& game, int level, std::uint64_t seed = 1)
    {
        return chooseMove(game, {level, seed, 60'000, 1, 5'000});
    }

    static void addLevels()
    {
        QTest::addColumn<int>("level");
        for (int level = kLowestLevel; level <= kTopLevel; ++level)
            QTest::addRow("level %d", level) << level;
    }

private slots:
    void makesItsFiveBeforeBlocking_data() { addLevels(); }
    void makesItsFiveBeforeBlocking()
    {
        QFETCH(int, level);
        QCOMPARE(move(position({}, "a1 b1 c1 d1", "h8 i8 j8 k8"), level), point("e1"));
    }

    void neverOverlooksAFour_data() { addLevels(); }
    void neverOverlooksAFour()
    {
        QFETCH(int, level);
        const Game game = position({}, "g8 h8 i8", "o15 o14 o12 o11");
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            QCOMPARE(move(game, level, seed), point("o13"));
    }

    void movesLegallyWhenItsOnlyBlockIsForbidden_data() { addLevels(); }
    void movesLegallyWhenItsOnlyBlockIsForbidden()
    {
        QFETCH(int, level);
        for (const Rule rule : {Rule::Korean, Rule::Renju}) {
            const Game game = position({15, rule}, "g8 i8 h7 h9 c3", "d4 e5 f6 g7");
            QCOMPARE(game.check(point("h8")), Refusal::DoubleThree);
            QCOMPARE(game.check(move(game, level)), Refusal::None);
        }
    }

    void finishesGamesOnSmallBoards_data() { addLevels(); }
    void finishesGamesOnSmallBoards()
    {
        QFETCH(int, level);
        for (const Rule rule : kRules) {
            Game game({5 + level % 3, rule});
            while (!game.isOver())
                QCOMPARE(game.play(move(game, level)), Refusal::None);
            QCOMPARE(move(game, level), kPass);
        }
    }

    void movesLegallyWhenStoppedAtOnce_data() { addLevels(); }
    void movesLegallyWhenStoppedAtOnce()
    {
        QFETCH(int, level);
        const core::common::StopFlag stop;
        stop.requestStop();
        core::common::Random random(11);
        for (const Rule rule : kRules) {
            const Game game = scatteredStones({19, rule}, 120, 60, random);
            QCOMPARE(game.check(chooseMove(game, {level, 1, 60'000, 2}, stop)), Refusal::None);
        }
    }

    void openingsVaryWithTheSeed_data() { addLevels(); }
    void openingsVaryWithTheSeed()
    {
        QFETCH(int, level);
        std::set<Point> replies;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const Point reply = move(played("h8"), level, seed);
            QVERIFY(std::abs(reply.x - 7) <= 2 && std::abs(reply.y - 7) <= 2);
            replies.insert(reply);
        }
        QVERIFY(replies.size() >= 3);
    }

    void onlyTheLowestLevelOverlooksThrees()
    {
        const Game game = position({}, "h8 i8 j8", "h9 i10", Stone::White);
        for (int level = kLowestLevel; level <= 4; ++level) {
            int overlooked = 0;
            for (std::uint64_t seed = 0; seed < 60; ++seed) {
                const Point reply = move(game, level, seed);
                overlooked += reply == point("g8") || reply == point("k8") ? 0 : 1;
            }
            QVERIFY(level == kLowestLevel ? overlooked > 5 && overlooked < 30 : overlooked == 0);
        }
    }

    /// Players' ratings rest on these levels, so they never change with the full-strength engine.
    void levelsBelowTheTopPlayAsReleased()
    {
        const auto rows = tests::readCases("omok-level-games.tsv");
        QCOMPARE(rows.size(), 28);
        for (const QStringList& row : rows) {
            Game game({15, parseRule(row[1].toStdString()).value()});
            for (const Point expected : points(row[3])) {
                QVERIFY2(move(game, row[0].toInt(), row[2].toULongLong()) == expected,
                         qPrintable(row.join(' ') + " after " + names(game.moves())));
                game.play(expected);
            }
        }
    }

    void higherLevelsWinMoreAndAreRatedHigher()
    {
        constexpr int kGames = 30;
        for (int level = 2; level <= 6; ++level) {
            int lead = 0;
            for (int round = 0; round < kGames; ++round) {
                const Stone higher = round % 2 == 0 ? Stone::Black : Stone::White;
                Game game;
                while (!game.isOver())
                    game.play(move(game, game.sideToMove() == higher ? level : level - 1, round));
                lead += (game.outcome().winner == higher ? 1 : 0) -
                        (game.outcome().winner == opponent(higher) ? 1 : 0);
            }
            QVERIFY2(lead > 0, qPrintable(QString("level %1").arg(level)));
            QVERIFY(levelRating(level) > levelRating(level - 1));
        }
    }
};

NORIPAN_TEST_SUITE(EngineLevelsTest)
#include "EngineLevelsTest.moc"
