#pragma once

#include "core/common/GameStore.h"

#include <QString>

// Figures as the language in force writes them.
namespace ui::kit {

QString formatNumber(double value, int places = 0);

/// "67%", or a dash before the first game.
QString formatWinRate(const core::common::Tally& tally);

/// "1:42", or "1:02:03" from an hour up; "0:48.2" with tenths.
QString formatDuration(qint64 milliseconds, bool tenths = false);

/// "Mar 4", for a time in milliseconds since the epoch.
QString formatDay(qint64 time);

} // namespace ui::kit
