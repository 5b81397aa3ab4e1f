#pragma once

#include "ui/omok/common/Mode.h"
#include "ui/omok/practice/Attempt.h"
#include "ui/omok/practice/ProblemLibrary.h"

class QLabel;
class QPushButton;

namespace ui::omok {

class ProblemPicker;
class StoneIcon;

/// "Win in N" problems.
class PracticeMode : public Mode {
    Q_OBJECT

public:
    explicit PracticeMode(kit::Services& services);

    const Attempt& attempt() const { return m_attempt; }
    const ProblemLibrary& library() const { return m_library; }

    std::optional<NamedGame> currentGame() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildTaskPanel();
    void connectButtons();

    void open(int index);
    void showHint();
    void showSolution();
    void showJudgement();
    void showNoLine();
    void refresh();

    ProblemLibrary m_library;
    Attempt m_attempt;
    int m_index = 0;

    StoneIcon* m_stone;
    QLabel* m_task;
    QLabel* m_rule;
    QPushButton* m_hint;
    QPushButton* m_undo;
    QPushButton* m_solution;
    QPushButton* m_retry;
    QPushButton* m_next;
    ProblemPicker* m_picker;
};

} // namespace ui::omok
