#pragma once

#include <QKeySequence>

class QKeyEvent;

namespace ui::kit {

/// The event's key as a shortcut that works in any input mode: a non-Latin letter is the Latin one
/// on the same cap, a full-width digit a plain one, and the keypad's Enter is Return.
/// Qt::Key_unknown while Ctrl, Alt or Meta is held.
Qt::Key plainKey(const QKeyEvent& event);

/// F11, except on macOS, which keeps that key for itself.
QKeySequence fullScreenKeys();

} // namespace ui::kit
