#pragma once

#include "ui/baseball/Core.h"

#include <string>

namespace ui::baseball {

/// The digits typed so far. It takes repeats and a few digits too many, so that the rules refuse
/// what was really typed rather than accept a part of it.
class CodeEntry {
public:
    const std::string& digits() const { return m_digits; }

    void type(int digit, int length);
    void erase();
    /// The next digit typed starts afresh; erasing still edits.
    void offer(const std::string& digits);

private:
    std::string m_digits;
    bool m_replaceable = false;
};

/// An answer typed so far: as two numbers, or as one key press for each strike and ball.
class AnswerEntry {
public:
    const std::optional<Feedback>& feedback() const { return m_feedback; }

    /// Strikes first, then balls, then strikes again.
    void type(int number);
    /// Starts again when the answer would be longer than the guess.
    void add(Feedback more, int length);

private:
    std::optional<Feedback> m_feedback;
    bool m_ballsAreNext = false;
};

} // namespace ui::baseball
