#include "ui/puzzle/Records.h"

#include "core/puzzle/Averages.h"
#include "core/puzzle/Game.h"

namespace ui::puzzle {

Records Records::load(core::common::GameStore& store, const std::string& size, int recentCount)
{
    Records records;
    for (const auto& game : store.finished(filter(size), 1, core::common::GameOrder::Fastest))
        records.best = game.durationMs;
    for (const auto& game : store.finished(filter(size), recentCount))
        records.recent.push_back(game.durationMs);
    return records;
}

core::common::GameFilter Records::filter(const std::string& size)
{
    return {.game = core::puzzle::kGameKey,
            .opponent = size,
            .result = core::common::Result::Won,
            .assisted = false};
}

std::optional<std::int64_t> Records::averageOf(std::size_t count) const
{
    return core::puzzle::averageOf(count, recent);
}

} // namespace ui::puzzle
