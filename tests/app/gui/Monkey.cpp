#include "tests/app/gui/Monkey.h"

#include "ui/kit/ItemCanvas.h"
#include "ui/shell/Settings.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QTest>

namespace tests {

namespace {

/// Random text there would become a connection to some other computer.
bool takesAnAddress(const QWidget* widget)
{
    for (; widget; widget = widget->parentWidget()) {
        if (widget->objectName().contains("address", Qt::CaseInsensitive))
            return true;
    }
    return false;
}

} // namespace

Monkey::Monkey(App& app, std::uint64_t seed) : m_app(app), m_random(seed)
{
    // Queued, because a menu's action may open a dialog, and a timer does not fire within its slot.
    QObject::connect(
        &m_dismisser, &QTimer::timeout, &m_dismisser, [this] { dismissDialog(); },
        Qt::QueuedConnection);
    m_dismisser.start(2);
}

void Monkey::dismissDialog()
{
    if (QWidget* popup = QApplication::activePopupWidget()) {
        for (int step = m_random.below(8); step >= 0; --step)
            QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, m_random.below(3) > 0 ? Qt::Key_Return : Qt::Key_Escape);
    } else if (QWidget* dialog = QApplication::activeModalWidget()) {
        auto* confirm = dialog->findChild<QAbstractButton*>("confirm");
        if (confirm && m_app.window().place() != "home" && m_random.below(3) == 0)
            confirm->click();
        else
            dialog->close();
    }
}

void Monkey::act()
{
    const int roll = m_random.below(1000);
    if (roll < 400) {
        clickBoard();
    } else if (roll < 750) {
        pressKey();
    } else if (roll < 965) {
        operateControl();
    } else if (roll < 985) {
        m_app.window().showPlace(pick(QStringList{"omok", "omok", "gostop", "puzzle", "baseball",
                                                  "history", "home", "help", "settings"}));
    } else if (roll < 996) {
        m_app.window().resize(900 + m_random.below(500), 620 + m_random.below(300));
    } else {
        changeSetting();
    }
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Monkey::play()
{
    if (m_random.below(2) == 0) {
        clickBoard();
    } else {
        m_app.window().currentPage()->setFocus();
        m_app.press(m_random.below(4) == 0 ? Qt::Key_Return
                                           : static_cast<Qt::Key>(Qt::Key_1 + m_random.below(9)));
    }
    QCoreApplication::processEvents();
}

void Monkey::operateControl()
{
    QList<QWidget*> controls = m_app.window().currentPage()->findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        const bool operable = qobject_cast<const QAbstractButton*>(widget) ||
                              qobject_cast<const QComboBox*>(widget) ||
                              qobject_cast<const QSlider*>(widget) ||
                              qobject_cast<const QLineEdit*>(widget) ||
                              qobject_cast<const QAbstractItemView*>(widget->parent());
        return !operable || !widget->isVisible() || !widget->isEnabled() ||
               widget->rect().isEmpty();
    });
    if (controls.isEmpty())
        return;
    QWidget* control = pick(controls);
    if (qobject_cast<QComboBox*>(control)) {
        QTest::keyClick(control, m_random.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
    } else {
        QTest::mouseClick(control, Qt::LeftButton, {},
                          {m_random.below(control->width()), m_random.below(control->height())});
    }
}

void Monkey::clickBoard()
{
    auto boards = m_app.window().currentPage()->findChildren<ui::kit::ItemCanvas*>();
    boards.removeIf(
        [](const QWidget* board) { return !board->isVisible() || board->rect().isEmpty(); });
    if (boards.isEmpty())
        return;
    ui::kit::ItemCanvas* board = pick(boards);
    // Mostly aimed, so that games get somewhere. Reading each item tries the screen reader's path.
    QPoint where(m_random.below(board->width()), m_random.below(board->height()));
    for (int tries = m_random.below(30); tries > 0 && board->itemCount() > 0; --tries) {
        if (const auto item = board->item(m_random.below(board->itemCount())); item.pressable) {
            where = item.rect.center().toPoint();
            break;
        }
    }
    QTest::mouseClick(board, m_random.below(15) == 0 ? Qt::RightButton : Qt::LeftButton, {}, where);
}

void Monkey::pressKey()
{
    if (takesAnAddress(m_app.window().focusWidget()))
        return;
    const int roll = m_random.below(100);
    if (roll < 30) {
        m_app.press(static_cast<Qt::Key>(Qt::Key_0 + m_random.below(10)));
    } else if (roll < 45) {
        m_app.press(static_cast<Qt::Key>(Qt::Key_A + m_random.below(26)));
    } else if (roll < 49) {
        m_app.press(pick(std::array{Qt::Key_Z, Qt::Key_C, Qt::Key_V, Qt::Key_O, Qt::Key_S}),
                    Qt::ControlModifier);
    } else if (roll < 50) {
        m_app.press(Qt::Key_Escape);
    } else {
        m_app.press(pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                    Qt::Key_Return, Qt::Key_Return, Qt::Key_Space, Qt::Key_Tab,
                                    Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Home, Qt::Key_End}));
    }
}

void Monkey::changeSetting()
{
    const std::pair<const char*, QStringList> settings[] = {
        {ui::shell::kLanguageKey, {"ko", "en"}},
        {ui::shell::kThemeKey, {"light", "dark"}},
        {ui::shell::kTextSizeKey, {"100", "140"}},
        {ui::shell::kMotionKey, {"0", "0", "60"}},
    };
    const auto setting = pick(settings);
    m_app.services().preferences.set(setting.first, pick(setting.second));
}

} // namespace tests
