#include "tests/support/Suite.h"
#include "tests/ui/baseball/Ballpark.h"
#include "ui/baseball/MemoPad.h"
#include "ui/baseball/Scoreboard.h"
#include "ui/baseball/SheetView.h"
#include "ui/kit/Accessibility.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

using namespace ui::baseball;
using core::common::Result;
using tests::Ballpark;

class GuessingTest : public QObject {
    Q_OBJECT

private slots:
    void winsByKeyboard()
    {
        Ballpark app;
        app.type("013 429");
        app.press(Qt::Key_Backspace);
        app.type("7 ");
        QCOMPARE(app.find<Scoreboard>()->item(0).name.left(19), "Inning 3 / 9, 1 out");
        QVERIFY(ui::kit::lastAnnouncement(&app.window()).contains("427: 1 strike, 2 balls"));
        QTRY_COMPARE(app.find<SheetView>()->item(2).name,
                     "Inning 2, 4 2 7, 1 strike, 2 balls, 3 possible");
        QCOMPARE(app.find<SheetView>()->item(0).name, "Secret, hidden");
        app.type("472 123 ");
        QVERIFY(app.said().contains("Found in 3 guesses"));
        QCOMPARE(app.finishedGames().size(), 1U);
        QCOMPARE(app.finishedGames()[0].result, Result::Won);
        QCOMPARE(app.finishedGames()[0].score, 3);
        QVERIFY(!app.finishedGames()[0].assisted);
    }

    void losesByMouseAndShowsTheSecret()
    {
        Ballpark app;
        QVERIFY(app.tap("013 568 "));
        QVERIFY(app.said().contains("One more out"));
        QVERIFY(app.tap("4") && app.click("key/erase") && app.tap("901 "));
        QCOMPARE(app.said(), "Three outs: you lose\nThe secret was 472.");
        QCOMPARE(app.sheet().secret.digits, "472");
        QVERIFY(app.click("newGame"));
        QCOMPARE(app.game().phase(), Phase::PlayerGuess);
        QCOMPARE(app.finishedGames().size(), 1U);
    }

