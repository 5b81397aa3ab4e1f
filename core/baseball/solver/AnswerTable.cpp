#include "core/baseball/solver/AnswerTable.h"

#include <algorithm>
#include <array>

namespace core::baseball {

namespace {

/// Guesses are handled a block at a time, in loops that compilers turn into vector instructions.
constexpr std::size_t kLanes = 128;
using Lanes = std::array<std::uint8_t, kLanes>;

Lanes countAnswer(std::span<const Lanes> rows, std::uint8_t answer)
{
    Lanes counts{};
    for (const Lanes& row : rows) {
        for (std::size_t lane = 0; lane < kLanes; ++lane)
            counts[lane] += row[lane] == answer ? 1 : 0;
    }
    return counts;
}

void addUpTo(Lanes& sums, const Lanes& counts, int limit)
{
    const auto cap = static_cast<std::uint8_t>(std::min(limit, AnswerTable::kMaxLookAhead));
    for (std::size_t lane = 0; lane < kLanes; ++lane)
        sums[lane] += counts[lane] < cap ? counts[lane] : cap;
}

} // namespace

AnswerTable::AnswerTable(const std::vector<Code>& secrets, const std::vector<Code>& guesses)
    : m_rowSize((guesses.size() + kLanes - 1) / kLanes * kLanes),
      m_answers(secrets.size() * m_rowSize), m_win(Feedback{guesses.front().length(), 0}.index())
{
    // The padding reads as a guess that is always out, which is never the best.
    std::uint8_t* row = m_answers.data();
    for (const Code& secret : secrets) {
        std::transform(guesses.begin(), guesses.end(), row, [secret](const Code& guess) {
            return static_cast<std::uint8_t>(score(secret, guess).index());
        });
        row += m_rowSize;
    }
}

AnswerTable::Outlook AnswerTable::lookAhead(std::span<const std::uint16_t> secrets,
                                            int maxGroups) const
{
    std::vector<Lanes> rows(secrets.size());
    int mostSaved = 0;
    int mostGroups = 0;
    for (std::size_t first = 0; first < m_rowSize; first += kLanes) {
        for (std::size_t row = 0; row < rows.size(); ++row)
            std::copy_n(answersOf(secrets[row]) + first, kLanes, rows[row].begin());
        Lanes bySecond{};
        Lanes byThird{};
        Lanes byFourth{};
        for (int answer = 0; answer < m_win; ++answer) {
            const Lanes counts = countAnswer(rows, static_cast<std::uint8_t>(answer));
            addUpTo(bySecond, counts, 1);
            addUpTo(byThird, counts, 1 + maxGroups);
            addUpTo(byFourth, counts, 1 + maxGroups + maxGroups * maxGroups);
        }
        const Lanes wins = countAnswer(rows, static_cast<std::uint8_t>(m_win));
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            const int saved = 4 * wins[lane] + bySecond[lane] + byThird[lane] + byFourth[lane];
            mostSaved = std::max(mostSaved, saved);
            mostGroups = std::max(mostGroups, bySecond[lane] + wins[lane]);
        }
    }
    // Each secret costs five guesses, less one for each of the first four that has found it.
    return {5 * static_cast<int>(secrets.size()) - mostSaved, mostGroups};
}

} // namespace core::baseball
