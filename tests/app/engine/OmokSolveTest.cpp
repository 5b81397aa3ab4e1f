#include "tests/support/Program.h"
#include "tests/support/Suite.h"

class OmokSolveTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheLineUpToTheFive()
    {
        const auto run = tests::runCli({"omok", "solve", "A1,h8", "b1i9c1j10d1o1"});
        QCOMPARE(run.lines(), QStringList{"win\te1"});
        QCOMPARE(run.status, 0);
    }

    void followsTheRuleAndSize()
    {
        // The gap makes six in a row.
        const QByteArray moves = "n19 a1 o19 a3 p19 a5 r19 a7 s19 a9 j1 a11\r\nh8 zz\n";
        const auto solve = [&](const char* rule) {
            return tests::runCli({"omok", "solve", "--rule", rule, "--size", "19", "--ms", "20"},
                                 moves);
        };
        QCOMPARE(solve("freestyle").lines(), (QStringList{"win\tq19", "error"}));
        QCOMPARE(solve("standard").lines(), (QStringList{"unknown", "error"}));
    }

    void illegalGamesAreNamed()
    {
        const auto run =
            tests::runCli({"omok", "solve", "--ms", "5"}, "h8 h8\ng8 a1 i8 a3 h7 a5 h9 a7 h8\n"
                                                          "a1 a2 b1 b2 c1 c2 d1 d2 e1\n-\n");
        QCOMPARE(run.lines(), (QStringList{"error", "error", "error", "unknown"}));
        for (const char* cause : {"move 2, h8: the point is taken", "double three", "already over"})
            QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QCOMPARE(run.status, 2);
    }
};

NORIPAN_TEST_SUITE(OmokSolveTest)
#include "OmokSolveTest.moc"
