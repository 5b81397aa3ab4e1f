#include "core/puzzle/solver/Stages.h"
#include "tests/support/Suite.h"
#include "tests/ui/puzzle/PuzzleApp.h"
#include "ui/kit/Choice.h"
#include "ui/kit/Motion.h"

#include <QClipboard>
#include <QElapsedTimer>
#include <QGuiApplication>

using namespace core::puzzle;
using tests::PuzzleApp;

class PuzzlePlayTest : public QObject {
    Q_OBJECT

    static constexpr auto kBlankInMiddle = "1 2 3/4 0 5/7 8 6";

    static void storeSolve(PuzzleApp& app, std::int64_t milliseconds, bool assisted)
    {
        auto record = newRecord({3, 3}, 1);
        record.result = core::common::Result::Won;
        record.durationMs = milliseconds;
        record.assisted = assisted;
        app.store().save(record);
    }

private slots:
    void aWholeGameByMouse()
    {
        PuzzleApp app("5x5");
        QVERIFY(app.board() == shuffledBoard({5, 5}, 1));
        const Moves moves = solvePlainly(app.board());
        for (const Move move : moves)
            app.clickCell(app.board().source(move));
        QVERIFY(app.notice().startsWith("Solved in"));
        QCOMPARE(app.label("moves"), QString("%1 moves").arg(moves.size()));
        QCOMPARE(app.label("best"), app.label("time"));

        app.reopen();
        QCOMPARE(static_cast<int>(app.finished().size()), 1);
        QVERIFY(restore(app.finished().front())->moves() == moves);
        QVERIFY(!app.board().isSolved());
    }

    void aWholeGameByKeyboardLosesNoKeyToTheAnimation()
    {
        PuzzleApp app("4x3");
        ui::kit::setMotionPercent(100);
        app.solveByKeyboard();
        QVERIFY(app.board().isSolved());
        app.press(Qt::Key_N);
        QVERIFY(!app.board().isSolved());
        QCOMPARE(app.label("time"), "0:00.0");
        app.press(Qt::Key_Q);
        QVERIFY(!app.find("board"));
    }

    void keysFollowTheScheme_data()
    {
        QTest::addColumn<QString>("scheme");
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("blank");
        QTest::newRow("w") << "" << int{Qt::Key_W} << "w" << 1;
        QTest::newRow("capital A") << "" << int{Qt::Key_A} << "A" << 3;
        QTest::newRow("Hangul s") << "" << 0x3134 << "ㄴ" << 7;
        QTest::newRow("Hangul d") << "" << 0x3147 << "ㅇ" << 5;
        QTest::newRow("up") << "" << int{Qt::Key_Up} << "" << 7;
        QTest::newRow("up moves the blank") << "blank" << int{Qt::Key_Up} << "" << 1;
        QTest::newRow("a moves a tile") << "tile" << int{Qt::Key_A} << "a" << 5;
    }

    void keysFollowTheScheme()
    {
        QFETCH(QString, scheme);
        QFETCH(int, key);
        QFETCH(QString, text);
        PuzzleApp app;
        app.services().preferences.set("puzzle/keys", scheme);
        app.paste(kBlankInMiddle);
        QTest::sendKeyEvent(QTest::Click, &app.view(), static_cast<Qt::Key>(key), text, {});
        QTEST(app.board().blank(), "blank");
    }

#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    void aCyrillicLayoutMovesByTheKeysPlace()
    {
        constexpr quint32 kScanCodeOfW = 25;
        PuzzleApp app;
        app.paste(kBlankInMiddle);
        QKeyEvent press(QEvent::KeyPress, 0x0426, {}, kScanCodeOfW, 0, 0, "ц");
        QCoreApplication::sendEvent(&app.view(), &press);
        QCOMPARE(app.board().blank(), 1);
    }
#endif

    void aClickPushesALineAndUndoTakesItBack()
    {
        PuzzleApp app;
        app.paste("1 2 3/4 5 6/0 7 8");
        app.clickCell(1);
        QVERIFY(app.notice().contains("Tile 2 cannot move"));
        app.clickCell(0);
        QCOMPARE(app.tiles(), "0 2 3/1 5 6/4 7 8");
        QCOMPARE(app.label("moves"), "2 moves");
        QVERIFY(app.click("undo"));
        QCOMPARE(app.tiles(), "1 2 3/4 5 6/0 7 8");
        QVERIFY(app.unfinished().moves.empty());
    }

    void pointingMovesTilesOnlyWhenAskedTo()
    {
        PuzzleApp app;
        app.paste(kBlankInMiddle);
        const auto point = [&](int cell) {
            QTest::mouseMove(app.window().windowHandle(),
                             app.view().mapTo(&app.window(), app.centreOf(cell)));
        };
        point(1);
        QCOMPARE(app.board().blank(), 4);
        app.services().preferences.set("puzzle/hover", true);
        point(3);
        QCOMPARE(app.board().blank(), 3);
    }

