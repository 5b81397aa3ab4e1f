#pragma once

#include "core/omok/Stone.h"

#include <QWidget>

namespace ui::omok {

/// One stone, the size of two lines of text. Stone::None is an empty ring.
class StoneIcon : public QWidget {
    Q_OBJECT

public:
    explicit StoneIcon(QWidget* parent = nullptr);

    void setStone(core::omok::Stone stone);
    core::omok::Stone stone() const { return m_stone; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    core::omok::Stone m_stone = core::omok::Stone::None;
};

} // namespace ui::omok
