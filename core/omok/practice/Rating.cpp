#include "core/omok/practice/Rating.h"

#include "core/common/Text.h"
#include "core/omok/StoredGame.h"
#include "core/omok/engine/Levels.h"

#include <algorithm>
#include <cmath>

namespace core::omok::practice {
namespace {

constexpr const char* kRatingKey = "rating";
constexpr int kLeastRating = 100;
constexpr int kGamesReadAtOnce = 16;
constexpr double kFirstStep = 240;
constexpr double kSettledStep = 40;
constexpr double kGamesToHalveStep = 3;

double pointsFor(common::Result result)
{
    if (result == common::Result::Drawn)
        return 0.5;
    return result == common::Result::Won ? 1.0 : 0.0;
}

} // namespace

common::GameFilter ratedGames()
{
    return {.game = kGameKey, .mode = kComputerMode, .assisted = false};
}

std::optional<int> storedRating(const common::SavedGame& saved)
{
    return common::parseInteger(common::textOf(saved.details, kRatingKey));
}

int currentRating(common::GameStore& store)
{
    // A damaged game is kept as void, and has no rating.
    for (int offset = 0;; offset += kGamesReadAtOnce) {
        const auto games =
            store.finished(ratedGames(), kGamesReadAtOnce, common::GameOrder::Newest, offset);
        if (games.empty())
            return engine::levelRating(engine::kLowestLevel);
        for (const common::SavedGame& saved : games) {
            if (const std::optional<int> rating = storedRating(saved))
                return *rating;
        }
    }
}

void rateGame(common::SavedGame& saved, common::GameStore& store)
{
    const int level = common::parseInteger(saved.opponent).value_or(0);
    if (saved.mode != kComputerMode || saved.assisted || !saved.finished() ||
        level < engine::kLowestLevel || level > engine::kTopLevel)
        return;
    saved.details[kRatingKey] = std::to_string(
        ratingAfter(currentRating(store), store.tally(ratedGames()).games(), level, saved.result));
}

int ratingAfter(int rating, int gamesRated, int level, common::Result result)
{
    const double gap = static_cast<double>(engine::levelRating(level)) - rating;
    const double expected = 1.0 / (1.0 + std::pow(10.0, gap / 400.0));
    const double step = std::max(kSettledStep, kFirstStep / (1.0 + gamesRated / kGamesToHalveStep));
    const auto change = static_cast<int>(std::lround(step * (pointsFor(result) - expected)));
    return std::max(kLeastRating, rating + change);
}

int suggestedLevel(int rating)
{
    // A third of the way to the next level is enough to try it.
    int level = engine::kLowestLevel;
    while (level < engine::kTopLevel &&
           rating >= (2 * engine::levelRating(level) + engine::levelRating(level + 1)) / 3)
        ++level;
    return level;
}

} // namespace core::omok::practice
