#pragma once

#include "app/cli/Command.h"
#include "core/omok/Game.h"

// What the omok commands read in the same way. Each function throws InputError for bad input.

namespace app::cli {

QCommandLineOption omokRuleOption();
QCommandLineOption omokSizeOption();

core::omok::Rule omokRule(const QCommandLineParser& parser);

/// From --rule and --size; the Korean rule on 15×15 unless they say otherwise.
core::omok::Options omokOptions(const QCommandLineParser& parser);

/// A list of points or moves, as typed.
std::vector<core::omok::Point> omokPoints(std::string_view field, int size);

} // namespace app::cli
