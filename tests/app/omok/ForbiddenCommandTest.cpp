#include "tests/support/Cases.h"
#include "tests/support/Program.h"
#include "tests/support/Suite.h"

class ForbiddenCommandTest : public QObject {
    Q_OBJECT

private slots:
    void answersEveryRowOfTheTables()
    {
        for (const char* rule : {"renju", "korean"}) {
            QString input;
            QStringList expected;
            for (const QStringList& row : tests::readCases(QString(rule) + "-forbidden.tsv")) {
                input += row[0] + '\t' + row[1] + '\n';
                expected << row[2];
            }
            const auto run = tests::runCli({"omok", "forbidden", "--rule", rule}, input.toUtf8());
            QCOMPARE(run.lines(), expected);
            QCOMPARE(run.status, 0);
        }
    }

    void takesOneCaseAsArguments()
    {
        const auto run = tests::runCli({"omok", "forbidden", "--rule", "Korean", "--side", "WHITE",
                                        "--size", "19", "-", "O16,q16 p15p17"});
        QCOMPARE(run.lines(), QStringList{"p16:33"});
    }

    void badCaseIsNamedAndTheRestGoOn()
    {
        const auto run =
            tests::runCli({"omok", "forbidden"},
                          QString("h8\th8\nz9\t-\nＧ８ i8 h7 h9\t-\r\npass\t-\n").toUtf8());
        QCOMPARE(run.lines(), (QStringList{"error", "error", "h8:33", "error"}));
        QVERIFY2(run.errors.contains("two stones are on h8"), qPrintable(run.errors));
        QVERIFY2(run.errors.contains("off a board"), qPrintable(run.errors));
        QCOMPARE(run.status, 2);
    }

    void badOptionIsNamed()
    {
        for (const char* option : {"--rule", "--side", "--size"}) {
            const auto run = tests::runCli({"omok", "forbidden", option, "none", "-", "-"});
            QVERIFY2(run.errors.contains(option), qPrintable(run.errors));
            QCOMPARE(run.status, 2);
        }
    }
};

NORIPAN_TEST_SUITE(ForbiddenCommandTest)
#include "ForbiddenCommandTest.moc"
