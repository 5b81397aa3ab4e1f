#include "ui/baseball/Entry.h"

#include <utility>

namespace ui::baseball {

namespace {

constexpr int kMostExtraDigits = 3;

} // namespace

void CodeEntry::type(int digit, int length)
{
    if (std::exchange(m_replaceable, false))
        m_digits.clear();
    if (std::ssize(m_digits) < length + kMostExtraDigits)
        m_digits += static_cast<char>('0' + digit);
}

void CodeEntry::erase()
{
    m_replaceable = false;
    if (!m_digits.empty())
        m_digits.pop_back();
}

void CodeEntry::offer(const std::string& digits)
{
    m_digits = digits;
    m_replaceable = true;
}

void AnswerEntry::type(int number)
{
    m_feedback =
        m_feedback && m_ballsAreNext ? Feedback{m_feedback->strikes, number} : Feedback{number, 0};
    m_ballsAreNext = !m_ballsAreNext;
}

void AnswerEntry::add(Feedback more, int length)
{
    const Feedback old = m_feedback.value_or(Feedback{});
    m_feedback = old.strikes + old.balls < length
                     ? Feedback{old.strikes + more.strikes, old.balls + more.balls}
                     : more;
    m_ballsAreNext = false;
}

} // namespace ui::baseball
