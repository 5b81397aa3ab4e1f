#include "ui/kit/Accessibility.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace ui::kit {

namespace {

constexpr auto kAnnouncerName = "announcer";

/// A screen reader asks for a notification's words some time after it is shown. With only one, a
/// result would overwrite the move that brought it about, so several take turns.
constexpr int kAnnouncerCount = 16;

QAccessibleInterface* announcerInterface(const QString& /*className*/, QObject* object)
{
    if (!object->isWidgetType() || object->objectName() != kAnnouncerName)
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
}

/// The most recently used comes last.
QList<QWidget*> announcers(const QWidget* source)
{
    return source->window()->findChildren<QWidget*>(kAnnouncerName, Qt::FindDirectChildrenOnly);
}

/// An unpainted notification, which screen readers speak each time that it is shown.
QWidget* nextAnnouncer(const QWidget* source)
{
    const QList<QWidget*> all = announcers(source);
    if (!all.isEmpty())
        all.last()->hide();
    if (all.size() == kAnnouncerCount) {
        all.first()->raise(); // Moves it to the end of the window's children.
        return all.first();
    }
    QAccessible::installFactory(announcerInterface);
    auto* announcer = new QWidget(source->window());
    announcer->setObjectName(kAnnouncerName);
    announcer->setGeometry(0, 0, 1, 1);
    return announcer;
}

} // namespace

void announce(QWidget* source, const QString& text)
{
    QWidget* announcer = nextAnnouncer(source);
    announcer->setAccessibleName(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source->window(), text);
#else
    announcer->show();
    QAccessibleEvent event(announcer, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

QString lastAnnouncement(const QWidget* source)
{
    const QList<QWidget*> all = announcers(source);
    return all.isEmpty() ? QString() : all.last()->accessibleName();
}

} // namespace ui::kit
