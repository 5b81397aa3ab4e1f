#pragma once

#include "ui/kit/Widgets.h"
#include "ui/omok/practice/ProblemLibrary.h"

class QComboBox;
class QListWidget;

namespace ui::omok {

/// The library one group at a time, with a mark on each problem that has been solved.
class ProblemPicker : public kit::Panel {
    Q_OBJECT

public:
    explicit ProblemPicker(const ProblemLibrary& library);

    /// Turns to the problem's group and selects it, without emitting picked().
    void setCurrent(int index);

signals:
    void picked(int index);

private:
    int shownGroup() const;
    QString groupTitle(int group) const;
    void openShownGroup();
    void refresh();
    void fillList();

    const ProblemLibrary& m_library;
    int m_current = 0;
    QComboBox* m_groups;
    QListWidget* m_list;
    QLabel* m_emptyNote;
};

} // namespace ui::omok
