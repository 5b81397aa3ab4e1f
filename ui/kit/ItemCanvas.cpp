#include "ui/kit/ItemCanvas.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QPointer>

#include <optional>

namespace ui::kit {

namespace {

class AccessibleItem : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleItem(ItemCanvas* canvas, int index) : m_canvas(canvas), m_index(index) {}

    int index() const { return m_index; }
    bool renamedSinceRead() const { return isValid() && m_nameRead && m_nameRead != item().name; }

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
        if (kind != QAccessible::Name)
            return {};
        m_nameRead = item().name;
        return *m_nameRead;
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
    mutable std::optional<QString> m_nameRead;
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

    /// Screen readers keep the names that they have read.
    void reportRenamedItems() const
    {
        for (const int index : m_items.keys()) {
            const auto* item =
                dynamic_cast<AccessibleItem*>(QAccessible::accessibleInterface(m_items[index]));
            if (item && item->renamedSinceRead())
                report(QAccessible::NameChanged, index);
        }
    }

    /// Without a cursor, the focus is on the canvas as a whole.
    void reportFocus()
    {
        m_focusReported = canvas()->currentItem();
        report(QAccessible::Focus, m_focusReported);
    }

    bool cursorMovedSinceReport() const { return canvas()->currentItem() != m_focusReported; }

private:
    /// Null while the widget is being destroyed.
    ItemCanvas* canvas() const { return qobject_cast<ItemCanvas*>(object()); }
    int itemCount() const { return canvas() ? canvas()->itemCount() : 0; }

    void report(QAccessible::Event type, int index) const
    {
        QAccessibleEvent event(canvas(), type);
        event.setChild(index);
        QAccessible::updateAccessibility(&event);
    }

    mutable QHash<int, QAccessible::Id> m_items;
    int m_focusReported = -1;
};

QAccessibleInterface* canvasInterface(const QString& /*className*/, QObject* object)
{
    auto* canvas = qobject_cast<ItemCanvas*>(object);
    return canvas ? new AccessibleCanvas(canvas) : nullptr;
}

/// Null unless a screen reader is listening.
AccessibleCanvas* observed(ItemCanvas* canvas)
{
    if (!QAccessible::isActive())
        return nullptr;
    return dynamic_cast<AccessibleCanvas*>(QAccessible::queryAccessibleInterface(canvas));
}

} // namespace

ItemCanvas::ItemCanvas(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(canvasInterface);
    setFocusPolicy(Qt::StrongFocus);
    // Queued, because Qt reports the focus on the canvas as a whole after this signal.
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (hasFocus())
            QMetaObject::invokeMethod(this, &ItemCanvas::currentItemChanged, Qt::QueuedConnection);
    });
}

void ItemCanvas::currentItemChanged()
{
    AccessibleCanvas* accessible = observed(this);
    if (accessible && hasFocus() && (currentItem() >= 0 || accessible->cursorMovedSinceReport()))
        accessible->reportFocus();
}

void ItemCanvas::itemsChanged()
{
    AccessibleCanvas* accessible = observed(this);
    if (!accessible)
        return;
    accessible->reportRenamedItems();
    if (accessible->cursorMovedSinceReport())
        currentItemChanged();
}

} // namespace ui::kit
