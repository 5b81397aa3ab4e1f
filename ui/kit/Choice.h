#pragma once

#include "ui/kit/Language.h"

#include <QComboBox>

namespace ui::kit {

class Preferences;

struct Option {
    /// Values are compared as strings, which is how preferences come back from disk.
    QVariant value;
    Text text;
};

/// A drop-down list whose words follow the language.
class Choice : public QComboBox {
    Q_OBJECT

public:
    Choice(const QString& name, const QList<Option>& options);

    /// Shows and sets a preference. Its object name is the key.
    Choice(Preferences& preferences, const QString& key, const QVariant& fallback,
           const QList<Option>& options);

    QVariant value() const { return currentData(); }
    /// Ignores a value that is not offered. Does not emit chosen().
    void setValue(const QVariant& value);

signals:
    /// The selection changed other than by setValue().
    void chosen(const QVariant& value);

protected:
    /// Scrolling a page must not change the options that pass under the pointer.
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace ui::kit
