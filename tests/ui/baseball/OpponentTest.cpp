#include "tests/support/Suite.h"
#include "tests/ui/baseball/Ballpark.h"

using namespace ui::baseball;
using core::common::Result;
using tests::Ballpark;

class OpponentTest : public QObject {
    Q_OBJECT

    static constexpr const char* kSecret = "905";

    /// Answers truly until the game ends or the answers contradict each other.
    static void answerTruly(Ballpark& app, bool byMouse)
    {
        while (app.waitForComputer() && app.game().phase() == Phase::PlayerAnswer) {
            const Feedback answer = app.answerFor(kSecret);
            if (byMouse)
                QVERIFY(app.clickAnswer(answer));
            else
                app.type(QString("%1%2 ").arg(answer.strikes).arg(answer.balls));
        }
    }

    /// Returns the true first answer.
    static Feedback lieOnceThenAnswerTruly(Ballpark& app)
    {
        std::ignore = app.waitForComputer();
        const Feedback truth = app.answerFor(kSecret);
        app.type("bbb ");
        answerTruly(app, false);
        return truth;
    }

private slots:
    void findsASecretFromAnswers()
    {
        for (const bool byMouse : {true, false}) {
            Ballpark app(Mode::Reverse);
            answerTruly(app, byMouse);
            QVERIFY(app.said().contains("Your secret was 905."));
            QVERIFY(app.finishedGames().at(0).score <= 7);
        }
    }

    void refusesAnImpossibleAnswer()
    {
        Ballpark app(Mode::Reverse);
        QVERIFY(app.waitForComputer());
        QVERIFY(!app.clickAnswer({2, 1}));
        app.type("ssb ");
        QVERIFY(app.said().contains("No secret can give that answer"));
        QCOMPARE(app.game().computerSheet().innings(), 0);
    }

    void letsAContradictionBeCorrected()
    {
        Ballpark app(Mode::Reverse);
        const Feedback truth = lieOnceThenAnswerTruly(app);
        app.reopen();
        QVERIFY(app.said().contains("No secret fits"));
        QTRY_COMPARE(app.sheet().rows[0].note, "Check this");
        app.clickItem("sheet", 1);
        QVERIFY(app.clickAnswer(truth));
        answerTruly(app, true);
        QVERIFY(app.said().contains("Your secret was 905."));
    }

    void pointsAtTheWrongAnswer()
    {
        Ballpark app(Mode::Reverse);
        const Feedback truth = lieOnceThenAnswerTruly(app);
        app.type("t905 ");
        QVERIFY(app.said().contains("The answer in inning 1 is wrong"));
        QCOMPARE(app.sheet().rows[0].note, "Should be " + Words::shortAnswer(truth));
        QVERIFY(!app.sheet().rows[1].warning);
        QVERIFY(app.click("fixAnswers"));
        answerTruly(app, false);
        QVERIFY(app.said().contains("Your secret was 905."));
    }

    void duelGivesTheComputerItsHalf()
    {
        Ballpark app(Mode::Duel);
        QVERIFY(app.tap("905 472 "));
        QVERIFY(app.said().contains("still has its half"));
        QVERIFY(app.finishedGames().empty());
        app.reopen();
        QVERIFY(app.waitForComputer());
        QCOMPARE(app.game().computerSheet().innings(), 1);
        QCOMPARE(app.finishedGames().at(0).result, Result::Won);
        QCOMPARE(app.finishedGames().at(0).opponent, "normal");
    }

    void duelLosesNoKeyTypedAhead()
    {
        Ballpark app(Mode::Duel);
        app.type("861 013 568 41");
        QTRY_COMPARE(app.sheet().rows[2].digits, "41");
        QCOMPARE(app.game().computerSheet().innings(), 2);
    }

    void hardWinsADuelWithinSevenInnings()
    {
        Ballpark app(Mode::Duel);
        app.services().preferences.set("baseball/level", "hard");
        app.find<Page>()->launch({.seed = app.game().seed()});
        app.type("905 " + QString("412 ").repeated(7));
        QTRY_COMPARE(app.game().result(), Result::Lost);
        QVERIFY(app.said().contains("It found yours first. The secret was 472."));
    }

    void eachModeKeepsItsGame()
    {
        Ballpark app;
        app.type("013 ");
        QVERIFY(app.click("mode/duel"));
        app.type("p");
        const Code secret = app.game().playerSecret().value();
        QVERIFY(app.click("mode/solo"));
        QCOMPARE(app.sheet().rows[0].digits, "013");
        QVERIFY(app.click("mode/duel"));
        QCOMPARE(app.game().playerSecret(), secret);
    }

    void theAnswerKeysStayTogetherInATallWindow()
    {
        Ballpark app(Mode::Reverse);
        app.window().resize(1120, 1000);
        const auto gap = [&] {
            return app.find("answer/1/0")->y() - app.find("answer/0/1")->geometry().bottom();
        };
        QCoreApplication::processEvents();
        QVERIFY(gap() < 10);
    }
};

NORIPAN_TEST_SUITE(OpponentTest)
#include "OpponentTest.moc"
