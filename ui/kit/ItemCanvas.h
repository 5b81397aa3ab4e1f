#pragma once

#include <QWidget>

namespace ui::kit {

/// A painted board whose points, cards or tiles a screen reader can list, read and press.
/// Give the canvas itself a name with setAccessibleName().
class ItemCanvas : public QWidget {
    Q_OBJECT

public:
    struct Item {
        /// Translated, and complete without the picture: "H8, black stone".
        QString name;
        QRectF rect;
        bool pressable = false;
    };

    explicit ItemCanvas(QWidget* parent = nullptr);

    virtual int itemCount() const = 0;
    /// Requires 0 <= index < itemCount().
    virtual Item item(int index) const = 0;
    /// Does what a click on a pressable item does.
    virtual void pressItem(int index) = 0;
    /// The item under the keyboard's cursor, or -1.
    virtual int currentItem() const { return -1; }

protected:
    /// Call when the keyboard's cursor has moved, so that the item is spoken.
    void currentItemChanged();
    /// Call when the position has changed.
    void itemsChanged();
};

} // namespace ui::kit
