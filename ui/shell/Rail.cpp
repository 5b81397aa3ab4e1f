#include "ui/shell/Rail.h"

#include "ui/kit/Badge.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Theme.h"
#include "ui/kit/Widgets.h"

#include <QShortcut>

namespace ui::shell {

Rail::Rail(const Games& games)
{
    kit::setRole(this, "rail");
    kit::onThemeChange(this, [this] { setFixedWidth(14 + kit::scaled(64)); });
    kit::onRetranslate(this, [this] { setAccessibleName(tr("Navigation")); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 10, 7, 10);
    column->setSpacing(4);

    addPlace(
        kHome, [] { return tr("Home"); }, Qt::CTRL | Qt::Key_0);
    int digit = Qt::Key_1;
    for (const auto& game : games) {
        addPlace(
            idOf(*game), [game] { return game->shortTitle(); },
            Qt::CTRL | static_cast<Qt::Key>(digit++));
    }
    column->addStretch();
    addPlace(
        kHistory, [] { return tr("History"); }, Qt::CTRL | Qt::Key_9);
    addPlace(
        kGuide, [] { return tr("Help"); }, Qt::Key_F1);
    addPlace(
        kSettings, [] { return tr("Settings"); }, Qt::CTRL | Qt::Key_Comma);
}

void Rail::addPlace(const QString& place, const kit::Text& name, const QKeySequence& shortcut)
{
    auto* button = new QToolButton;
    button->setObjectName("rail/" + place);
    kit::setRole(button, "rail");
    button->setCheckable(true);
    button->setCursor(Qt::PointingHandCursor);
    button->setIcon(kit::icon(place));
    button->setIconSize({24, 24});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setToolTip(shortcut.toString(QKeySequence::NativeText));
    kit::onRetranslate(button, [button, name] { button->setText(name()); });
    const auto choose = [this, place] { emit chosen(place); };
    connect(button, &QToolButton::clicked, this, choose);
    connect(new QShortcut(shortcut, this), &QShortcut::activated, this, choose);
    m_buttons.addButton(button);
    layout()->addWidget(button);
}

void Rail::setCurrent(const QString& place)
{
    findChild<QToolButton*>("rail/" + place)->setChecked(true);
}

void Rail::mark(const QString& place)
{
    kit::markUntilSelected(findChild<QToolButton*>("rail/" + place));
}

} // namespace ui::shell
