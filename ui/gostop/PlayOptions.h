#pragma once

#include "core/gostop/player/Player.h"
#include "ui/gostop/table/Words.h"

#include <string>

namespace ui::kit {
class Preferences;
}

namespace ui::gostop {

// The modes that deals are stored under.
constexpr const char* kMatgoMode = "matgo";
constexpr const char* kThreeMode = "three";
/// Two people at one screen.
constexpr const char* kSharedMode = "shared";
constexpr const char* kLessonMode = "lesson";

/// How the next deal is to be played.
struct PlayOptions {
    static constexpr const char* kModeKey = "gostop/mode";
    static constexpr const char* kLevelKey = "gostop/level";
    /// Followed by a key of toProperties().
    static constexpr const char* kRulePrefix = "gostop/rules/";

    std::string mode = kMatgoMode;
    Level level = Level::Normal;
    Rules rules;

    /// Anything that is not understood takes its default.
    static PlayOptions chosenIn(const kit::Preferences& preferences);
    static void chooseRules(kit::Preferences& preferences, const Rules& rules);

    /// SavedGame::opponent.
    std::string opponent() const;
};

/// What each seat is called at a table of this mode.
struct SeatNames {
    Q_DECLARE_TR_FUNCTIONS(ui::gostop::SeatNames)

public:
    static PerSeat<QString> of(const std::string& mode);
};

} // namespace ui::gostop
