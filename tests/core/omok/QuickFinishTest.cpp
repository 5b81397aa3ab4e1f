#include "core/omok/QuickFinish.h"

#include "tests/core/omok/Positions.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace core::omok;
using namespace tests::omok;

class QuickFinishTest : public QObject {
    Q_OBJECT

private slots:
    // Black plays h8 in every row.
    void judgesTheMove_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("line");
        const char* fourThree = "f8 g8 i8 h9 h10";
        QTest::newRow("four-three") << Rule::Korean << fourThree << "e8"
                                    << "j8 h7 h6 h11";
        QTest::newRow("double four") << Rule::Korean << "f8 g8 i8 h9 h10 h11"
                                     << "e8 h12"
                                     << "h7 j8";
        QTest::newRow("two fours on a line") << Rule::Standard << "e8 g8 i8 k8"
                                             << ""
                                             << "f8 j8";
        QTest::newRow("a straight four alone") << Rule::Korean << "f8 g8 i8"
                                               << ""
                                               << "";
        QTest::newRow("opponent has a five") << Rule::Korean << fourThree << "e8 a1 a2 a3 a4"
                                             << "";
        QTest::newRow("block makes a four") << Rule::Korean << fourThree << "e8 j9 j10 j11"
                                            << "";
        QTest::newRow("block spoils the three") << Rule::Freestyle << "e8 g8 i8"
                                                << ""
                                                << "";
        const char* intoDoubleThree = "f8 g8 i8 h10 h11 f9 g9 i10";
        QTest::newRow("follow-up forbidden") << Rule::Korean << intoDoubleThree << "e8"
                                             << "";
        QTest::newRow("same follow-up allowed") << Rule::Standard << intoDoubleThree << "e8"
                                                << "j8 h9 h7 h12";
        QTest::newRow("block forbidden") << Rule::Korean << fourThree << "e8 j9 j10 k9 l10"
                                         << "j8";
    }

    void judgesTheMove()
    {
        QFETCH(const Rule, rule);
        QFETCH(const QString, black);
        QFETCH(const QString, white);
        QFETCH(const QString, line);
        Game game = position({15, rule, true}, black, white);
        QCOMPARE(game.play(point("h8")), Refusal::None);

        std::vector<Point> continuation;
        for (const PlacedStone& placed : game.continuation())
            continuation.push_back(placed.point);
        QCOMPARE(names(continuation), line);
        QCOMPARE(game.outcome().ending, line.isEmpty() ? Ending::None : Ending::Quick);
        QCOMPARE(game.winningLine().empty(), line.isEmpty());
    }

    void isOffByDefault()
    {
        Game game = position({}, "f8 g8 i8 h9 h10", "e8");
        game.play(point("h8"));
        QVERIFY(!game.isOver());
    }
};

NORIPAN_TEST_SUITE(QuickFinishTest)
#include "QuickFinishTest.moc"
