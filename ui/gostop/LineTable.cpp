#include "ui/gostop/LineTable.h"

#include "ui/kit/Widgets.h"

#include <QGridLayout>

namespace ui::gostop {

LineTable::LineTable() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(0, 1);
    hide();
}

void LineTable::setLines(const QList<Line>& lines)
{
    if (std::exchange(m_lines, lines) == lines)
        return;
    qDeleteAll(findChildren<QLabel*>());
    for (int row = 0; row < lines.size(); ++row) {
        const auto role = lines[row].strong ? kit::LabelRole::Strong : kit::LabelRole::Body;
        QLabel* name = kit::paragraph(role);
        QLabel* value = kit::label(role);
        name->setText(lines[row].name);
        value->setText(lines[row].value);
        m_grid->addWidget(name, row, 0);
        m_grid->addWidget(value, row, 1, Qt::AlignRight | Qt::AlignTop);
        // Shown now rather than by the event loop, so that the size is known at once.
        name->show();
        value->show();
    }
    setHidden(lines.isEmpty());
}

} // namespace ui::gostop
