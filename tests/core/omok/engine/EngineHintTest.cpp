#include "core/omok/engine/Hint.h"
#include "tests/core/omok/Positions.h"
#include "tests/support/Suite.h"

using namespace core::omok;
using namespace core::omok::engine;
using namespace tests::omok;

class EngineHintTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhy_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<HintReason>("reason");
        QTest::addColumn<int>("decidedIn");
        const auto row = [](const char* black, const char* white, const char* moves,
                            HintReason reason, int decidedIn) {
            QTest::addRow("%s", black) << black << white << moves << reason << decidedIn;
        };
        row("a1 b1 c1 d1", "h8 i8", "e1", HintReason::MakesFive, 1);
        row("g8 a1", "h8 i8 j8 k8", "l8", HintReason::BlocksFour, 0);
        row("h8 i8 j8", "a1 o1", "g8 k8", HintReason::MakesStraightFour, 2);
        row("e8 f8 g8 h9 h10 h11", "d8 h12", "h8", HintReason::MakesDoubleFour, 2);
        row("e8 f8 g8 h9 h10", "d8 a1 b1 c1", "h8", HintReason::MakesFourThree, 3);
        row("g8 i8 h7 h9", "f6 j10 f10 j6", "h8", HintReason::MakesDoubleThree, 3);
        row("a1 o1", "h8 i8 j8 c12 c11 c10", "", HintReason::DelaysLoss, 2);
        row("h9 i7 i10", "h8 i8 j8", "g8 k8", HintReason::BlocksOpenThree, 0);
    }

    void saysWhy()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QFETCH(QString, moves);
        QFETCH(HintReason, reason);
        QFETCH(int, decidedIn);
        const Hint hint = findHint(position({15, Rule::Freestyle}, black, white), {0, 20'000});
        QCOMPARE(hint.reason, reason);
        QVERIFY(moves.isEmpty() || moves.split(' ').contains(names({hint.move})));
        QVERIFY(decidedIn == 0 || hint.score.moves() == decidedIn);
        QCOMPARE(hint.line.front(), hint.move);
    }

    void namesTheOnlyDefence()
    {
        const Game game =
            played("j14 i13 j8 j9 n12 l13 j13 j12 k11 i10 h11 i12", {15, Rule::Freestyle});
        const Hint hint = findHint(game, {0, 100'000});
        QCOMPARE(hint.reason, HintReason::OnlyDefence);
        QCOMPARE(hint.move, point("i11"));
    }

    void aWinningHintStillNamesTheThreeThatItBlocks()
    {
        const Hint hint = findHint(played("h8 g7 f9 h7 g9 i7", {15, Rule::Korean}), {0, 600'000});
        QVERIFY(hint.score.isWin());
        QCOMPARE(hint.reason, HintReason::BlocksOpenThree);
    }

    void finishedGameHasNoHint()
    {
        QCOMPARE(findHint(played("a1 a2 b1 b2 c1 c2 d1 d2 e1"), {0, 1000}).move, kPass);
    }
};

NORIPAN_TEST_SUITE(EngineHintTest)
#include "EngineHintTest.moc"
