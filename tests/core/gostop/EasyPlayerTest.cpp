#include "core/gostop/player/EasyPlayer.h"
#include "core/gostop/Notation.h"
#include "tests/core/gostop/Scenario.h"
#include "tests/support/Suite.h"

using namespace core::gostop;
using namespace tests::gostop;

class EasyPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void plays_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("hand");
        QTest::addColumn<int>("passes");
        QTest::addColumn<QString>("move");
        QTest::newRow("bonus first") << "1K"
                                     << "1R B3" << 0 << "B3";
        QTest::newRow("bomb before a bright") << "1K 4P"
                                              << "1R 4A 4R 4P" << 0 << "bomb:4";
        QTest::newRow("dearest capture") << "1P 2A 8K 8P"
                                         << "1R 2R 8P" << 0 << "8P2";
        QTest::newRow("a tie goes to the lowest month") << "1K [6A 6R 6P]"
                                                        << "1P 6P" << 0 << "1P1";
        QTest::newRow("a buried bonus") << "1K [6A 6R 6P B2]"
                                        << "1P 6P" << 0 << "6P2";
        QTest::newRow("capture before a pass") << "2P"
                                               << "2P" << 1 << "2P2";
        QTest::newRow("pass before a discard") << "2P"
                                               << "3P" << 1 << "pass";
        QTest::newRow("cheapest, lowest month") << "2P"
                                                << "1R 5P 7P 11D" << 0 << "5P1";
        QTest::newRow("never shakes") << "2P"
                                      << "8K 8A 8P" << 0 << "8P1";
    }

    void plays()
    {
        QFETCH(QString, table);
        QFETCH(QString, hand);
        QFETCH(int, passes);
        Scenario turn;
        turn.table(table).hand(0, hand);
        turn.seat(0).passes = passes;
        QTEST(QString::fromStdString(formatMove(easyMove(viewOfMover(turn.deal)))), "move");
    }

    void choosesTheDearerMatchAndStops()
    {
        Scenario turn;
        turn.pile(0, "1K 3K 8K 11K").table("12K 12R").hand(0, "12D").stock("2P");
        QVERIFY(turn.play("12D"));
        QCOMPARE(formatMove(easyMove(viewOfMover(turn.deal))), "take:12K");
        QVERIFY(turn.play("take:12K"));
        QCOMPARE(easyMove(viewOfMover(turn.deal)), Move::stop());
    }
};

NORIPAN_TEST_SUITE(EasyPlayerTest)
#include "EasyPlayerTest.moc"
