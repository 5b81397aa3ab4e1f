#include "ui/kit/Preferences.h"

namespace ui::kit {

Preferences::Preferences(const QString& iniPath) : m_settings(iniPath, QSettings::IniFormat) {}

QVariant Preferences::value(const QString& key, const QVariant& fallback) const
{
    return m_settings.value(key, fallback);
}

QString Preferences::text(const QString& key, const QString& fallback) const
{
    return value(key, fallback).toString();
}

bool Preferences::flag(const QString& key, bool fallback) const
{
    return value(key, fallback).toBool();
}

int Preferences::number(const QString& key, int fallback, int least, int most) const
{
    bool valid = false;
    const int stored = value(key).toInt(&valid);
    return valid && stored >= least && stored <= most ? stored : fallback;
}

void Preferences::set(const QString& key, const QVariant& value)
{
    if (m_settings.value(key) == value)
        return;
    m_settings.setValue(key, value);
    emit changed(key);
}

void Preferences::watch(const QString& prefix, QObject* owner, const std::function<void()>& update)
{
    update();
    connect(this, &Preferences::changed, owner, [prefix, update](const QString& key) {
        if (key.startsWith(prefix))
            update();
    });
}

} // namespace ui::kit
