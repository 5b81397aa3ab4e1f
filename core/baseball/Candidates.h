#pragma once

#include "core/baseball/Scoresheet.h"

#include <functional>
#include <vector>

// A candidate is a secret that agrees with every clue of a sheet.
namespace core::baseball {

/// Visits the candidates in numerical order, for as long as `visit` returns true.
void forEachCandidate(const Scoresheet& sheet, const std::function<bool(const Code&)>& visit);

bool hasCandidate(const Scoresheet& sheet);
int countCandidates(const Scoresheet& sheet);

/// Every candidate, in numerical order. Ten places have 3.6 million: prefer a sample there.
std::vector<Code> listCandidates(const Scoresheet& sheet);

struct CandidateSample {
    std::vector<Code> codes; ///< In numerical order.
    int total = 0;           ///< How many candidates there are in all.

    bool isComplete() const { return static_cast<int>(codes.size()) == total; }
};

/// All the candidates, or a uniform sample of `limit` when there are more.
CandidateSample sampleCandidates(const Scoresheet& sheet, int limit, common::Random& random);

/// For a sheet without candidates: the innings (from 0) whose answer alone could be the mistake.
/// Empty when at least two answers are wrong.
std::vector<int> suspectInnings(const Scoresheet& sheet);

/// The innings (from 0) whose answer is not the one that `secret` gives.
std::vector<int> wrongInnings(const Scoresheet& sheet, const Code& secret);

} // namespace core::baseball
