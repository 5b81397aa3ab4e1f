#include "core/common/Text.h"
#include "core/omok/Notation.h"
#include "tools/omok-tuner/Knobs.h"
#include "tools/omok-tuner/MatchScore.h"
#include "tools/omok-tuner/Reports.h"
#include "tools/omok-tuner/Training.h"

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
  match     Prints the score against a player that differs by --weights-b FILE, --knobs-b LIST
            or --nodes-b N.
  tune      Prints a score for each knob in which --knobs and --knobs-b differ.
  openings  Prints --games even openings.
      --games N (1000)  --nodes N (5000) or --ms N  --rule R (freestyle)  --size N (15)
      --weights FILE  --seed N (1)
      --knobs NAME=N,...  changes to Strategy.h; the word "levels" is the search of levels 3 to 7
      --gain N            ends a match once a sequential test confirms or refutes a lead of N Elo
      --margin N (200)    how uneven an opening may be, in score points
      --detours N (30)    percentage of moves that also explore a worse one
      --episodes FILE     where to append the games
  train     Fits the network to the episode FILEs.
      --output FILE  --weights FILE (start from these)  --epochs N (6)
      --rule renju        lets the colours' weights differ
      --rate N (60)       peak learning rate, in 1/10000
      --look-ahead N (80) percentage of a target that comes from later in the game
      --policy N (25)     percentage by which the policy's loss counts
  calibrate Prints how often the episode FILEs' winning chances came true.
  wins      Prints the forced wins in the episode FILEs that --nodes N (5000000) prove.
)";

class Arguments {
public:
    explicit Arguments(std::span<char*> words)
    {
        for (std::size_t index = 0; index < words.size(); ++index) {
            const std::string word = words[index];
            if (!word.starts_with("--"))
                m_files.push_back(word);
            else if (kUsage.find(word + " ") == std::string_view::npos)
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

omok::Rule ruleOf(const Arguments& arguments)
{
    const auto rule = omok::parseRule(arguments.text("rule", "freestyle"));
    if (!rule)
        throw std::runtime_error("unknown rule");
    return *rule;
}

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
            network = std::make_unique<engine::Network>(readWeights(path), ruleOf(arguments));
        player.strategy.network = network.get();
    }

    std::unique_ptr<engine::Network> network;
    Player player;
};

void runGames(const std::string& command, const Arguments& arguments)
{
    std::ofstream episodes;
    if (const std::string path = arguments.text("episodes"); !path.empty()) {
        episodes.exceptions(std::ios::failbit);
        episodes.open(path, std::ios::app);
    }
    const auto seed = static_cast<std::uint64_t>(arguments.number("seed", 1));
    SelfPlay games({{arguments.number("size", omok::Board::kDefaultSize), ruleOf(arguments)},
                    seed,
                    arguments.number("detours", episodes.is_open() ? 30 : 0),
                    episodes.is_open() ? &episodes : nullptr});
    const Contestant first(arguments, "");
    const Contestant second(arguments, "-b");
    KnobTrial knobs(first.player, second.player, seed);
    MatchScore score;
    const int gain = arguments.number("gain", 0);
    std::optional<bool> confirmed;

    const int perOpening = command == "tune" || command == "match" ? 2 : 1;
    for (int played = 0; played < arguments.number("games", 1000) && !confirmed;
         played += perOpening) {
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
            score.addPair(games.playPair(opening, first.player, second.player));
        if (gain > 0)
            confirmed = score.confirms(gain);
    }
    if (command == "tune")
        knobs.print(std::cout);
    if (command == "match")
        std::cout << score.describe() << '\n';
    if (gain > 0)
        std::cout << (!confirmed   ? "undecided"
                      : *confirmed ? "gain confirmed"
                                   : "gain refuted")
                  << '\n';
}

void runTraining(const Arguments& arguments)
{
    if (arguments.files().empty() || arguments.text("output").empty())
        throw std::runtime_error("train needs episode files and --output");
    const std::string start = arguments.text("weights");
    Trainer trainer({.epochs = arguments.number("epochs", 6),
                     .learningRate = static_cast<float>(arguments.number("rate", 60)) / 1e4F,
                     .policyShare = static_cast<float>(arguments.number("policy", 25)) / 100,
                     .lookAhead = arguments.number("look-ahead", 80) / 100.0,
                     .symmetric = ruleOf(arguments) != omok::Rule::Renju,
                     .start = start.empty() ? engine::Weights() : readWeights(start)});
    for (const std::string& path : arguments.files())
        readEpisodes(path, [&](const Episode& episode) { trainer.add(episode); });
    writeWeights(arguments.text("output"), trainer.train(std::cout));
}

/// The episodes that were played to a result.
std::vector<Episode> readGames(const Arguments& arguments)
{
    std::vector<Episode> games;
    for (const std::string& path : arguments.files()) {
        readEpisodes(path, [&](const Episode& episode) {
            if (episode.blackResult)
                games.push_back(episode);
        });
    }
    return games;
}

int run(std::span<char*> words)
{
    const std::string command = words.empty() ? "--help" : words.front();
    const Arguments arguments(words.subspan(words.empty() ? 0 : 1));
    if (command == "--help")
        std::cout << kUsage;
    else if (command == "--version")
        std::cout << "omok-tuner " NORIPAN_VERSION "\n";
    else if (command == "train")
        runTraining(arguments);
    else if (command == "calibrate")
        printCalibration(readGames(arguments), std::cout);
    else if (command == "wins")
        printWins(readGames(arguments), {0, arguments.number("nodes", 5'000'000)}, std::cout);
    else if (std::set<std::string>{"scorer", "play", "tune", "match", "openings"}.contains(command))
        runGames(command, arguments);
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