    void theClockRunsOnlyInPlay()
    {
        PuzzleApp app;
        app.paste(kBlankInMiddle);
        QTest::qWait(120);
        QCOMPARE(app.label("time"), "0:00.0");
        app.press(Qt::Key_Down);
        QTRY_VERIFY(app.label("time") != "0:00.0");

        app.press(Qt::Key_Space);
        const auto paused = app.unfinished().durationMs;
        QCOMPARE(app.view().item(0).name, "Paused");
        QTest::qWait(30);
        app.reopen();
        app.clickCell(0);
        QCOMPARE(app.unfinished().durationMs, paused);
        QCOMPARE(app.label("moves"), "1 move");

        QTest::qWait(30);
        app.press(Qt::Key_Escape);
        const auto hidden = app.unfinished().durationMs;
        QVERIFY(hidden > paused);
        QElapsedTimer away;
        away.start();
        QTest::qWait(300);
        app.window().launch("puzzle", {});
        app.press(Qt::Key_Space);
        QVERIFY(app.unfinished().durationMs - hidden < away.elapsed() - 250);
    }

    void resumesExactly()
    {
        PuzzleApp app("6x4");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Down})
            app.press(key);
        const QString tiles = app.tiles();
        const QString moves = app.label("moves");
        app.reopen();
        QCOMPARE(app.tiles(), tiles);
        QCOMPARE(app.label("moves"), moves);
        QVERIFY(app.click("undo"));
    }

    void aDamagedSaveIsReportedAndKept()
    {
        PuzzleApp app;
        auto record = app.unfinished();
        record.moves = {"L9"};
        app.store().save(record);
        app.reopen();
        QVERIFY(app.notice().contains("could not be resumed"));
        QCOMPARE(app.store().find(record.id).value().moves, record.moves);

        app.solveByKeyboard();
        QVERIFY(!app.store().unfinished("puzzle"));
        app.reopen();
        QCOMPARE(app.notice(), "");
    }

    void givingUpMovesIsAskedFirst()
    {
        PuzzleApp app;
        const Board start = app.board();
        app.pressArrow(solvePlainly(start).front());
        const Board moved = app.board();
        for (const char* button : {"new", "restart", "size/4"}) {
            app.answerNextQuestion(false);
            QVERIFY(app.click(button));
            QVERIFY(app.board() == moved);
        }
        QVERIFY(app.find<QAbstractButton>("size/3")->isChecked());
        app.answerNextQuestion(true);
        QVERIFY(app.click("restart"));
        QVERIFY(app.board() == start);
        QVERIFY(app.unfinished().assisted);
        QCOMPARE(app.questionsAnswered(), 4);
    }

    void anySizeCanBeChosen()
    {
        PuzzleApp app;
        QVERIFY(app.click("size/0"));
        QTest::keyClick(app.find<ui::kit::Choice>("width"), Qt::Key_End);
        QCOMPARE(app.unfinished().opponent, "10x3");
        QCOMPARE(app.view().itemCount(), 30);
    }

    void boardsAreCopiedAndPasted()
    {
        PuzzleApp app;
        const QString tiles = app.tiles();
        QVERIFY(app.click("copy"));
        QCOMPARE(QGuiApplication::clipboard()->text(), tiles);
        const QList<std::pair<QString, QString>> refusals{{"1 2 3/4 5 6/8 7 0", "(1) is odd"},
                                                          {"1 2 3/4 5 6/7 8 0", "solved already"},
                                                          {"<b>x</b>", "“<b>x<”"},
                                                          {"", "Copy a board first"}};
        for (const auto& refusal : refusals) {
            app.paste(refusal.first);
            QVERIFY2(app.notice().contains(refusal.second), qPrintable(app.notice()));
            QCOMPARE(app.tiles(), tiles);
        }
        app.paste("1 2 3 4\n5 6 7 8\n9 10 0 11\n");
        app.reopen();
        QCOMPARE(app.tiles(), "1 2 3 4/5 6 7 8/9 10 0 11");
        QVERIFY(app.find("practice"));
    }

    void recordsLeaveOutPractice()
    {
        PuzzleApp app;
        for (const int seconds : {900, 700, 500, 600, 800})
            storeSolve(app, seconds * 1000, false);
        storeSolve(app, 1, true);
        app.reopen();
        QCOMPARE(app.label("best"), "8:20.0");
        QCOMPARE(app.label("averageOf5"), "11:40.0");
        QCOMPARE(app.label("averageOf12"), "–");
        app.solveByKeyboard();
        QVERIFY(app.notice().startsWith("A new best"));
    }
};

NORIPAN_TEST_SUITE(PuzzlePlayTest)
#include "PuzzlePlayTest.moc"
