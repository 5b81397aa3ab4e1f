#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "ui/kit/Accessibility.h"
#include "ui/kit/Chart.h"
#include "ui/kit/Choice.h"
#include "ui/kit/Format.h"
#include "ui/kit/Keys.h"
#include "ui/kit/Motion.h"
#include "ui/kit/Notice.h"
#include "ui/kit/Preferences.h"
#include "ui/kit/Segmented.h"
#include "ui/kit/Widgets.h"

#include <QAccessible>
#include <QApplication>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTimer>

class KitTest : public QObject {
    Q_OBJECT

private slots:
    void hangulLettersActAsTheirCaps()
    {
        const auto read = [](const QString& text) {
            return ui::kit::plainKey(QKeyEvent(QEvent::KeyPress, text[0].unicode(), {}, text));
        };
        QCOMPARE(QList({read("ㅈ"), read("ㅁ"), read("ㄴ"), read("ㅇ"), read("ㅃ"), read("ㅋ")}),
                 QList({Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_Z}));
        QCOMPARE(read("７"), Qt::Key_7);
        QCOMPARE(read("H"), Qt::Key_H);
    }

    void aChordIsNoPlainKey()
    {
        const auto read = [](Qt::Key key, Qt::KeyboardModifier modifier) {
            return ui::kit::plainKey(QKeyEvent(QEvent::KeyPress, key, modifier));
        };
        for (const auto held : {Qt::ControlModifier, Qt::AltModifier, Qt::MetaModifier})
            QCOMPARE(read(Qt::Key_S, held), Qt::Key_unknown);
        QCOMPARE(read(Qt::Key_S, Qt::ShiftModifier), Qt::Key_S);
        QCOMPARE(read(Qt::Key_Enter, Qt::KeypadModifier), Qt::Key_Return);
    }

    void tabStopsAtTheSelectedSegmentAndArrowsReachTheRest()
    {
        QWidget page;
        auto* before = new QPushButton;
        auto* segments = new ui::kit::Segmented("speed", {{1, ui::kit::verbatim("Slow")},
                                                          {2, ui::kit::verbatim("Normal")},
                                                          {3, ui::kit::verbatim("Fast")}});
        page.setLayout(ui::kit::equalRow({before, segments}));
        segments->setValue(2);
        page.show();
        QVERIFY(QTest::qWaitForWindowActive(&page));
        before->setFocus();
        QTest::keyClick(before, Qt::Key_Tab);
        QCOMPARE(page.focusWidget()->objectName(), "speed/2");
        QTest::keyClick(page.focusWidget(), Qt::Key_Right);
        QCOMPARE(page.focusWidget()->objectName(), "speed/3");
        QCOMPARE(segments->value(), 3);
    }

    void aSideColumnWidensRatherThanClip()
    {
        QWidget page;
        QVBoxLayout* column = ui::kit::layOutBoardPage(&page, new QWidget);
        page.resize(900, 620);
        page.show();
        auto* wide = new QWidget;
        wide->setMinimumSize(400, 2000);
        column->addWidget(wide);
        QTRY_VERIFY(page.findChild<QScrollArea*>()->viewport()->width() >= 400);
    }

    void winRateCountsDrawsAsGames()
    {
        QCOMPARE(ui::kit::formatWinRate({2, 0, 1}), "67%");
        QCOMPARE(ui::kit::formatWinRate({}), "–");
    }

    void durationsReadAsOnAClock()
    {
        QCOMPARE(ui::kit::formatDuration(48'299, true), "0:48.2");
        QCOMPARE(ui::kit::formatDuration(102'000), "1:42");
        QCOMPARE(ui::kit::formatDuration(3'723'000), "1:02:03");
    }

    void editedPreferencesFallBack()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("preferences.ini");
        tests::writeFile(path, "\xEF\xBB\xBF[a]\r\nsize=19\r\nword=abc\r\nhuge=999\r\n");
        ui::kit::Preferences preferences(path);
        QCOMPARE(preferences.number("a/size", 15, 5, 20), 19);
        QCOMPARE(preferences.number("a/word", 15, 5, 20), 15);
        QCOMPARE(preferences.number("a/huge", 15, 5, 20), 15);

        const QList<ui::kit::Option> sizes{{15, ui::kit::verbatim("15")},
                                           {19, ui::kit::verbatim("19")}};
        QCOMPARE(ui::kit::Choice(preferences, "a/word", 19, sizes).value(), 19);
        ui::kit::Choice choice(preferences, "a/size", 15, sizes);
        QCOMPARE(choice.value(), 19);
        QTest::keyClick(&choice, Qt::Key_Up);
        QCOMPARE(preferences.number("a/size", 0, 5, 20), 15);
    }

    void withoutMotionATweenEndsAtOnce()
    {
        QWidget view;
        ui::kit::Tween tween(&view);
        const QSignalSpy finished(&tween, &ui::kit::Tween::finished);
        tween.play(60'000);
        QVERIFY(tween.running() && tween.progress() < 0.5);
        tween.finish();
        ui::kit::setMotionPercent(0);
        tween.play(60'000);
        ui::kit::setMotionPercent(100);
        QCOMPARE(finished.size(), 2);
        QCOMPARE(tween.progress(), 1.0);
    }

    void aNoticeIsPlainTextAndAnnounced()
    {
        QWidget window;
        auto* notice = new ui::kit::Notice(&window);
        notice->say(ui::kit::Notice::Tone::Bad, ui::kit::verbatim("<b>Min</b>"),
                    ui::kit::verbatim("left"));
        QCOMPARE(ui::kit::lastAnnouncement(&window), "<b>Min</b>\nleft");
        QCOMPARE(notice->findChild<QLabel*>()->textFormat(), Qt::PlainText);
    }

    void aScreenReaderListsPaintedItems()
    {
        ui::kit::Chart chart;
        chart.setData({.labels = {"Mon", "Tue"}, .series = {{"Wins", {3, 5}}}});
        QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&chart);
        QCOMPARE(accessible->childCount(), 2);
        QAccessibleInterface* second = accessible->child(1);
        QCOMPARE(second->text(QAccessible::Name), "Tue: Wins 5");
        QCOMPARE(accessible->indexOfChild(second), 1);
        QCOMPARE(second->parent(), accessible);
        chart.setData({});
        QVERIFY(!second->isValid());
    }

    void aChartsGridLinesHaveDifferentNames()
    {
        ui::kit::Chart chart;
        chart.setData({.labels = {"1", "2"},
                       .series = {{"Time", {9.2, 10.4}}},
                       .format = [](double seconds) { return QString::number(int(seconds)); }});
        QCOMPARE(chart.gridValues(), QList<double>({9, 10, 11}));
    }

    void aHeldKeyAnswersNoQuestion()
    {
        QTimer::singleShot(0, this, [] {
            QWidget* box = QApplication::activeModalWidget();
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier, {}, true);
            QApplication::sendEvent(box->findChild<QPushButton*>("confirm"), &held);
            if (box->isVisible())
                QTest::keyClick(box, Qt::Key_Escape);
        });
        QVERIFY(!ui::kit::confirm(nullptr, "Delete everything?", "Delete"));
    }
};

NORIPAN_TEST_SUITE(KitTest)
#include "KitTest.moc"
