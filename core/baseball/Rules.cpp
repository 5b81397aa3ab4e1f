#include "core/baseball/Rules.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace core::baseball {

namespace {

Refusal checkLength(std::size_t length, const Rules& rules)
{
    const auto wanted = static_cast<std::size_t>(rules.length);
    if (length == wanted)
        return Refusal::None;
    return length < wanted ? Refusal::TooShort : Refusal::TooLong;
}

} // namespace

bool Rules::isValid() const
{
    const bool limitIsValid = guessLimit == kNoGuessLimit ||
                              (guessLimit >= kMinGuessLimit && guessLimit <= kMaxGuessLimit);
    return limitIsValid && length >= kMinLength && length <= maxLength();
}

int Rules::secretCount() const
{
    int count = 1;
    for (int place = 0; place < length; ++place)
        count *= repeats ? digitCount() : digitCount() - place;
    return count;
}

Refusal Rules::check(const Code& code) const
{
    if (code.length() != length)
        return checkLength(static_cast<std::size_t>(code.length()), *this);
    if (!useZero && code.contains(0))
        return Refusal::ZeroNotInUse;
    if (!repeats && std::popcount(code.digitSet()) != length)
        return Refusal::RepeatedDigit;
    return Refusal::None;
}

bool Rules::allows(Feedback feedback) const
{
    if (feedback.strikes < 0 || feedback.balls < 0 || feedback.strikes > length ||
        feedback.balls > length - feedback.strikes) {
        return false;
    }
    const bool ballHasNowhereToGo = feedback.strikes == length - 1 && feedback.balls == 1;
    const int fewestShared = repeats ? 0 : 2 * length - digitCount();
    return !ballHasNowhereToGo && feedback.strikes + feedback.balls >= fewestShared;
}

ParsedCode parseCode(std::string_view digits, const Rules& rules)
{
    if (digits.find_first_not_of("0123456789") != std::string_view::npos)
        return {{}, Refusal::NotADigit};
    if (const Refusal refusal = checkLength(digits.size(), rules); refusal != Refusal::None)
        return {{}, refusal};
    Code code;
    for (const char character : digits) {
        if (!rules.repeats && code.contains(character - '0'))
            return {{}, Refusal::RepeatedDigit};
        code = code.appended(character - '0');
    }
    return {code, rules.check(code)};
}

bool meansGivingUp(std::string_view digits, const Rules& rules)
{
    return digits == std::string(static_cast<std::size_t>(rules.length), '0') &&
           parseCode(digits, rules).refusal != Refusal::None;
}

Code drawSecret(const Rules& rules, common::Random& random)
{
    std::vector<int> digits(static_cast<std::size_t>(rules.digitCount()));
    std::iota(digits.begin(), digits.end(), rules.firstDigit());
    Code secret;
    while (secret.length() < rules.length) {
        const auto drawn = digits.begin() + random.below(static_cast<int>(digits.size()));
        secret = secret.appended(*drawn);
        if (!rules.repeats)
            digits.erase(drawn);
    }
    return secret;
}

} // namespace core::baseball
