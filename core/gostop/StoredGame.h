#pragma once

#include "core/common/SavedGame.h"
#include "core/gostop/Game.h"
#include "core/gostop/Series.h"

#include <optional>
#include <string_view>

namespace core::gostop {

/// The `game` of a stored deal.
constexpr std::string_view kGameKey = "gostop";

common::Properties toProperties(const Rules& rules);
/// A rule that is absent takes its default; a value that is not understood gives nothing.
std::optional<Rules> rulesFrom(const common::Properties& properties);

/// Writes what the rules know: game, options, seed, moves, and seat 0's result and net points.
void storeGame(const Game& game, common::SavedGame& saved);
/// Replays a stored deal. Gives nothing if an option is out of range or a move is illegal.
std::optional<Game> loadGame(const common::SavedGame& saved);

void storeSeries(const Series& series, common::Properties& details);
/// Values that are absent or out of range are read as those of a new series.
Series loadSeries(const common::Properties& details, int players);

} // namespace core::gostop
