#pragma once

#include "ui/kit/GameModule.h"

// Illustrations for home and the guide. Their answers come from the rules.
namespace ui::baseball {

/// A scoreboard of three-digit `guesses` at `secret`, which heads it if `showSecret`.
kit::Illustration inningsPicture(const QString& secret, const QStringList& guesses,
                                 bool showSecret);

/// The memo pad after `marks`, in Memo's own notation.
kit::Illustration memoPicture(const std::string& marks);

} // namespace ui::baseball
