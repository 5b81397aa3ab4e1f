#include "ui/kit/Segmented.h"

#include "ui/kit/Widgets.h"

namespace ui::kit {

Segmented::Segmented(const QString& name, const QList<Option>& options)
{
    setObjectName(name);
    setRole(this, "segments");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    for (const Option& option : options) {
        QPushButton* segment =
            button(ButtonRole::Normal, name + '/' + option.value.toString(), option.text);
        setRole(segment, "segment");
        segment->setCheckable(true);
        segment->setChecked(m_values.isEmpty());
        segment->setFocusPolicy(segment->isChecked() ? Qt::TabFocus : Qt::NoFocus);
        m_buttons.addButton(segment, static_cast<int>(m_values.size()));
        m_values << option.value;
        row->addWidget(segment);
    }
    connect(&m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        // Tab stops only at the selected option; the arrows reach the others.
        m_buttons.button(index)->setFocusPolicy(checked ? Qt::TabFocus : Qt::NoFocus);
        if (checked)
            emit chosen(m_values[index]);
    });
}

QVariant Segmented::value() const
{
    return m_values.value(m_buttons.checkedId());
}

void Segmented::setValue(const QVariant& value)
{
    const QSignalBlocker quiet(this);
    for (int index = 0; index < m_values.size(); ++index) {
        if (m_values[index].toString() == value.toString())
            m_buttons.button(index)->setChecked(true);
    }
}

} // namespace ui::kit
