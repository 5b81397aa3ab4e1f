#pragma once

#include "ui/gostop/Prompt.h"
#include "ui/kit/Widgets.h"

#include <array>

namespace ui::gostop {

/// The panel beside the table cards. Every question is asked here, so none hides the table.
class Dock : public kit::Panel {
    Q_OBJECT

public:
    Dock();

    /// `carry` is shown beside the heading when it is above 1.
    void setHeading(const QString& heading, int carry);
    void setPrompt(const Prompt& prompt);
    const Prompt& prompt() const { return m_prompt; }
    void setHintEnabled(bool enabled) { m_hint->setEnabled(enabled); }

signals:
    void answered(const ui::gostop::Answer& answer);
    void hintRequested();
    void optionsRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeText();
    void arrangeAnswers();

    Prompt m_prompt;
    QLabel* m_heading;
    QLabel* m_carry;
    QLabel* m_title;
    QLabel* m_body;
    LineTable* m_lines;
    QLabel* m_note;
    QBoxLayout* m_answerRow;
    std::array<QPushButton*, 2> m_answers{};
    QPushButton* m_hint;
};

} // namespace ui::gostop
