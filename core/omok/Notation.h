#pragma once

#include "core/omok/Game.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The lower-case words and point names used on the command line, on the wire and in stored games.
// The parsers accept any ASCII letter case; pass what people type through normalizeInput() first.

namespace core::omok {

/// "h8": a column letter (including i) and a row from the bottom; "pass" for kPass.
std::string toText(Point move);
std::string toText(std::span<const Point> moves, std::string_view separator = " ");
std::string_view toText(Rule rule);     ///< korean, renju, standard, freestyle
std::string_view toText(Stone stone);   ///< none, black, white
std::string_view toText(Foul foul);     ///< -, 6, 44, 33
std::string_view toText(Ending ending); ///< none, five, quick, full, resigned, time, ...

/// One point of a board of this size, or "pass".
std::optional<Point> parseMove(std::string_view text, int size = Board::kMaxSize);
std::optional<Rule> parseRule(std::string_view text);
std::optional<Stone> parseStone(std::string_view text);
std::optional<Ending> parseEnding(std::string_view text);

struct ParsedMoves {
    enum class Error { None, NotAPoint, OffBoard };

    std::vector<Point> moves; ///< On an error, the moves before the bad one.
    Error error = Error::None;
    std::string badItem;

    bool ok() const { return error == Error::None; }
};

/// Moves run together ("h8i9") or separated by white space and commas; "-" is an empty list.
/// Only the notation is checked, not the rules.
ParsedMoves parseMoves(std::string_view text, int size = Board::kMaxSize);

} // namespace core::omok
