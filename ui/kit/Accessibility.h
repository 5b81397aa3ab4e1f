#pragma once

#include <QString>

class QWidget;

namespace ui::kit {

/// Has a screen reader speak `text`, such as the opponent's move, without moving the focus.
void announce(QWidget* source, const QString& text);

/// What was last announced in the window that holds `source`.
QString lastAnnouncement(const QWidget* source);

} // namespace ui::kit
