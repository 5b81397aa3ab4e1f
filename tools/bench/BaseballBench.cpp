// Measures the number baseball players under several rules: guesses, losses and CPU time.

#include "core/baseball/Candidates.h"
#include "core/baseball/StoredGame.h"
#include "core/baseball/solver/Guesser.h"
#include "core/common/Text.h"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>

namespace {

using namespace core::baseball;

constexpr int kDefaultSample = 20;
/// Up to this many secrets, all are played.
constexpr int kMostPlayedInFull = 10'000;

struct Figures {
    int guesses = 0;
    int longest = 0;
    int threeOuts = 0;
    std::clock_t slowest = 0;
};

/// Plays all `secrets` at once, so that each position is thought about only once.
void playOut(Scoresheet& sheet, const std::vector<Code>& secrets, Level level, Figures& figures)
{
    if (sheet.standing() != Standing::Guessing) {
        const auto games = static_cast<int>(secrets.size());
        figures.guesses += games * sheet.innings();
        figures.longest = std::max(figures.longest, sheet.innings());
        figures.threeOuts += sheet.standing() == Standing::ThreeOuts ? games : 0;
        return;
    }
    const std::clock_t start = std::clock();
    const Code guess = chooseGuess(sheet, level, 0).value();
    figures.slowest = std::max(figures.slowest, std::clock() - start);
    std::map<int, std::vector<Code>> groups;
    for (const Code& secret : secrets)
        groups[score(secret, guess).index()].push_back(secret);
    for (const auto& [answer, group] : groups) {
        sheet.clues.push_back({guess, score(group.front(), guess)});
        playOut(sheet, group, level, figures);
        sheet.clues.pop_back();
    }
}

void measure(const char* variant, Level level, int sample)
{
    Scoresheet sheet{parseVariant(variant).value(), {}};
    sheet.rules.guessLimit = kNoGuessLimit;
    core::common::Random random(0);
    const int games = sheet.rules.secretCount() <= kMostPlayedInFull ? kMostPlayedInFull : sample;
    const std::vector<Code> secrets = sampleCandidates(sheet, games, random).codes;
    Figures figures;
    playOut(sheet, secrets, level, figures);
    std::printf("%s\t%s\t%zu\t%.3f\t%d\t%d\t%.0f\n", variant, levelKey(level).c_str(),
                secrets.size(), figures.guesses / static_cast<double>(secrets.size()),
                figures.longest, figures.threeOuts,
                1000.0 * static_cast<double>(figures.slowest) / CLOCKS_PER_SEC);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[])
{
    const std::string argument = argc > 1 ? argv[1] : std::to_string(kDefaultSample);
    const int sample = core::common::parseInteger(argument).value_or(0);
    if (argc > 2 || sample < 1 || sample > 1'000'000) {
        std::puts(argument == "--version" ? "bench-baseball " NORIPAN_VERSION
                                          : "Usage: bench-baseball [SECRETS_TO_SAMPLE]");
        return argument == "--version" || argument == "--help" ? 0 : 2;
    }
    std::puts("rules\tlevel\tsecrets\tmean\tlongest\tthree outs\tslowest guess (ms)");
    for (const char* variant : {"3", "4"}) {
        for (const Level level : {Level::Easy, Level::Normal, Level::Hard})
            measure(variant, level, sample);
    }
    for (const char* variant : {"3n", "4n", "3r", "4r", "5", "6", "6r", "8", "10"})
        measure(variant, Level::Hard, sample);
    return 0;
}
