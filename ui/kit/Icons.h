#pragma once

#include <QIcon>

namespace ui::kit {

/// A drawing from resources/icons, in the theme's colours and sharp at any size.
QIcon icon(const QString& name);

} // namespace ui::kit
