#include "ui/shell/HomePage.h"

#include "ui/kit/Theme.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/GameTile.h"

#include <QKeyEvent>
#include <QTimer>

namespace ui::shell {

HomePage::HomePage(const Games& games, kit::Services& services) : m_services(services)
{
    setFocusPolicy(Qt::ClickFocus);
    auto* grid = new QGridLayout;
    grid->setSpacing(18);
    for (const auto& game : games) {
        auto* tile = new GameTile(*game);
        connect(tile, &GameTile::chosen, this, [this, game] { emit chosen(idOf(*game)); });
        const int index = static_cast<int>(m_tiles.size());
        grid->addWidget(tile, index / 2, index % 2);
        m_tiles << tile;
    }

    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    column->addWidget(kit::label(kit::LabelRole::Display, [] { return tr("Noripan"); }));
    column->addWidget(
        kit::label(kit::LabelRole::Muted, [] { return tr("What shall we play today?"); }));
    column->addSpacing(16);
    column->addLayout(grid, 1);
    kit::onRetranslate(this, [this] { refresh(); });
}

void HomePage::refresh()
{
    if (!m_painted || !isVisible())
        return;
    for (GameTile* tile : std::as_const(m_tiles))
        tile->refresh(m_services);
}

void HomePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void HomePage::paintEvent(QPaintEvent* /*event*/)
{
    if (!std::exchange(m_painted, true))
        QTimer::singleShot(0, this, &HomePage::refresh);
}

void HomePage::resizeEvent(QResizeEvent* /*event*/)
{
    const int side = std::max(28, (width() - kit::scaled(1400)) / 2);
    const int end = std::max(26, (height() - kit::scaled(860)) / 2);
    layout()->setContentsMargins(side, end, side, end);
}

void HomePage::keyPressEvent(QKeyEvent* event)
{
    const bool arrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (hasFocus() && (arrow || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_tiles.first()->setFocus(Qt::TabFocusReason);
    else
        QWidget::keyPressEvent(event);
}

} // namespace ui::shell
