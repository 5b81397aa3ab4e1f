#include "ui/gostop/PlayOptions.h"

#include "core/gostop/StoredGame.h"
#include "ui/kit/Preferences.h"

namespace ui::gostop {

namespace {

core::common::Properties houseRulesOf(const Rules& rules)
{
    core::common::Properties properties = toProperties(rules);
    properties.erase("players");
    return properties;
}

QString rulePreference(const std::string& key)
{
    return PlayOptions::kRulePrefix + QString::fromStdString(key);
}

} // namespace

PlayOptions PlayOptions::chosenIn(const kit::Preferences& preferences)
{
    PlayOptions options;
    const std::string mode = preferences.text(kModeKey).toStdString();
    if (mode == kThreeMode || mode == kSharedMode)
        options.mode = mode;
    options.level = parseLevel(preferences.text(kLevelKey).toStdString()).value_or(options.level);

    core::common::Properties understood;
    for (const auto& rule : houseRulesOf({})) {
        const std::string value = preferences.text(rulePreference(rule.first)).toStdString();
        if (rulesFrom({{rule.first, value}}))
            understood[rule.first] = value;
    }
    options.rules = rulesFrom(understood).value_or(Rules());
    options.rules.players = options.mode == kThreeMode ? 3 : 2;
    return options;
}

void PlayOptions::chooseRules(kit::Preferences& preferences, const Rules& rules)
{
    for (const auto& [key, value] : houseRulesOf(rules))
        preferences.set(rulePreference(key), QString::fromStdString(value));
}

std::string PlayOptions::opponent() const
{
    return mode == kSharedMode ? std::string() : std::string(levelKey(level));
}

PerSeat<QString> SeatNames::of(const std::string& mode)
{
    if (mode == kSharedMode)
        return {{tr("Player 1"), tr("Player 2")}};
    if (mode == kThreeMode)
        return {{tr("You"), tr("Computer 1"), tr("Computer 2")}};
    return {{tr("You"), tr("Computer")}};
}

} // namespace ui::gostop
