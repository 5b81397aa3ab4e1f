#include "ui/baseball/Keypad.h"

#include "ui/baseball/Words.h"
#include "ui/kit/Theme.h"
#include "ui/kit/Widgets.h"

#include <QGridLayout>

namespace ui::baseball {

namespace {

constexpr int kPadColumns = 3;
constexpr int kShortestKey = 32;
constexpr int kTallestKey = 72;

QGridLayout* padGrid(QWidget* pad)
{
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    // The pad grows only as far as its keys can, so that they stay together.
    grid->setSizeConstraint(QLayout::SetMinAndMaxSize);
    for (int column = 0; column < kPadColumns; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

QPushButton* addKey(QGridLayout* grid, const QString& name, const kit::Text& text)
{
    QPushButton* key = kit::button(kit::ButtonRole::Normal, name, text);
    key->setProperty("keyCap", "word");
    key->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    const int index = grid->count();
    grid->addWidget(key, index / kPadColumns, index % kPadColumns);
    kit::onThemeChange(key, [grid, key, index] {
        key->setMaximumHeight(kit::scaled(kTallestKey));
        grid->setRowMinimumHeight(index / kPadColumns, kit::scaled(kShortestKey));
    });
    return key;
}

} // namespace

Keypad::Keypad(QWidget* parent) : QWidget(parent)
{
    QGridLayout* grid = padGrid(this);
    const auto addDigit = [this, grid](int digit) {
        const QString text = QString::number(digit);
        m_digits[digit] = addKey(grid, "key/" + text, kit::verbatim(text));
        m_digits[digit]->setProperty("keyCap", "digit");
        connect(m_digits[digit], &QPushButton::clicked, this,
                [this, digit] { emit digitPressed(digit); });
    };
    for (int digit = 1; digit < core::baseball::kDigitCount; ++digit)
        addDigit(digit);
    QPushButton* erase = addKey(grid, "key/erase", [] { return tr("Erase"); });
    addDigit(0);
    m_enter = addKey(grid, "key/enter", {});
    kit::setRole(m_enter, kit::ButtonRole::Primary);
    for (QPushButton* key : findChildren<QPushButton*>())
        key->setFocusPolicy(Qt::NoFocus);
    connect(erase, &QPushButton::clicked, this, &Keypad::erasePressed);
    connect(m_enter, &QPushButton::clicked, this, &Keypad::enterPressed);
}

void Keypad::present(const Rules& rules, const Memo& memo, bool entersSecret)
{
    for (int digit = 0; digit < core::baseball::kDigitCount; ++digit) {
        const bool dimmed =
            digit < rules.firstDigit() || (!entersSecret && memo.isCrossedOut(digit, rules.length));
        kit::setRole(m_digits[digit], dimmed ? "crossedOut" : "normal");
    }
    m_enter->setText(entersSecret ? tr("Done") : tr("Pitch"));
}

AnswerPad::AnswerPad(QWidget* parent) : QWidget(parent), m_grid(padGrid(this)) {}

void AnswerPad::setRules(const Rules& rules)
{
    if (m_rules == rules)
        return;
    m_rules = rules;
    qDeleteAll(findChildren<QPushButton*>());
    for (int row = 0; row < m_grid->rowCount(); ++row)
        m_grid->setRowMinimumHeight(row, 0);
    for (int strikes = 0; strikes <= rules.length; ++strikes) {
        for (int balls = 0; balls <= rules.length; ++balls) {
            const Feedback feedback{strikes, balls};
            if (!rules.allows(feedback))
                continue;
            QPushButton* key = addKey(m_grid, QString("answer/%1/%2").arg(strikes).arg(balls),
                                      [feedback] { return Words::shortAnswer(feedback); });
            kit::onRetranslate(
                key, [key, feedback] { key->setAccessibleName(Words::answer(feedback)); });
            if (feedback.isOut())
                kit::setRole(key, kit::ButtonRole::Danger);
            connect(key, &QPushButton::clicked, this,
                    [this, feedback] { emit answered(feedback); });
        }
    }
}

} // namespace ui::baseball
