#pragma once

#include "ui/kit/Language.h"

class QScrollArea;
class QWidget;

namespace ui::gostop {

/// Text that scrolls when it is too long. Only then does Tab stop at it, for the arrow keys.
/// `name` is for screen readers.
QScrollArea* readingArea(QWidget* content, const kit::Text& name);

} // namespace ui::gostop
