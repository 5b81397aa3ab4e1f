#include "ui/kit/ItemCanvas.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace ui::kit {

namespace {

class AccessibleItem : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleItem(ItemCanvas* canvas, int index) : m_canvas(canvas), m_index(index) {}

    int index() const { return m_index; }

    bool isValid() const override { return m_canvas && m_index < m_canvas->itemCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_canvas ? parent()->window() : nullptr; }
    QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_canvas);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? item().name : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QRect rect() const override
    {
        const QRect local = item().rect.toRect();
        return isValid() ? QRect(m_canvas->mapToGlobal(local.topLeft()), local.size()) : QRect();
    }

    QAccessible::Role role() const override
    {
        return item().pressable ? QAccessible::Button : QAccessible::StaticText;
    }

    QAccessible::State state() const override
    {
        QAccessible::State flags;
        flags.focusable = true;
        flags.invisible = !isValid() || !m_canvas->isVisible();
        flags.focused = isValid() && m_canvas->hasFocus() && m_canvas->currentItem() == m_index;
        return flags;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    QStringList actionNames() const override
    {
        return item().pressable ? QStringList(pressAction()) : QStringList();
    }

    void doAction(const QString& name) override
    {
        if (actionNames().contains(name))
            m_canvas->pressItem(m_index);
    }

    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

private:
    ItemCanvas::Item item() const
    {
        return isValid() ? m_canvas->item(m_index) : ItemCanvas::Item();
    }

    QPointer<ItemCanvas> m_canvas;
    int m_index;
};

/// Its children are the items, then any child widgets.
class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(ItemCanvas* canvas) : QAccessibleWidget(canvas, QAccessible::Grouping)
    {
    }

    ~AccessibleCanvas() override
    {
        for (const QAccessible::Id id : std::as_const(m_items))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return itemCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= itemCount())
            return QAccessibleWidget::child(index - itemCount());
        if (!m_items.contains(index)) {
            m_items[index] =
                QAccessible::registerAccessibleInterface(new AccessibleItem(canvas(), index));
        }
        return QAccessible::accessibleInterface(m_items[index]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        if (const auto* item = dynamic_cast<const AccessibleItem*>(child))
            return item->index();
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : index + itemCount();
    }

    QAccessibleInterface* focusChild() const override
    {
        if (canvas() && canvas()->hasFocus() && canvas()->currentItem() >= 0)
            return child(canvas()->currentItem());
        return QAccessibleWidget::focusChild();
    }

private:
    /// Null while the widget is being destroyed.
    ItemCanvas* canvas() const { return qobject_cast<ItemCanvas*>(object()); }
    int itemCount() const { return canvas() ? canvas()->itemCount() : 0; }

    mutable QHash<int, QAccessible::Id> m_items;
};

QAccessibleInterface* canvasInterface(const QString& /*className*/, QObject* object)
{
    auto* canvas = qobject_cast<ItemCanvas*>(object);
    return canvas ? new AccessibleCanvas(canvas) : nullptr;
}

} // namespace

ItemCanvas::ItemCanvas(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(canvasInterface);
    setFocusPolicy(Qt::StrongFocus);
}

void ItemCanvas::currentItemChanged()
{
    if (!QAccessible::isActive() || !hasFocus() || currentItem() < 0)
        return;
    QAccessibleEvent event(this, QAccessible::Focus);
    event.setChild(currentItem());
    QAccessible::updateAccessibility(&event);
}

void ItemCanvas::itemsChanged()
{
    if (!QAccessible::isActive())
        return;
    // Screen readers cache names, and any of them may have changed.
    for (int index = 0; index < itemCount(); ++index) {
        QAccessibleEvent event(this, QAccessible::NameChanged);
        event.setChild(index);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace ui::kit