    void refusesForFree_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("reason");
        QTest::addRow("nothing") << " "
                                 << "Too short";
        QTest::addRow("long") << "1234 "
                              << "Too long";
        QTest::addRow("repeat") << "447 "
                                << "used twice";
        QTest::addRow("letter") << "x"
                                << "Only digits";
    }

    void refusesForFree()
    {
        QFETCH(QString, keys);
        QFETCH(QString, reason);
        Ballpark app;
        app.type(keys);
        QVERIFY(app.said().contains(reason));
        QVERIFY(app.game().moves().empty());
        app.type("472 ");
        QCOMPARE(app.game().result(), Result::Won);
    }

    void warnsBeforeASlipIsPitched()
    {
        Ballpark app;
        app.type("013 ");
        QVERIFY(app.said().contains("None of those digits"));
        app.type("013");
        QVERIFY(app.said().contains("You tried that in inning 1"));
        app.type("4");
        QVERIFY(app.said().contains("Too long"));
        QCOMPARE(app.game().playerSheet().innings(), 1);
    }

    void givesUpByZerosOrButton()
    {
        Ballpark app;
        app.type("000 ");
        QCOMPARE(app.said(), "You gave up\nThe secret was 472.");
        app.type("n");
        app.answerNextQuestion(false);
        QVERIFY(app.click("giveUp"));
        QCOMPARE(app.game().phase(), Phase::PlayerGuess);
        app.answerNextQuestion(true);
        QVERIFY(app.click("giveUp"));
        QCOMPARE(app.store().tally({}).losses, 2);
    }

    void takesKeysInHangulMode()
    {
        Ballpark app;
        for (const QString text : {"４", "ㅗ"}) {
            QKeyEvent event(QEvent::KeyPress, text[0].unicode(), {}, text);
            QCoreApplication::sendEvent(app.window().focusWidget(), &event);
        }
        QCOMPARE(app.sheet().rows[0].digits, "4");
        QTRY_VERIFY(app.said().startsWith("Hint: 012"));
    }

    void resumesWithItsMemo()
    {
        Ballpark app;
        app.clickItem("memo", 3);
        app.type("m");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Space, Qt::Key_Space})
            app.press(key);
        app.type("013 ");
        app.reopen();
        QCOMPARE(app.sheet().rows[0].digits, "013");
        QCOMPARE(app.find<MemoPad>()->item(33).name, "3 in place 3, crossed out");
        QCOMPARE(app.find<MemoPad>()->item(14).name, "4 in place 1, circled");
        app.type("472 ");
        app.reopen();
        QVERIFY(app.game().moves().empty());
        QCOMPARE(app.finishedGames().size(), 1U);
    }

    void keepsADamagedSave()
    {
        Ballpark app;
        auto saved = app.store().unfinished("baseball").value();
        saved.moves = {"nonsense"};
        app.store().save(saved);
        app.reopen();
        QVERIFY(app.said().contains("could not be resumed"));
        QCOMPARE(app.store().find(saved.id).value().moves, saved.moves);
        QCOMPARE(app.game().phase(), Phase::PlayerGuess);
    }

    void hintsLeadToTheSecret()
    {
        Ballpark app;
        app.type("985 ");
        while (app.game().phase() != Phase::Over) {
            QVERIFY(app.click("hint"));
            QTRY_VERIFY(app.said().startsWith("Hint"));
            app.type(" ");
        }
        QCOMPARE(app.game().result(), Result::Won);
        QVERIFY(app.game().playerSheet().innings() <= 7);
        QVERIFY(app.finishedGames()[0].assisted);
    }

    void reviewsEachGuess()
    {
        Ballpark app;
        app.type("427 427 472 v");
        QTRY_COMPARE(app.sheet().rows[1].note, "Mistake");
        QVERIFY(app.said().contains("1.00 guesses sooner"));
        QVERIFY(app.said().contains("Inning 1 had already ruled"));
        app.press(Qt::Key_Up);
        QVERIFY(app.said().contains("No guess was better"));
        QVERIFY(app.visibleText().contains("Secrets possible before this guess: 720"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.said().contains("Home run"));
    }

    void optionsWaitForAGameUnderWay()
    {
        Ballpark app;
        QVERIFY(app.click("options"));
        app.choose("length", "10 digits");
        QCOMPARE(app.game().rules().length, 10);
        app.choose("repeats", "Allowed");
        QCOMPARE(app.game().rules().length, 6);
        app.type("000000 ");
        QVERIFY(!app.game().gaveUp());

        QVERIFY(app.click("options"));
        app.choose("guesses", "No limit");
        QVERIFY(app.click("baseball/showCount"));
        QVERIFY(!app.sheet().hasNotes);
        QCOMPARE(app.game().rules().guessLimit, 9);
        app.answerNextQuestion(true);
        QVERIFY(app.click("newGame"));
        QCOMPARE(app.game().rules().guessLimit, 0);
        QCOMPARE(app.store().tally({}).losses, 1);
    }

    void ignoresBrokenPreferences()
    {
        Ballpark app;
        for (const QString key : {"length", "digits", "guesses", "mode", "level"})
            app.services().preferences.set("baseball/" + key, "99");
        app.services().preferences.set("baseball/repeats", "yes");
        app.type("n");
        QCOMPARE(app.game().options(), (Options{.rules = {.repeats = true}}));
    }

    void keepsTheCurrentRowOfALongGameInView()
    {
        Ballpark app;
        app.services().preferences.set("baseball/guesses", 0);
        app.services().preferences.set("baseball/threeOuts", "no");
        app.find<Page>()->launch({.seed = app.game().seed()});
        app.type(QString("013 ").repeated(35));
        const auto* sheet = app.find<SheetView>();
        QTRY_VERIFY(sheet->visibleRegion().contains(sheet->rowRect(35).center().toPoint()));
    }

    void largeTextScrollsRatherThanClipsTheKeys()
    {
        Ballpark app;
        app.services().preferences.set("baseball/length", 6);
        app.services().preferences.set("look/textSize", 140);
        app.type("n");
        app.window().setFixedSize(900, 620);
        QTRY_VERIFY(app.find<QScrollArea>("side")->verticalScrollBar()->maximum() > 0);
        const QWidget* key = app.find("key/8");
        QVERIFY(key->height() >= key->fontMetrics().height());
    }

    void fitsTheSmallestWindow()
    {
        Ballpark app;
        app.window().setFixedSize(900, 620);
        for (const char* language : {"ko", "en"}) {
            ui::kit::applyLanguage(language);
            for (const char* button :
                 {"mode/reverse", "mode/duel", "options", "options", "mode/solo"}) {
                QVERIFY(app.click(button));
                QTest::qWait(1);
                for (const auto* area : app.find<Page>()->findChildren<QScrollArea*>()) {
                    QTRY_COMPARE(area->horizontalScrollBar()->maximum(), 0);
                    QTRY_COMPARE(area->verticalScrollBar()->maximum(), 0);
                }
            }
        }
    }
};

NORIPAN_TEST_SUITE(GuessingTest)
#include "GuessingTest.moc"
