#pragma once

#include "ui/puzzle/Types.h"

#include <QWidget>

namespace ui::kit {
class Choice;
class Segmented;
} // namespace ui::kit

namespace ui::puzzle {

/// One click for the usual sizes, and a width and a height for the rest.
class SizeChooser : public QWidget {
    Q_OBJECT

public:
    SizeChooser();

    /// Does not emit chosen().
    void showSize(Size size);

signals:
    void chosen(core::puzzle::Size size);

private:
    kit::Segmented* m_presets;
    QWidget* m_sides;
    kit::Choice* m_width;
    kit::Choice* m_height;
    /// The player asked for the two lists, so they stay even at a usual size.
    bool m_sidesWanted = false;
};

} // namespace ui::puzzle
