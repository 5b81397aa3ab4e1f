#pragma once

#include <Qt>

class QKeyEvent;

namespace ui::kit {

/// The event's key, with a non-Latin letter read as the Latin one on the same cap and a full-width
/// digit as a plain one, so that shortcuts work in any input mode.
Qt::Key latinKey(const QKeyEvent& event);

} // namespace ui::kit
