#include "core/common/Text.h"
#include "core/omok/Notation.h"
#include "tools/omok-tuner/Knobs.h"
#include "tools/omok-tuner/Training.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>

namespace tuner {
namespace {

constexpr std::string_view kUsage = R"(Usage: omok-tuner COMMAND [--OPTION VALUE]... [FILE]...
Trains and tunes the omok engine on its own games.

  scorer    Games of the pattern scorer, for a first network (train with --look-ahead 90).
  play      Self-play, to learn from.
  tune      Self-play that also tunes the search's knobs, and prints them.
  match     Plays against --weights-b, --knobs-b and --nodes-b, and prints the score.
  openings  Prints --games even openings.
      --games N (1000)  --nodes N (5000) or --ms N  --rule R (freestyle)  --size N (15)
      --weights FILE  --knobs NAME=N,...  --seed N (1)
      --margin N (200)    how uneven an opening may be, in score points
      --detours N (30)    percentage of moves that also explore a worse one
      --episodes FILE     where to append the games
  train     Fits the network to the episode FILEs.
      --output FILE  --weights FILE (start from these)  --epochs N (6)
      --rate N (60)       peak learning rate, in 1/10000
      --look-ahead N (60) percentage of a target that comes from later in the game
      --policy N (25)     percentage by which the policy's loss counts
)";

class Arguments {
public:
    explicit Arguments(std::span<char*> words)
    {
        for (std::size_t index = 0; index < words.size(); ++index) {
            const std::string word = words[index];
            if (!word.starts_with("--"))
                m_files.push_back(word);
            else if (kUsage.find(word + " ") == std::string_view::npos && !word.ends_with("-b"))
                throw std::runtime_error("unknown option " + word);
            else if (++index == words.size())
                throw std::runtime_error(word + " needs a value");
            else
                m_options[word.substr(2)] = words[index];
        }
    }

    const std::vector<std::string>& files() const { return m_files; }

    std::string text(const std::string& name, const std::string& fallback = {}) const
    {
        const auto found = m_options.find(name);
        return found == m_options.end() ? fallback : found->second;
    }

    int number(const std::string& name, int fallback) const
    {
        const auto value = core::common::parseInteger(text(name, std::to_string(fallback)));
        if (!value || *value < 0)
            throw std::runtime_error("--" + name + " must be a whole number");
        return *value;
    }

private:
    std::map<std::string, std::string> m_options;
    std::vector<std::string> m_files;
};

/// A player with the network that it points to. Options ending in `suffix` override the plain ones.
struct Contestant {
    Contestant(const Arguments& arguments, const std::string& suffix)
    {
        const int milliseconds = arguments.number("ms", 0);
        const int nodes = arguments.number("nodes", milliseconds > 0 ? 0 : 5000);
        player.limits = {milliseconds, arguments.number("nodes" + suffix, nodes)};
        applyKnobs(arguments.text("knobs"), player.strategy);
        applyKnobs(arguments.text("knobs" + suffix), player.strategy);
        const std::string path = arguments.text("weights" + suffix, arguments.text("weights"));
        if (!path.empty())
            network = std::make_unique<engine::Network>(readWeights(path));
        player.strategy.network = network.get();
    }

    std::unique_ptr<engine::Network> network;
    Player player;
};

void printScore(const std::vector<double>& pairPoints)
{
    const auto pairs = static_cast<double>(pairPoints.size());
    double share = 0;
    double variance = 0;
    for (const double points : pairPoints)
        share += points / 2 / pairs;
    for (const double points : pairPoints)
        variance += std::pow(points / 2 - share, 2) / (pairs * pairs);
    const auto elo = [](double score) {
        score = std::clamp(score, 0.001, 0.999);
        return std::lround(400 * std::log10(score / (1 - score)));
    };
    const double margin = 1.96 * std::sqrt(variance);
    std::cout << "score " << share << " in " << 2 * pairs << " games, Elo " << elo(share) << " ["
              << elo(share - margin) << ", " << elo(share + margin) << "]\n";
}

void runGames(const std::string& command, const Arguments& arguments)
{
    const auto rule = omok::parseRule(arguments.text("rule", "freestyle"));
    if (!rule)
        throw std::runtime_error("unknown rule");
    std::ofstream episodes;
    if (const std::string path = arguments.text("episodes"); !path.empty()) {
        episodes.exceptions(std::ios::failbit);
        episodes.open(path, std::ios::app);
    }
    const auto seed = static_cast<std::uint64_t>(arguments.number("seed", 1));
    SelfPlay games({{arguments.number("size", omok::Board::kDefaultSize), *rule},
                    seed,
                    arguments.number("detours", episodes.is_open() ? 30 : 0),
                    episodes.is_open() ? &episodes : nullptr});
    const Contestant first(arguments, "");
    const Contestant second(arguments, "-b");
    KnobTuner knobs(first.player, seed);
    std::vector<double> pairPoints;

    const int perOpening = command == "tune" || command == "match" ? 2 : 1;
    for (int played = 0; played < arguments.number("games", 1000); played += perOpening) {
        if (command == "scorer") {
            games.playScorerGame();
            continue;
        }
        const omok::Game opening = games.findOpening(first.player, arguments.number("margin", 200));
        if (command == "openings")
            std::cout << toText(opening.moves()) << std::endl;
        else if (command == "play")
            games.playGame(opening, first.player, first.player);
        else if (command == "tune")
            knobs.playPair(games, opening);
        else
            pairPoints.push_back(games.playPair(opening, first.player, second.player));
    }
    if (command == "tune")
        std::cout << describeKnobs(knobs.strategy()) << '\n';
    if (command == "match")
        printScore(pairPoints);
}

void runTraining(const Arguments& arguments)
{
    if (arguments.files().empty() || arguments.text("output").empty())
        throw std::runtime_error("train needs episode files and --output");
    SampleSet training;
    SampleSet heldOut;
    const double lookAhead = arguments.number("look-ahead", 60) / 100.0;
    for (const std::string& path : arguments.files()) {
        // The tail of each file, so that a game and its detours stay on one side.
        const std::vector<Episode> episodes = readEpisodes(path);
        for (std::size_t index = 0; index < episodes.size(); ++index)
            (index < episodes.size() * 97 / 100 ? training : heldOut)
                .add(episodes[index], lookAhead);
    }
    std::cout << training.samples.size() << " positions" << std::endl;

    TrainingSettings settings{arguments.number("epochs", 6), arguments.number("rate", 60) / 1e4F,
                              arguments.number("policy", 25) / 100.0F, std::nullopt};
    if (const std::string path = arguments.text("weights"); !path.empty())
        settings.start = readWeights(path);
    writeWeights(arguments.text("output"), train(training, heldOut, settings));
}

int run(std::span<char*> words)
{
    const std::string command = words.empty() ? "--help" : words.front();
    if (command == "--help")
        std::cout << kUsage;
    else if (command == "--version")
        std::cout << "omok-tuner " NORIPAN_VERSION "\n";
    else if (command == "train")
        runTraining(Arguments(words.subspan(1)));
    else if (std::set<std::string>{"scorer", "play", "tune", "match", "openings"}.contains(command))
        runGames(command, Arguments(words.subspan(1)));
    else
        throw std::runtime_error("unknown command " + command + "; see --help");
    return 0;
}

} // namespace
} // namespace tuner

int main(int argc, char* argv[])
{
    try {
        return tuner::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "omok-tuner: " << error.what() << '\n';
        return 2;
    }
}
