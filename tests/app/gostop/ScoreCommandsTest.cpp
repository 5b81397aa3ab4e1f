#include "tests/support/Cases.h"
#include "tests/support/Program.h"
#include "tests/support/Suite.h"

class ScoreCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void answersEveryCase_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        QTest::newRow("score") << "score"
                               << "gostop-scores.tsv";
        QTest::newRow("settle") << "settle"
                                << "gostop-settlements.tsv";
    }

    void answersEveryCase()
    {
        QFETCH(QString, command);
        QFETCH(QString, file);
        QString input;
        QStringList answers;
        for (QStringList row : tests::readCases(file)) {
            answers << row.takeLast();
            input += row.join('\t') + "\r\n";
        }
        const tests::ProgramRun run = tests::runCli({"gostop", command}, input.toUtf8());
        QCOMPARE(run.lines(), answers);
        QCOMPARE(run.status, 0);
    }

    void takesACaseAsArguments()
    {
        QCOMPARE(tests::runCli({"gostop", "score", "1k,", "3K", "８K"}).output, "3\n");
        QCOMPARE(tests::runCli({"gostop", "score", "-"}).output, "0\n");
        QCOMPARE(
            tests::runCli({"gostop", "settle", "1K 3K 8K 11K 12K", "-", "1", "0", "1", "9"}).output,
            "512\n");
    }

    void namesWhatIsWrongAndGoesOn_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const QByteArray win = "1K 3K 8K 11K 12K\t";
        QTest::newRow("no such card") << QByteArray("1A\t-\t0\t0\t0\t0") << "not a hwatu card";
        QTest::newRow("in both piles") << QByteArray(win + "1K\t0\t0\t0\t0") << "more often";
        QTest::newRow("no win") << QByteArray("1K\t-\t0\t0\t0\t0") << "needs 7";
        QTest::newRow("too many Gos") << QByteArray(win + "-\t99\t0\t0\t0") << "winner's Gos";
        QTest::newRow("negative draws") << QByteArray(win + "-\t0\t0\t0\t-1") << "draws before";
    }

    void namesWhatIsWrongAndGoesOn()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        const tests::ProgramRun run =
            tests::runCli({"gostop", "settle"}, line + "\n1K 3K 8K 11K 12K\t-\t0\t0\t0\t0\n");
        QCOMPARE(run.lines(), QStringList({"error", "30"}));
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QCOMPARE(run.status, 2);
    }
};

NORIPAN_TEST_SUITE(ScoreCommandsTest)
#include "ScoreCommandsTest.moc"
