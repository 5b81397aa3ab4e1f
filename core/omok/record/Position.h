#pragma once

#include "core/omok/record/ReadError.h"
#include "core/omok/record/Record.h"

#include <optional>

// A record is freer than a Game: stones may be set up between moves, either side may pass at will,
// and a renju game may end with Black's foul, which loses.

namespace core::omok::record {

/// How things stand at one node of a record.
struct Position {
    Board board;
    Stone sideToMove = Stone::Black;
    /// The moves from the root, passes included.
    int moveNumber = 0;
    /// Set once a move has made five or a foul.
    Stone winner = Stone::None;
    Foul foul = Foul::None;

    bool isOver() const { return winner != Stone::None || board.isFull(); }
    /// A game that starts here, for the engine. It does not know that the position isOver().
    Game toGame(Rule rule) const;
};

struct Fault {
    Problem problem = Problem::OffBoard;
    NodeId node = GameTree::kRoot;
    /// 0 for a set-up stone.
    int moveNumber = 0;
    Point point;

    /// With no line.
    ReadError toError() const;
};

/// The first move or set-up stone, in any variation, that cannot be played under `rule`.
std::optional<Fault> findFault(const Record& record, Rule rule);

/// The rule that the record names; failing that, a rule under which it is legal and ends as it
/// seems to. Every record that readRecords() returns is free of faults under it.
Rule playingRule(const Record& record);

/// Moves `position` on from a node's parent to the node, which has no fault. The root follows an
/// empty board.
void advance(Position& position, const GameTree& tree, NodeId node, Rule rule);

Position positionAt(const Record& record, NodeId node, Rule rule);

} // namespace core::omok::record
