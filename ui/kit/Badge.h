#pragma once

class QAbstractButton;

namespace ui::kit {

/// Puts a dot in the corner of a tab whose page is waiting for the player. The dot goes when the
/// tab is selected, and a tab that is selected already gets none.
void markUntilSelected(QAbstractButton* tab);

} // namespace ui::kit
