#pragma once

#include "ui/kit/Theme.h"

#include <QString>

namespace ui::kit {

/// The look of every standard widget, for body text of `points`.
QString styleSheet(const Colors& scheme, double points);

} // namespace ui::kit
