#include "ui/kit/Accessibility.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace ui::kit {

namespace {

constexpr auto kAnnouncerName = "announcer";

QAccessibleInterface* announcerInterface(const QString& /*className*/, QObject* object)
{
    if (!object->isWidgetType() || object->objectName() != kAnnouncerName)
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
}

QWidget* findAnnouncer(const QWidget* source)
{
    return source->window()->findChild<QWidget*>(kAnnouncerName, Qt::FindDirectChildrenOnly);
}

} // namespace

void announce(QWidget* source, const QString& text)
{
    // An unpainted notification, which screen readers speak each time that it is shown.
    QWidget* announcer = findAnnouncer(source);
    if (!announcer) {
        QAccessible::installFactory(announcerInterface);
        announcer = new QWidget(source->window());
        announcer->setObjectName(kAnnouncerName);
        announcer->setGeometry(0, 0, 1, 1);
    }
    announcer->setAccessibleName(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source->window(), text);
#else
    announcer->hide();
    announcer->show();
    QAccessibleEvent event(announcer, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

QString lastAnnouncement(const QWidget* source)
{
    const QWidget* announcer = findAnnouncer(source);
    return announcer ? announcer->accessibleName() : QString();
}

} // namespace ui::kit
