#pragma once

#include "core/baseball/Candidates.h"
#include "core/baseball/solver/Prospect.h"
#include "core/common/StopFlag.h"

#include <cstdint>
#include <vector>

namespace core::baseball {

/// Judges guesses by the sizes of the groups into which they split a sample of the candidates.
/// It does a bounded amount of work under any rules, and the same sheet gives the same result.
class Estimator {
public:
    /// The sheet must still have a guess.
    explicit Estimator(const Scoresheet& sheet);

    int candidateCount() const { return m_sample.total; }
    /// The rest require at least one candidate.
    const Code& firstCandidate() const { return m_sample.codes.front(); }

    Prospect prospectOf(const Code& guess) const;

    /// Always rules out some candidate. When stopped, the best so far.
    Code bestGuess(const common::StopFlag& stop) const;

private:
    struct Rating {
        std::int64_t losses = 0;
        std::int64_t guesses = 0; ///< In 1/1024 of a guess, so that no rounding decides a tie.
        bool isUseless = false;
    };

    Rating rate(const Code& guess) const;
    int lossesIn(int size, bool out, unsigned digits) const;
    std::vector<Code> guessesWorthTrying() const;

    Rules m_rules;
    Allowance m_allowance;
    CandidateSample m_sample;
    std::vector<std::int64_t> m_groupCosts; ///< By the number of sampled members.
};

} // namespace core::baseball
