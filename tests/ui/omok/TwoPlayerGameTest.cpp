#include "tests/support/Suite.h"
#include "tests/ui/omok/OmokApp.h"
#include "ui/kit/Language.h"

#include <QAccessible>
#include <QSignalSpy>

using namespace core::omok;
using namespace tests::omok;
using ui::kit::Sound;

class TwoPlayerGameTest : public QObject {
    Q_OBJECT

private slots:
    void winnerIsApplaudedAndTakesWhite()
    {
        OmokApp app;
        QVERIFY(app.openMode(kTwoPlayerMode));
        const QSignalSpy sounds(&app.services().sounds, &ui::kit::Sounds::played);
        app.clickPoints("a1 c3 a2 d5 a3 f9 a4 k2 a5 h8");
        QCOMPARE(app.movesOnBoard(), "a1 c3 a2 d5 a3 f9 a4 k2 a5");
        QVERIFY(app.noticeText().startsWith("Black wins"));
        QCOMPARE(sounds.size(), 10);
        QCOMPARE(sounds.last().first().value<Sound>(), Sound::Win);
        QCOMPARE(app.textOf("detail1"), "0 won, 1 lost");

        app.restart();
        QVERIFY(app.click("play/omok"));
        QCOMPARE(app.textOf("name1"), "Player 2");
        QCOMPARE(app.textOf("state1"), "To move");
    }

    void forbiddenPointIsMarkedAndRefused()
    {
        OmokApp app;
        QVERIFY(app.openMode(kTwoPlayerMode));
        app.clickPoints("g8 a1 i8 a3 h7 o1 h9 o15");
        QCOMPARE(app.board().scene().forbidden,
                 (std::vector<ForbiddenPoint>{{point("h8"), Foul::DoubleThree}}));
        app.clickPoints("h8");
        QVERIFY(app.noticeText().contains("H8 is forbidden: it makes two open threes"));
        QCOMPARE(app.textOf("state0"), "To move");
        QCOMPARE(app.board().scene().board.stoneCount(), 8);

        ui::kit::applyLanguage("ko");
        QVERIFY2(app.noticeText().contains("삼삼"), qPrintable(app.noticeText()));
        QCOMPARE(app.textOf("state0"), "둘 차례");
    }

    void quickFinishShowsWhatWouldFollow()
    {
        OmokApp app;
        QVERIFY(app.openMode(kTwoPlayerMode));
        QVERIFY(app.click("omok/quick"));
        app.clickPoints("f8 e8 g8 a1 i8 a3 h9 o1 h10 o15 h8");
        QCOMPARE(app.textOf("state0"), "Won");
        QCOMPARE(app.board().scene().ghosts.size(), 4U);
    }

    void undoTakesOneStoneAndResigningAsksFirst()
    {
        OmokApp app;
        QVERIFY(app.openMode(kTwoPlayerMode));
        app.clickPoints("h8 i9");
        app.press(Qt::Key_U);
        QCOMPARE(app.movesOnBoard(), "h8");

        app.answerNextQuestion(false);
        QVERIFY(app.click("resign"));
        QCOMPARE(app.textOf("state1"), "To move");
        app.answerNextQuestion(true);
        QVERIFY(app.click("resign"));
        QVERIFY(app.noticeText().contains("White resigned"));
    }

    void playerWithNoLegalPointPassesUnasked()
    {
        Game game = crowdedRenju("c1 c6 a6");
        game.play(point("c6"));
        OmokApp app;
        app.addGame(game, Stone::Black, kTwoPlayerMode, "");
        app.restart({.game = "omok"});
        app.clickPoints("a6");
        QTRY_VERIFY(app.noticeText().contains("Black has no legal point"));
        app.clickPoints("c1");
        QCOMPARE(app.textOf("state0"), "Drawn");
    }

    void screenReaderReadsAndPressesPoints()
    {
        OmokApp app;
        QVERIFY(app.openMode(kTwoPlayerMode));
        QAccessibleInterface* topLeft =
            QAccessible::queryAccessibleInterface(&app.board())->child(0);
        QCOMPARE(topLeft->text(QAccessible::Name), "A15, Empty");
        topLeft->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(topLeft->text(QAccessible::Name), "A15, Black, last move");
    }

    void moveNumbersAndHoverStoneAreDrawn()
    {
        OmokApp app;
        QVERIFY(app.openMode(kTwoPlayerMode));
        app.clickPoints("h8 c3");
        const auto look = [&app](const char* name) {
            const QPoint centre = app.board().positionOf(point(name));
            return app.board().grab({centre - QPoint(12, 12), QSize(24, 24)}).toImage();
        };
        const QImage plainStone = look("h8");
        QVERIFY(app.click("omok/numbers"));
        QVERIFY(look("h8") != plainStone);

        const QImage emptyPoint = look("m13");
        QTest::mouseMove(&app.board(), app.board().positionOf(point("m13")));
        QTRY_VERIFY(look("m13") != emptyPoint);
    }
};

NORIPAN_TEST_SUITE(TwoPlayerGameTest)
#include "TwoPlayerGameTest.moc"
