#include "core/baseball/solver/Estimator.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace core::baseball {

namespace {

constexpr int kSampleSize = 4096;
constexpr int kScoringBudget = 12'000'000;
/// Up to this many legal guesses, all are tried when the budget allows.
constexpr int kMaxListedGuesses = 160'000;
constexpr int kMaxDrawnGuesses = 12'000;
constexpr double kCostScale = 1024;
/// The share of the most information an answer could carry that a good guess really gets.
/// With it the estimates for three and four digits are within 0.03 of the proved means.
constexpr double kAnswerEfficiency = 0.87;

int possibleAnswers(const Rules& rules)
{
    int count = 0;
    for (int strikes = 0; strikes <= rules.length; ++strikes) {
        for (int balls = 0; strikes + balls <= rules.length; ++balls)
            count += rules.allows({strikes, balls}) ? 1 : 0;
    }
    return count;
}

/// `code` with a few places redrawn. Such near misses tell candidates apart best.
Code nearMiss(const Code& code, const Rules& rules, common::Random& random)
{
    std::array<int, kMaxLength> digits{};
    for (int place = 0; place < rules.length; ++place)
        digits[place] = code.digit(place);
    for (int edits = 1 + random.below(rules.length); edits > 0; --edits) {
        const int place = random.below(rules.length);
        const int digit = rules.firstDigit() + random.below(rules.digitCount());
        if (!rules.repeats) {
            const int displaced = digits[place];
            std::replace(digits.begin(), digits.begin() + rules.length, digit, displaced);
        }
        digits[place] = digit;
    }
    Code result;
    for (int place = 0; place < rules.length; ++place)
        result = result.appended(digits[place]);
    return result;
}

} // namespace

Estimator::Estimator(const Scoresheet& sheet)
    : m_rules(sheet.rules), m_allowance(sheet.allowance()), m_groupCosts{0}
{
    common::Random random(0);
    m_sample = sampleCandidates(sheet, kSampleSize, random);
    const int sampled = static_cast<int>(m_sample.codes.size());
    const double information = kAnswerEfficiency * std::log(possibleAnswers(m_rules));
    for (int members = 1; members <= sampled; ++members) {
        const double size = static_cast<double>(members) * m_sample.total / sampled;
        const double mean = 1.5 - 0.5 / size + std::log(size) / information;
        m_groupCosts.push_back(std::llround(kCostScale * members * mean));
    }
}

Prospect Estimator::prospectOf(const Code& guess) const
{
    const Rating rating = rate(guess);
    const auto sampled = static_cast<double>(m_sample.codes.size());
    return {1 + rating.guesses / kCostScale / sampled, rating.losses / sampled};
}

Code Estimator::bestGuess(const common::StopFlag& stop) const
{
    Code best = firstCandidate();
    Rating lowest = rate(best);
    for (const Code& guess : guessesWorthTrying()) {
        if (stop.stopRequested())
            break;
        const Rating rating = rate(guess);
        if (!rating.isUseless &&
            std::tie(rating.losses, rating.guesses) < std::tie(lowest.losses, lowest.guesses)) {
            best = guess;
            lowest = rating;
        }
    }
    return best;
}

Estimator::Rating Estimator::rate(const Code& guess) const
{
    std::array<int, kFeedbackCount> sizes{};
    unsigned digitsIfOut = 0;
    for (const Code& secret : m_sample.codes) {
        const int answer = score(secret, guess).index();
        ++sizes[answer];
        digitsIfOut |= answer == 0 ? secret.digitSet() : 0U;
    }
    Rating rating;
    const int win = m_rules.allStrikes().index();
    for (int answer = 0; answer < win; ++answer) {
        if (const int size = sizes[answer]; size > 0) {
            rating.guesses += m_groupCosts[size];
            rating.losses += lossesIn(size, answer == 0, digitsIfOut);
            rating.isUseless = size == std::ssize(m_sample.codes);
        }
    }
    return rating;
}

/// How many of a group are sure to be lost. `digits` are those that an out would leave possible.
int Estimator::lossesIn(int size, bool out, unsigned digits) const
{
    const Allowance left = m_allowance.afterMiss(out);
    if (left.isSpent())
        return size;
    if (left.guesses == 1)
        return size - 1;
    if (!out)
        return 0;
    // The outs still allowed must leave too few untried digits to make a secret from.
    const int untried = std::popcount(digits) - left.outs * m_rules.length;
    const int fewestDifferent = m_rules.repeats ? 1 : m_rules.length;
    return std::clamp(untried - fewestDifferent + 1, 0, size);
}

std::vector<Code> Estimator::guessesWorthTrying() const
{
    const int sampled = static_cast<int>(m_sample.codes.size());
    const int affordable = kScoringBudget / (sampled + m_rules.allStrikes().index());
    if (m_rules.secretCount() <= std::min(affordable, kMaxListedGuesses))
        return listCandidates({m_rules, {}});
    common::Random random(1);
    const int wanted = std::min(affordable, kMaxDrawnGuesses);
    std::vector<Code> guesses = m_sample.codes;
    random.shuffle(guesses);
    guesses.resize(std::min(sampled, wanted / 2));
    while (std::ssize(guesses) < wanted)
        guesses.push_back(nearMiss(m_sample.codes[random.below(sampled)], m_rules, random));
    return guesses;
}

} // namespace core::baseball
