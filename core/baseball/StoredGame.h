#pragma once

#include "core/baseball/Game.h"
#include "core/common/SavedGame.h"

#include <optional>
#include <string>
#include <string_view>

namespace core::baseball {

inline constexpr const char* kGameKey = "baseball";

/// "solo", "reverse" or "duel".
std::string modeKey(Mode mode);
std::optional<Mode> parseMode(std::string_view key);

/// "easy", "normal" or "hard".
std::string levelKey(Level level);
std::optional<Level> parseLevel(std::string_view key);

/// The rules that make guess counts comparable: the length, then `n` if there is no zero and `r`
/// if digits may repeat, as in "3" or "4nr".
std::string variantKey(const Rules& rules);
std::optional<Rules> parseVariant(std::string_view key);

common::Properties formatOptions(const Options& options);
/// Absent options take their defaults. Empty if one is unreadable or they cannot be played.
std::optional<Options> parseOptions(Mode mode, const common::Properties& properties);

/// Writes all that the rules know into `saved`, and leaves its other fields alone.
void storeGame(const Game& game, common::SavedGame& saved);
/// Empty unless the options are valid and every move is legal.
std::optional<Game> restoreGame(const common::SavedGame& saved);

} // namespace core::baseball
