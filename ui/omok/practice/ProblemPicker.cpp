#include "ui/omok/practice/ProblemPicker.h"

#include "ui/kit/Choice.h"
#include "ui/omok/practice/ProblemChip.h"

#include <QListWidget>

#include <algorithm>
#include <array>

namespace ui::omok {

ProblemPicker::ProblemPicker(const ProblemLibrary& library)
    : m_library(library), m_groups(new kit::Choice("groups", {})), m_list(new QListWidget),
      m_emptyNote(kit::paragraph(kit::LabelRole::Muted))
{
    for (const int group : library.groups())
        m_groups->addItem({}, group);
    m_list->setObjectName("problems");
    m_list->setItemDelegate(new ProblemChip(m_list));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(80);
    column()->addWidget(m_groups);
    column()->addWidget(m_emptyNote);
    column()->addWidget(m_list, 1);

    connect(m_groups, &QComboBox::currentIndexChanged, this, &ProblemPicker::openShownGroup);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const auto selected = m_list->selectedItems(); !selected.isEmpty())
            emit picked(selected.constFirst()->data(Qt::UserRole).toInt());
    });
    connect(&library, &ProblemLibrary::changed, this, &ProblemPicker::refresh);
    kit::onRetranslate(this, [this] { refresh(); });
}

void ProblemPicker::setCurrent(int index)
{
    m_current = index;
    const QSignalBlocker quiet(m_groups);
    m_groups->setCurrentIndex(m_groups->findData(m_library.at(index).group));
    refresh();
}

int ProblemPicker::shownGroup() const
{
    return m_groups->currentData().toInt();
}

QString ProblemPicker::groupTitle(int group) const
{
    const QString name =
        group == ProblemLibrary::kMissedGroup ? tr("My missed wins") : tr("Win in %1").arg(group);
    return tr("%1 · %2 of %3 solved")
        .arg(name)
        .arg(m_library.solvedIn(group))
        .arg(m_library.indicesIn(group).size());
}

void ProblemPicker::openShownGroup()
{
    const std::vector<int> indices = m_library.indicesIn(shownGroup());
    const auto unsolved = std::find_if(indices.begin(), indices.end(), [this](int index) {
        return m_library.at(index).mark == ProblemMark::Unsolved;
    });
    if (indices.empty())
        refresh();
    else
        emit picked(unsolved == indices.end() ? indices.front() : *unsolved);
}

void ProblemPicker::refresh()
{
    m_groups->setAccessibleName(tr("Kind of problem"));
    m_list->setAccessibleName(tr("Problems"));
    for (int row = 0; row < m_groups->count(); ++row)
        m_groups->setItemText(row, groupTitle(m_groups->itemData(row).toInt()));
    fillList();
    m_emptyNote->setText(m_library.isSearching()
                             ? tr("Looking through your games…")
                             : tr("When you overlook a forced win in a game, it appears here."));
    m_emptyNote->setHidden(m_list->count() > 0);
}

/// Items are reused, since this also runs from within the list's own selection signal.
void ProblemPicker::fillList()
{
    const std::array words{tr("unsolved"), tr("solved with help"), tr("solved")};
    const std::vector<int> indices = m_library.indicesIn(shownGroup());
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > static_cast<int>(indices.size()))
        delete m_list->takeItem(m_list->count() - 1);

    int row = 0;
    for (const int index : indices) {
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const auto mark = static_cast<std::size_t>(m_library.at(index).mark);
        const QString name = tr("Problem %1, %2").arg(++row).arg(words.at(mark));
        item->setText(QString::number(row));
        item->setData(ProblemChip::kMarkRole, static_cast<int>(mark));
        item->setToolTip(name);
        item->setData(Qt::AccessibleTextRole, name);
        item->setData(Qt::UserRole, index);
        if (index == m_current)
            m_list->setCurrentItem(item);
    }
}

} // namespace ui::omok
