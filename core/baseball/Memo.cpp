#include "core/baseball/Memo.h"

#include <algorithm>

namespace core::baseball {

namespace {

constexpr std::string_view kMarkLetters = ".xo";

} // namespace

void Memo::cycle(int place, int digit)
{
    const auto next = (static_cast<std::size_t>(mark(place, digit)) + 1) % kMarkLetters.size();
    setMark(place, digit, static_cast<Mark>(next));
}

void Memo::toggleDigit(int digit, int length)
{
    const Mark wanted = isCrossedOut(digit, length) ? Mark::None : Mark::No;
    for (int place = 0; place < length; ++place)
        setMark(place, digit, wanted);
}

bool Memo::isCrossedOut(int digit, int length) const
{
    return std::all_of(m_marks.begin(), m_marks.begin() + length,
                       [digit](const auto& place) { return place[digit] == Mark::No; });
}

std::string Memo::text() const
{
    std::string letters;
    for (const auto& place : m_marks) {
        for (const Mark cell : place)
            letters += kMarkLetters[static_cast<std::size_t>(cell)];
    }
    letters.erase(letters.find_last_not_of('.') + 1);
    return letters;
}

Memo Memo::fromText(std::string_view text)
{
    Memo memo;
    for (int cell = 0; cell < kMaxLength * kDigitCount && cell < std::ssize(text); ++cell) {
        if (const auto found = kMarkLetters.find(text[cell]); found != std::string_view::npos)
            memo.setMark(cell / kDigitCount, cell % kDigitCount, static_cast<Mark>(found));
    }
    return memo;
}

} // namespace core::baseball
