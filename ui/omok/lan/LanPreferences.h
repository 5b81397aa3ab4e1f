#pragma once

#include "network/Endpoint.h"
#include "network/TableOptions.h"
#include "ui/kit/Preferences.h"

#include <QStringList>

#include <array>

namespace ui::omok {

inline constexpr const char* kNicknamePreference = "omok/lan/nickname";
inline constexpr const char* kClockPreference = "omok/lan/clock";
inline constexpr const char* kHintsPreference = "omok/lan/hints";
inline constexpr const char* kRecentHostsPreference = "omok/lan/recent";

inline constexpr std::array<network::TimeControl, 6> kOfferedClocks{
    {{0, 0}, {60, 2}, {180, 3}, {300, 5}, {600, 10}, {1200, 30}}};

/// What this player's table is set to when they host.
network::TableOptions preferredTable(const kit::Preferences& preferences);

/// The latest first.
QStringList recentHosts(const kit::Preferences& preferences);
void rememberHost(kit::Preferences& preferences, const network::Endpoint& host);

} // namespace ui::omok
