#pragma once

#include "ui/kit/Services.h"

namespace ui::shell {

constexpr auto kLanguageKey = "look/language";
constexpr auto kThemeKey = "look/theme";
constexpr auto kTextSizeKey = "look/textSize";
constexpr auto kMotionKey = "look/motion";
constexpr auto kEffectsKey = "sound/effects";
constexpr auto kMusicKey = "sound/music";

constexpr int kDefaultEffectsVolume = 80;
constexpr int kDefaultMusicVolume = 50;

/// Puts the settings into force, and keeps them so while `owner` lives. `language`, if not empty,
/// holds until the player chooses one.
void followSettings(kit::Services& services, const QString& language, QObject* owner);

} // namespace ui::shell
