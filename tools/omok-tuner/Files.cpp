#include "tools/omok-tuner/Files.h"

#include "core/common/Text.h"
#include "core/omok/Notation.h"

#include <fstream>
#include <stdexcept>

namespace tuner {
namespace {

using core::common::parseInteger;

/// The items of each line that has any, without comments.
template <typename Visit>
void forEachLine(const std::string& path, Visit visit)
{
    std::ifstream file(path);
    if (!file)
        throw std::runtime_error("cannot read " + path);
    int number = 0;
    for (std::string line; std::getline(file, line);) {
        ++number;
        const auto items = core::common::splitItems(line.substr(0, line.find("//")));
        if (!items.empty() && !visit(items))
            throw std::runtime_error(path + ": line " + std::to_string(number) + " is damaged");
    }
}

std::optional<Episode> parseEpisode(const std::vector<std::string>& items)
{
    constexpr std::size_t kHeadItems = 3;
    if (items.size() <= kHeadItems)
        return std::nullopt;
    const auto rule = omok::parseRule(items[0]);
    const int size = parseInteger(items[1]).value_or(0);
    if (!rule || !omok::Board::isValidSize(size))
        return std::nullopt;

    omok::Game game({size, *rule});
    Episode episode;
    if (const auto halfPoints = parseInteger(items[2]))
        episode.blackResult = *halfPoints / 2.0;
    for (std::size_t index = kHeadItems; index < items.size(); ++index) {
        const std::vector<std::string> parts = core::common::split(items[index], '=');
        const auto move = omok::parseMove(parts.front(), size);
        if (parts.size() > 1 && episode.moves.empty())
            episode.start = game;
        if (!move || game.play(*move) != omok::Refusal::None)
            return std::nullopt;
        if (parts.size() > 1) {
            episode.moves.push_back(*move);
            episode.scores.push_back(parseInteger(parts.back()).value_or(0));
        }
    }
    return episode;
}

} // namespace

std::string formatEpisode(const Episode& episode)
{
    std::vector<std::string> items{
        std::string(toText(episode.start.rule())), std::to_string(episode.start.board().size()),
        episode.blackResult ? std::to_string(static_cast<int>(2 * *episode.blackResult)) : "*",
        toText(episode.start.moves())};
    for (std::size_t index = 0; index < episode.moves.size(); ++index)
        items.push_back(toText(episode.moves[index]) + "=" + std::to_string(episode.scores[index]));
    return core::common::join(items, " ");
}

std::vector<Episode> readEpisodes(const std::string& path)
{
    std::vector<Episode> episodes;
    forEachLine(path, [&](const std::vector<std::string>& items) {
        std::optional<Episode> episode = parseEpisode(items);
        if (episode)
            episodes.push_back(std::move(*episode));
        return episode.has_value();
    });
    return episodes;
}

engine::Weights readWeights(const std::string& path)
{
    engine::Weights weights{};
    std::size_t count = 0;
    forEachLine(path, [&](const std::vector<std::string>& items) {
        for (const std::string& item : items) {
            const auto weight = parseInteger<std::int16_t>(item);
            if (!weight || count == weights.size())
                return false;
            weights[count++] = *weight;
        }
        return true;
    });
    if (count != weights.size())
        throw std::runtime_error(path + " holds too few weights");
    return weights;
}

void writeWeights(const std::string& path, const engine::Weights& weights)
{
    constexpr std::size_t kPerLine = 16;
    std::ofstream file(path);
    file << "// Written by `omok-tuner train`, in the layout of core/omok/engine/Network.h.";
    for (std::size_t index = 0; index < weights.size(); ++index)
        file << (index % kPerLine == 0 ? "\n" : "") << weights[index] << ',';
    if (!(file << std::endl))
        throw std::runtime_error("cannot write " + path);
}

} // namespace tuner
