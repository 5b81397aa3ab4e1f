#pragma once

#include "ui/baseball/Core.h"

#include <QWidget>

#include <array>

class QGridLayout;
class QPushButton;

namespace ui::baseball {

/// Digits for the mouse. Its keys take no focus, since the keyboard has its own.
class Keypad : public QWidget {
    Q_OBJECT

public:
    explicit Keypad(QWidget* parent = nullptr);

    /// Digits that the memo crosses out are dimmed, but still work.
    void present(const Rules& rules, const Memo& memo, bool entersSecret);

signals:
    void digitPressed(int digit);
    void erasePressed();
    void enterPressed();

private:
    std::array<QPushButton*, core::baseball::kDigitCount> m_digits{};
    QPushButton* m_enter;
};

/// A button for each answer that the rules allow.
class AnswerPad : public QWidget {
    Q_OBJECT

public:
    explicit AnswerPad(QWidget* parent = nullptr);

    void setRules(const Rules& rules);

signals:
    void answered(core::baseball::Feedback feedback);

private:
    QGridLayout* m_grid;
    std::optional<Rules> m_rules;
};

} // namespace ui::baseball
