#include "ui/kit/Choice.h"

#include "ui/kit/Preferences.h"

#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace ui::kit {

Choice::Choice(const QString& name, const QList<Option>& options)
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(14);
    // The default delegate ignores the style sheet.
    setItemDelegate(new QStyledItemDelegate(this));
    for (const Option& option : options)
        addItem({}, option.value);
    onRetranslate(this, [this, options] {
        for (int index = 0; index < options.size(); ++index)
            setItemText(index, options[index].text());
    });
    connect(this, &QComboBox::currentIndexChanged, this, [this] { emit chosen(value()); });
}

Choice::Choice(Preferences& preferences, const QString& key, const QVariant& fallback,
               const QList<Option>& options)
    : Choice(key, options)
{
    setValue(fallback);
    preferences.watch(key, this, [this, &preferences, key] { setValue(preferences.value(key)); });
    connect(this, &Choice::chosen, &preferences,
            [&preferences, key](const QVariant& picked) { preferences.set(key, picked); });
}

void Choice::setValue(const QVariant& value)
{
    const QSignalBlocker quiet(this);
    for (int index = 0; index < count(); ++index) {
        if (value.isValid() && itemData(index).toString() == value.toString())
            setCurrentIndex(index);
    }
}

void Choice::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace ui::kit
