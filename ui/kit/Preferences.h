#pragma once

#include <QSettings>

#include <functional>

namespace ui::kit {

/// The player's choices. A game's keys start with its id: "puzzle/width".
/// The file can be edited, so every reader says what it accepts.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const QString& iniPath);

    QVariant value(const QString& key, const QVariant& fallback = {}) const;
    QString text(const QString& key, const QString& fallback = {}) const;
    bool flag(const QString& key, bool fallback = false) const;
    /// `fallback` stands in for anything but a number in the range.
    int number(const QString& key, int fallback, int least, int most) const;

    void set(const QString& key, const QVariant& value);

    /// Calls `update` now and after each change to a key that starts with `prefix`, for as long as
    /// `owner` lives.
    void watch(const QString& prefix, QObject* owner, const std::function<void()>& update);

signals:
    void changed(const QString& key);

private:
    QSettings m_settings;
};

} // namespace ui::kit
