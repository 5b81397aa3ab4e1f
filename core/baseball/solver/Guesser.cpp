#include "core/baseball/solver/Guesser.h"

#include "core/baseball/solver/Book.h"
#include "core/baseball/solver/Estimator.h"
#include "core/baseball/solver/ExactSearch.h"

#include <algorithm>

namespace core::baseball {

namespace {

constexpr std::int64_t kLiveWorkLimit = 45'000'000;

/// Without repeats, every opening is a relabelling of every other.
Code anyOpening(const Rules& rules)
{
    Code opening;
    while (opening.length() < rules.length)
        opening = opening.appended(rules.firstDigit() + opening.length());
    return opening;
}

std::optional<Code> disguisedBestGuess(Scoresheet sheet, std::uint64_t seed,
                                       const common::StopFlag& stop)
{
    common::Random random(seed);
    const Relabelling disguise = Relabelling::shuffled(sheet.rules, random);
    const Relabelling unmask = disguise.inverse();
    for (Clue& clue : sheet.clues)
        clue.guess = unmask.apply(clue.guess);
    const auto choice = bestGuess(sheet, stop);
    return choice ? std::optional(disguise.apply(choice->guess)) : std::nullopt;
}

/// What the easy player keeps in mind: its outs, and as many of its latest answers as it has
/// places less one.
Scoresheet recentAndOuts(const Scoresheet& sheet)
{
    const int firstRecent = sheet.innings() - std::max(1, sheet.rules.length - 1);
    Scoresheet remembered{sheet.rules, {}};
    for (int inning = 0; inning < sheet.innings(); ++inning) {
        if (inning >= firstRecent || sheet.clues[inning].feedback.isOut())
            remembered.clues.push_back(sheet.clues[inning]);
    }
    return remembered;
}

/// Any guess not on `sheet` that agrees with `remembered`. The secret is one, so there is one.
Code plausibleGuess(const Scoresheet& sheet, const Scoresheet& remembered, std::uint64_t seed)
{
    common::Random random(common::mixSeed(seed, sheet.clues.size()));
    if (sheet.clues.empty())
        return drawSecret(sheet.rules, random);
    std::vector<Code> codes = sampleCandidates(remembered, sheet.innings() + 1, random).codes;
    for (const Clue& clue : sheet.clues)
        std::erase(codes, clue.guess);
    return codes[random.below(static_cast<int>(codes.size()))];
}

} // namespace

std::optional<Choice> bestGuess(const Scoresheet& sheet, const common::StopFlag& stop)
{
    if (sheet.standing() != Standing::Guessing)
        return std::nullopt;
    if (const auto move = bookMove(sheet))
        return Choice{move->guess, true, move->meanGuesses};
    const Estimator estimator(sheet);
    const int candidates = estimator.candidateCount();
    if (candidates <= 1) {
        return candidates == 0 ? std::nullopt
                               : std::optional(Choice{estimator.firstCandidate(), true, 1});
    }
    if (sheet.clues.empty() && !sheet.rules.repeats) {
        const Code opening = anyOpening(sheet.rules);
        return Choice{opening, false, estimator.prospectOf(opening).guesses};
    }
    if (ExactSearch::fits(sheet.rules, candidates)) {
        if (const auto solution = ExactSearch(sheet, kLiveWorkLimit, stop).solve(sheet))
            return Choice{solution->guess, true, prospectOf(solution->cost, candidates).guesses};
    }
    const Code guess = estimator.bestGuess(stop);
    return Choice{guess, false, estimator.prospectOf(guess).guesses};
}

std::optional<Code> chooseGuess(const Scoresheet& sheet, Level level, std::uint64_t seed,
                                const common::StopFlag& stop)
{
    if (level == Level::Hard)
        return disguisedBestGuess(sheet, seed, stop);
    if (sheet.standing() != Standing::Guessing || !hasCandidate(sheet))
        return std::nullopt;
    return plausibleGuess(sheet, level == Level::Easy ? recentAndOuts(sheet) : sheet, seed);
}

} // namespace core::baseball
