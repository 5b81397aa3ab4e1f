#include "core/baseball/StoredGame.h"

#include "core/common/Text.h"

#include <algorithm>
#include <array>

namespace core::baseball {

namespace {

constexpr std::array<std::string_view, 3> kModeKeys{"solo", "reverse", "duel"};
constexpr std::array<std::string_view, 3> kLevelKeys{"easy", "normal", "hard"};
constexpr std::array<std::string_view, 2> kSwitchKeys{"no", "yes"};
constexpr std::array<std::string_view, 2> kDigitKeys{"1-9", "0-9"};

template <typename Value, typename Keys>
std::string keyOf(const Keys& keys, Value value)
{
    return std::string(keys[static_cast<std::size_t>(value)]);
}

template <typename Value, typename Keys>
std::optional<Value> valueOf(const Keys& keys, std::string_view key)
{
    const auto found = std::find(keys.begin(), keys.end(), key);
    if (found == keys.end())
        return std::nullopt;
    return static_cast<Value>(found - keys.begin());
}

} // namespace

std::string modeKey(Mode mode)
{
    return keyOf(kModeKeys, mode);
}

std::optional<Mode> parseMode(std::string_view key)
{
    return valueOf<Mode>(kModeKeys, key);
}

std::string levelKey(Level level)
{
    return keyOf(kLevelKeys, level);
}

std::optional<Level> parseLevel(std::string_view key)
{
    return valueOf<Level>(kLevelKeys, key);
}

std::string variantKey(const Rules& rules)
{
    return std::to_string(rules.length) + (rules.useZero ? "" : "n") + (rules.repeats ? "r" : "");
}

std::optional<Rules> parseVariant(std::string_view key)
{
    Rules rules;
    rules.length = common::parseInteger(key.substr(0, key.find_first_of("nr"))).value_or(0);
    rules.useZero = key.find('n') == std::string_view::npos;
    rules.repeats = key.ends_with('r');
    return rules.isValid() && variantKey(rules) == key ? std::optional(rules) : std::nullopt;
}

common::Properties formatOptions(const Options& options)
{
    const Rules& rules = options.rules;
    return {{"length", std::to_string(rules.length)},
            {"digits", keyOf(kDigitKeys, rules.useZero)},
            {"repeats", keyOf(kSwitchKeys, rules.repeats)},
            {"guesses", std::to_string(rules.guessLimit)},
            {"threeOuts", keyOf(kSwitchKeys, rules.threeOutsLose)},
            {"level", levelKey(options.level)}};
}

std::optional<Options> parseOptions(Mode mode, const common::Properties& properties)
{
    common::Properties all = properties;
    all.merge(formatOptions({}));
    const auto length = common::parseInteger(all["length"]);
    const auto useZero = valueOf<bool>(kDigitKeys, all["digits"]);
    const auto repeats = valueOf<bool>(kSwitchKeys, all["repeats"]);
    const auto guessLimit = common::parseInteger(all["guesses"]);
    const auto threeOuts = valueOf<bool>(kSwitchKeys, all["threeOuts"]);
    const auto level = parseLevel(all["level"]);
    if (!length || !useZero || !repeats || !guessLimit || !threeOuts || !level)
        return std::nullopt;
    const Rules rules{*length, *useZero, *repeats, *guessLimit, *threeOuts};
    return rules.isValid() ? std::optional(Options{mode, rules, *level}) : std::nullopt;
}

void storeGame(const Game& game, common::SavedGame& saved)
{
    const Options& options = game.options();
    saved.game = kGameKey;
    saved.mode = modeKey(options.mode);
    saved.options = formatOptions(options);
    saved.seed = game.seed();
    saved.moves.clear();
    for (const Move& move : game.moves())
        saved.moves.push_back(formatMove(move));
    saved.result = game.result();
    saved.opponent =
        options.mode == Mode::Duel ? levelKey(options.level) : variantKey(options.rules);
    saved.score = game.mainSheet().innings();
}

std::optional<Game> restoreGame(const common::SavedGame& saved)
{
    const auto mode = parseMode(saved.mode);
    const auto options = mode ? parseOptions(*mode, saved.options) : std::nullopt;
    if (saved.game != kGameKey || !options)
        return std::nullopt;
    Game game(*options, saved.seed);
    for (const std::string& text : saved.moves) {
        const auto move = parseMove(text, options->rules);
        if (!move || game.play(*move) != Refusal::None)
            return std::nullopt;
    }
    return game;
}

} // namespace core::baseball
