#pragma once

#include "core/baseball/Code.h"

#include <cstdint>
#include <span>
#include <vector>

namespace core::baseball {

/// The answer (as Feedback::index) of each of some secrets to each of some guesses, a byte a pair.
class AnswerTable {
public:
    /// The most secrets that lookAhead takes, since it counts them in bytes.
    static constexpr int kMaxLookAhead = 255;

    AnswerTable(const std::vector<Code>& secrets, const std::vector<Code>& guesses);

    /// One secret's answers, by guess.
    const std::uint8_t* answersOf(int secret) const { return &m_answers[secret * m_rowSize]; }

    struct Outlook {
        int floor = 0;     ///< No strategy finds all the secrets in fewer guesses in total.
        int maxGroups = 0; ///< The most different answers that one guess gets.
    };

    /// Tries every guess on `secrets`, and assumes that each later guess wins once and splits the
    /// rest `maxGroups` ways. The exact search spends most of its time here.
    Outlook lookAhead(std::span<const std::uint16_t> secrets, int maxGroups) const;

private:
    std::size_t m_rowSize = 0;
    std::vector<std::uint8_t> m_answers;
    int m_win = 0;
};

} // namespace core::baseball
