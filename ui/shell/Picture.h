#pragma once

#include "ui/kit/GameModule.h"

#include <QWidget>

namespace ui::shell {

/// An illustration with rounded corners, as large as fits in a given shape.
class Picture : public QWidget {
    Q_OBJECT

public:
    Picture(kit::Illustration illustration, QSizeF shape);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    kit::Illustration m_illustration;
    QSizeF m_shape;
};

} // namespace ui::shell
