#include "core/gostop/Notation.h"
#include "core/gostop/Settlement.h"
#include "tests/core/gostop/Scenario.h"
#include "tests/support/Cases.h"
#include "tests/support/Suite.h"

using namespace core::gostop;
using namespace tests::gostop;

class TurnTest : public QObject {
    Q_OBJECT

private slots:
    void workedTurns_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : tests::readCases("gostop-turns.tsv"))
            QTest::newRow(qPrintable(row[0])) << row;
    }

    void workedTurns()
    {
        enum { Name, Table, Hand, Moves, Stock, Piles, Captured, TableAfter, Stolen };
        QFETCH(QStringList, row);
        const QStringList piles = row[Piles].split('/');
        Scenario turn(Rules::standard(static_cast<int>(piles.size()) + 1));
        turn.table(row[Table]).hand(0, row[Hand]).stock(row[Stock]);
        for (int seat = 1; seat <= piles.size(); ++seat)
            turn.pile(seat, piles[seat - 1]);
        if (row[Name].startsWith("Last turn"))
            turn.seat(0).passes = 0;
        const Position before = turn.position();

        QVERIFY(turn.play(row[Moves]));

        QCOMPARE(turn.position().mover, 1);
        CardSet stolen;
        for (int seat = 1; seat <= piles.size(); ++seat) {
            const CardSet lost = before.seats[seat].captured - turn.seat(seat).captured;
            QCOMPARE(codes(lost), codes(cards(row[Stolen].section('/', seat - 1, seat - 1))));
            stolen |= lost;
        }
        QVERIFY(turn.seat(0).captured.containsAll(stolen));
        QCOMPARE(codes(turn.seat(0).captured - stolen), codes(cards(row[Captured])));
        Scenario after;
        after.table(row[TableAfter]);
        for (int month = 1; month <= kMonthCount; ++month) {
            QCOMPARE(codes(turn.position().tableCards(month)),
                     codes(after.position().tableCards(month)));
        }
        QCOMPARE(codes(turn.seat(0).ownStacks), codes(after.seat(0).ownStacks));
    }

    void playedCardRestsOnItsMatchUntilTheFlipIsResolved()
    {
        Scenario turn;
        turn.table("1P 8K 8P").hand(0, "1K").stock("8A");
        QVERIFY(turn.play("1K"));
        QCOMPARE(turn.position().phase, Phase::ChooseForFlipped);
        QCOMPARE(codes(turn.position().turn.playedMatch), "1P");
        QCOMPARE(codes(turn.position().choices()), "8K 8P");
        QVERIFY(turn.seat(0).captured.empty());
        QVERIFY(!turn.play("take:1P"));
    }

    void twinsNeedNoQuestion()
    {
        Scenario turn;
        turn.table("1P 1P 2P 2P").hand(0, "1K").stock("2A");
        QVERIFY(turn.play("1K"));
        QCOMPARE(codes(turn.seat(0).captured), "1K 1P 2A 2P");
    }

    void bombGivesTwoPassesAndIsOptional()
    {
        Scenario turn;
        turn.table("11P").hand(0, "11K 11D 11P").stock("1P");
        Scenario declined = turn;
        QVERIFY(!turn.play("shake:11K"));
        QVERIFY(turn.play("bomb:11"));
        QCOMPARE(turn.seat(0).passes, 3 + 2);
        QCOMPARE(turn.seat(0).bombs, 1);
        QVERIFY(declined.play("11K"));
        QCOMPARE(codes(declined.seat(0).captured), "11K 11P");
    }

    void shakingShowsTheCardsAndDecliningDoesNot()
    {
        Scenario turn;
        turn.hand(0, "8K 8A 8P").stock("1P");
        Scenario declined = turn;
        QVERIFY(turn.play("shake:8P"));
        QCOMPARE(turn.seat(0).shakes, 1);
        QCOMPARE(codes(turn.seat(0).shown), "8K 8A");
        QVERIFY(declined.play("8P"));
        QVERIFY(declined.seat(0).shown.empty());
    }

    void twoCardBombStealsButDoesNotMultiply()
    {
        Scenario turn;
        turn.table("4A 4P").hand(0, "4R 4P").stock("1P").pile(1, "7P 8P");
        QVERIFY(!turn.play("bomb:4"));
        turn.position().rules.twoCardBomb = true;
        QVERIFY(turn.play("bomb:4"));
        QCOMPARE(codes(turn.seat(0).captured), "4A 4R 4P 4P 7P");
        QCOMPARE(turn.seat(0).passes, 3 + 1);
        QCOMPARE(turn.seat(0).bombs, 0);
    }

    void basicRulesHaveNoShakesOrBombs()
    {
        Scenario turn(Rules::basic(2));
        turn.table("11P").hand(0, "11K 11D 11P 8K 8A 8P");
        QVERIFY(!turn.play("bomb:11"));
        QVERIFY(!turn.play("shake:8K"));
    }

    void bonusStealsFollowTheHouseRule_data()
    {
        QTest::addColumn<int>("players");
        QTest::addColumn<BonusSteals>("rule");
        QTest::addColumn<QString>("pile");
        QTest::newRow("never") << 2 << BonusSteals::Never << "B2";
        QTest::newRow("always") << 3 << BonusSteals::Always << "7P B2";
    }

    void bonusStealsFollowTheHouseRule()
    {
        QFETCH(int, players);
        QFETCH(BonusSteals, rule);
        Scenario turn({.players = players, .bonusSteals = rule});
        turn.stock("B2 1P").pile(1, "7P");
        QVERIFY(turn.play("pass"));
        QTEST(codes(turn.seat(0).captured), "pile");
    }

    void lastTurnStackMaySteal()
    {
        Scenario turn({.lastTurnStackSteals = true});
        turn.table("[6A 6R 6P]*").hand(0, "6P").stock("1P").pile(1, "2P 7P 8P");
        turn.seat(0).passes = 0;
        QVERIFY(turn.play("6P"));
        QCOMPARE(codes(turn.seat(1).captured), "8P");
    }

    void withoutDoubleJunkADoubleCoversOnlyOne()
    {
        Scenario turn({.doubleJunk = false});
        turn.table("[6A 6R 6P]* 5P").hand(0, "6P").stock("1P").pile(1, "11D 12D B2");
        QVERIFY(turn.play("6P"));
        QCOMPARE(codes(turn.seat(1).captured), "B2");
    }

    void openingPpeoksEarnFortyNine()
    {
        Scenario deal = threePpeoks({});
        deal.seat(0).turnsTaken = 0;
        QVERIFY(deal.play("1K"));
        QCOMPARE(deal.seat(0).sidePayments, 7);
        QVERIFY(deal.play("pass 2A"));
        QCOMPARE(deal.seat(0).sidePayments, 7 + 14);
        QVERIFY(deal.play("pass 3K"));
        QCOMPARE(deal.position().ending, Ending::ThreePpeoks);
        QCOMPARE(settle(deal.position()).net[0], 49);
        QCOMPARE(settle(deal.position()).net[1], -49);
    }

    void laterPpeoksWinSevenTimesTheCarry()
    {
        Scenario deal = threePpeoks({});
        deal.seat(0).turnsTaken = 1;
        deal.position().draws = 2;
        QVERIFY(deal.play("1K pass 2A pass 3K"));
        QCOMPARE(deal.count(EventType::SidePayment), 0);
        QCOMPARE(settle(deal.position()).net[0], 7 * 4);
    }

    void ppeoksPayAndWinNothingWhenSwitchedOff()
    {
        Scenario deal = threePpeoks({.sidePayments = false, .fixedWins = false});
        deal.seat(0).turnsTaken = 0;
        QVERIFY(deal.play("1K pass 2A pass 3K"));
        QCOMPARE(deal.seat(0).sidePayments, 0);
        QVERIFY(!deal.position().isOver());
    }

    void firstTtadakIsPaidByEachOpponent()
    {
        for (const int players : {2, 3}) {
            Scenario turn(Rules::standard(players));
            turn.table("4A 4R 5P").hand(0, "4P").stock("4P");
            turn.seat(0).turnsTaken = 0;
            QVERIFY(turn.play("4P>4A"));
            QCOMPARE(turn.seat(0).sidePayments, players == 2 ? 7 : 6);
            QCOMPARE(turn.seat(1).sidePayments, players == 2 ? -7 : -3);
        }
    }

    void stolenJunkMustBeMadeUpBeforeTheNextCall()
    {
        Scenario deal;
        deal.pile(0, "1R 2R 3R 1P 1P 2P 2P 3P 3P 4P 4P 11D 12D");
        deal.table("5P [6A 6R 6P]^ 7P 8P 12A").hand(0, "5P 7P 8A").hand(1, "6P");
        deal.stock("9R 10R 11K 1K 2A");
        QVERIFY(deal.play("5P go"));
        QCOMPARE(deal.seat(0).scoreAtGo, 8);
        QVERIFY(deal.play("6P"));
        QCOMPARE(score(deal.seat(0).captured, {}), 6);
        QVERIFY(deal.play("7P"));
        QCOMPARE(score(deal.seat(0).captured, {}), 8);
        QCOMPARE(deal.position().phase, Phase::Play);
        QVERIFY(deal.play("pass 8A stop"));
        const Settlement settlement = settle(deal.position());
        QCOMPARE(settlement.points, 9);
        QCOMPARE(settlement.goBonus, 1);
    }

    void goIsNotOfferedOnTheLastTurn()
    {
        Scenario turn;
        turn.pile(0, "1K 3K 8K 11K").table("12A").hand(0, "12K").stock("2P");
        turn.seat(0).passes = 0;
        QVERIFY(turn.play("12K"));
        QCOMPARE(turn.position().ending, Ending::Stop);
        QCOMPARE(turn.count(EventType::Completed), 1);
    }

    void runningOutAfterAGoIsADraw()
    {
        Scenario deal;
        deal.pile(0, "1K 3K 8K 11K").table("12A").hand(0, "12K").stock("2P 3P 4P");
        deal.seat(0).passes = deal.seat(1).passes = 1;
        deal.seat(0).sidePayments = 7;
        deal.seat(1).sidePayments = -7;
        QVERIFY(deal.play("12K go pass pass"));
        QCOMPARE(deal.position().ending, Ending::OutOfCards);
        QCOMPARE(settle(deal.position()).winner, kNobody);
        QCOMPARE(settle(deal.position()).net[0], 7);
    }

    void loneBonusCardOnTheLastTurnDrawsACardToPlay()
    {
        Scenario turn;
        turn.hand(0, "B2").stock("3P 3K").pile(1, "7P 8P");
        turn.seat(0).passes = 0;
        QCOMPARE(turn.deal.legalMoves().size(), 1);
        QVERIFY(turn.play("B2 3P"));
        QCOMPARE(codes(turn.seat(0).captured), "3K 3P 7P B2");
    }

private:
    static Scenario threePpeoks(const Rules& rules)
    {
        Scenario deal(rules);
        deal.table("1P 2P 3P").hand(0, "1K 2A 3K").stock("1R 10P 2R 11P 3R");
        return deal;
    }
};

NORIPAN_TEST_SUITE(TurnTest)
#include "TurnTest.moc"
