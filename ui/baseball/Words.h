#pragma once

#include "ui/baseball/Core.h"

#include <QCoreApplication>

namespace ui::baseball {

inline QString textOf(const Code& code)
{
    return QString::fromStdString(code.text());
}

/// Short names for the core's values.
class Words {
    Q_DECLARE_TR_FUNCTIONS(ui::baseball::Words)

public:
    static QString secret();
    static QString mode(Mode mode);
    static QString level(Level level);
    static QString verdict(Verdict verdict);
    /// "3 digits", with what differs from the usual digits.
    static QString variant(const Rules& rules);
    /// Counts from 0, and says it from 1.
    static QString inning(int index);
    static QString guesses(qint64 count);
    static QString candidates(int count);
    /// "1S 2B"
    static QString shortAnswer(Feedback feedback);
    /// "1 strike, 2 balls"
    static QString answer(Feedback feedback);
};

} // namespace ui::baseball
