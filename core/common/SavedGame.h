#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace core::common {

using Properties = std::map<std::string, std::string, std::less<>>;

std::string textOf(const Properties& properties, std::string_view key,
                   std::string_view fallback = {});

/// `fallback` stands in for a value that is absent or is not a number.
std::int64_t numberOf(const Properties& properties, std::string_view key,
                      std::int64_t fallback = 0);

/// How a game ended for the player at this computer. Void games count for nobody.
enum class Result { Unfinished, Won, Lost, Drawn, Void };

/// The stored spelling: "playing", "won", "lost", "drawn" or "void".
std::string_view resultName(Result result);
std::optional<Result> parseResult(std::string_view name);

/// Any game, finished or not. Options, seed and moves rebuild it through its rules; the other
/// fields are what the rules cannot know, or what lists and statistics need without replaying.
struct SavedGame {
    /// Both set by the store. An id of 0 has never been saved.
    std::int64_t id = 0;
    std::int64_t revision = 0;

    std::string game;
    /// The way of playing, such as "computer" or "lan". Each mode resumes separately.
    std::string mode;
    Properties options;
    std::uint64_t seed = 0;
    /// In the game's own notation.
    std::vector<std::string> moves;

    Result result = Result::Unfinished;
    /// Whom or what the game was played against: a level's key, a nickname, a puzzle's size.
    /// Statistics are grouped by mode and opponent.
    std::string opponent;
    /// The game's own measure: points, moves or guesses.
    std::int64_t score = 0;
    std::int64_t durationMs = 0;
    /// Played with help, so it sets no record.
    bool assisted = false;
    /// Anything else needed to resume or describe the game.
    Properties details;

    /// Milliseconds since 1970, set by the store.
    std::int64_t startedAt = 0;
    std::int64_t updatedAt = 0;

    bool finished() const { return result != Result::Unfinished; }
    bool operator==(const SavedGame&) const = default;
};

} // namespace core::common
