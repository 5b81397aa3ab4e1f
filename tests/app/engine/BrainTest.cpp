#include "tests/support/Program.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

class BrainTest : public QObject {
    Q_OBJECT

    /// Sends every command at once, so that each follows the last move with no pause.
    static QStringList talk(const QString& commands, const QStringList& options = {})
    {
        const QString input = "INFO timeout_turn 0\r\n" + QString(commands).replace(';', "\r\n");
        auto run = tests::runProgram("pbrain-noripan", options, input.toUtf8());
        // The protocol takes the system's own line ends.
        run.output.remove('\r');
        return run.status == 0 ? run.lines() : QStringList{"crashed"};
    }

private slots:
    void conversation_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("replies");
        const auto row = [](const char* name, const QString& commands, const char* replies) {
            QTest::newRow(name) << commands << QString(replies).replace('P', R"(\d+,\d+)");
        };
        const QString four = "BOARD;0,0,1;9,9,2;1,0,1;9,7,2;2,0,1;9,5,2;3,0,1;7,9,2;DONE;";
        row("game", "START 20;BEGIN;TURN 0,0;turn 19, 19;END;BEGIN", "OK;10,10;P;P");
        row("sizes", "START 4;START 21;START x;START 5;BEGIN", "(ERROR .*;){3}OK;2,2");
        row("before start", "BEGIN;TURN 1,1;RESTART;BOARD;1,1,1;DONE", "(ERROR .*;?){4}");
        row("own five", "START 15;" + four, "OK;4,0");
        row("opponent's five", "START 15;BOARD;0,0,2;0,1,2;0,2,2;0,3,2;7,7,1;DONE", "OK;0,4");
        row("restart", "START 15;BEGIN;RESTART;BEGIN", "OK;7,7;OK;7,7");
        row("take back", "START 15;BEGIN;TAKEBACK 7,7;TAKEBACK 7,7;BEGIN",
            "OK;7,7;OK;ERROR .*;7,7");
        row("bad moves", "START 15;BEGIN;TURN 7,7;TURN 15,0;TURN -1,0;TURN 3;TURN 0,0",
            "OK;7,7;(ERROR .*;){4}P");
        row("bad board", "START 15;BOARD;1,1,1;1,1,2;2,2,1;DONE;BOARD;1,1;DONE;BEGIN",
            "OK;(ERROR .*;){2}7,7");
        row("about", "ABOUT;HELLO;;INFO folder x;INFO", R"(name="Noripan", .*;UNKNOWN .*)");
        row("tight limits",
            "INFO timeout_turn 900000;INFO timeout_match 1000;INFO time_left -5;"
            "INFO max_memory 1;START 15;TURN 7,7",
            "OK;P");
    }

    void conversation()
    {
        QFETCH(QString, commands);
        QFETCH(QString, replies);
        const QString answer = talk(commands).join(';');
        const QRegularExpression expected(QRegularExpression::anchoredPattern(replies));
        QVERIFY2(expected.match(answer).hasMatch(), qPrintable(answer));
    }

    void ruleComesFromInfoOrTheCommandLine()
    {
        // Own 3,0 makes six in a row, and the opponent threatens five at 4,5.
        const QString board = "START 15;BOARD;0,0,1;0,5,2;1,0,1;1,5,2;2,0,1;2,5,2;4,0,1;3,5,2;"
                              "5,0,1;14,14,2;";
        const QString asBlack = board + "DONE";
        QCOMPARE(talk(asBlack).last(), "3,0");
        QCOMPARE(talk("INFO rule 1;" + asBlack).last(), "4,5");
        QCOMPARE(talk("INFO rule 4;" + asBlack).last(), "4,5");
        QCOMPARE(talk("INFO rule 4;" + board + "12,14,2;DONE").last(), "3,0");
        QCOMPARE(talk(asBlack, {"--rule", "standard", "--level", "2"}).last(), "4,5");
        QCOMPARE(talk("INFO rule 0;" + asBlack, {"--rule=korean"}).last(), "4,5");
    }

    void badOptionsAreNamed()
    {
        for (const char* option : {"--level", "--rule", "--threads", "--seed", "--nonsense"}) {
            const auto run = tests::runProgram("pbrain-noripan", {option, "-1"});
            QVERIFY2(run.errors.contains(option), qPrintable(run.errors));
            QCOMPARE(run.status, 2);
        }
    }
};

NORIPAN_TEST_SUITE(BrainTest)
#include "BrainTest.moc"
