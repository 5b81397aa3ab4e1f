// Measures the number baseball players under several rules: guesses, losses and CPU time.

#include "core/baseball/Candidates.h"
#include "core/baseball/StoredGame.h"
#include "core/baseball/solver/Guesser.h"
#include "core/common/Text.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace core::baseball;

constexpr int kDefaultGames = 20;
/// Under the usual rules every level answers in microseconds, so it can play many more.
constexpr int kQuickGameFactor = 100;

void measure(const Rules& rules, Level level, int games)
{
    int guesses = 0;
    int longest = 0;
    int threeOuts = 0;
    std::clock_t slowest = 0;
    for (int game = 0; game < games; ++game) {
        core::common::Random random(game);
        const Code secret = drawSecret(rules, random);
        const std::uint64_t seed = random.next();
        Scoresheet sheet{rules, {}};
        while (sheet.standing() == Standing::Guessing) {
            const std::clock_t start = std::clock();
            const Code guess = chooseGuess(sheet, level, seed).value();
            slowest = std::max(slowest, std::clock() - start);
            sheet.clues.push_back({guess, score(secret, guess)});
        }
        guesses += sheet.innings();
        longest = std::max(longest, sheet.innings());
        threeOuts += sheet.standing() == Standing::ThreeOuts ? 1 : 0;
    }
    std::printf("%s\t%s\t%d\t%.2f\t%d\t%d\t%.0f\n", variantKey(rules).c_str(),
                levelKey(level).c_str(), games, static_cast<double>(guesses) / games, longest,
                threeOuts, 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string argument = argc > 1 ? argv[1] : std::to_string(kDefaultGames);
    const int games = core::common::parseInteger(argument).value_or(0);
    if (argc > 2 || games < 1 || games > 1'000'000) {
        std::puts(argument == "--version" ? "bench-baseball " NORIPAN_VERSION
                                          : "Usage: bench-baseball [GAMES]");
        return argument == "--version" || argument == "--help" ? 0 : 2;
    }
    std::puts("rules\tlevel\tgames\tmean\tlongest\tthree outs\tslowest guess (ms)");
    for (const int length : {3, 4}) {
        for (const Level level : {Level::Easy, Level::Normal, Level::Hard}) {
            measure({.length = length, .guessLimit = kNoGuessLimit}, level,
                    games * kQuickGameFactor);
        }
    }
    for (const char* variant : {"3n", "4n", "3r", "4r", "5", "6", "6r", "8", "10"}) {
        Rules rules = parseVariant(variant).value();
        rules.guessLimit = kNoGuessLimit;
        measure(rules, Level::Hard, games);
    }
    return 0;
}
