#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace core::gostop {

/// Where the four cards of a month lie, seen by a player who holds at least one of them.
enum class MonthState : std::uint8_t {
    // Nothing on the table, so playing one is a discard.
    LoneCard,
    /// One in hand and one unseen; the other two have been captured.
    LastCard,
    OpenPair,
    /// The hand holds all that remain, so the discard comes back.
    SurePair,
    Triple,
    // One or more on the table, so playing one captures.
    OpenMatch,
    /// Two in hand, one on the table and one unseen.
    PairMatch,
    /// Two on the table and one unseen.
    DoubleMatch,
    /// Nobody else can take it (굳은자).
    SureMatch,
    Stack,
};

constexpr std::size_t kMonthStateCount = 10;

/// The rating of a play is the bias plus each factor times the worth of those cards of its month.
struct PlayWeights {
    float bias;
    float played;
    float taken;
    /// The dearest that stays in hand.
    float kept;
    /// The dearest that is still unseen.
    float unseen;
    /// Times the turns that the player has taken.
    float late;
};

/// The worth of capturing a card, on a scale where plain junk is about 1.
struct WorthWeights {
    float bright;
    float rainBright;
    float animal;
    float ribbon;
    float junk;
    /// For each bright already captured, while three can still be had.
    float ownBrights;
    float rivalBrights;
    /// For each point of a named set that is still open, by how many of its cards are captured.
    std::array<float, 3> ownSet;
    std::array<float, 3> rivalSet;
    /// For each point of an open set and each of its cards in hand.
    float heldSet;
    /// Once the next animal, ribbon or junk scores, or nearly does.
    float scoringAnimal;
    float scoringRibbon;
    float scoringJunk;
    /// For junk while the junk penalty looms.
    float neededJunk;
    /// For junk, by the share of a scoring pile already captured.
    float ownJunk;
};

/// Go is called when the sum of these, each times what it names, is positive.
struct GoWeights {
    float bias;
    float turnsLeft;
    float matchesInHand;
    float junkScores;
    float goCount;
    float score;
    /// How far past the threshold a good turn or two would take the best placed rival.
    float threat;
    float rivalScore;
};

/// Everything that the heuristic player can be tuned by.
struct Weights {
    WorthWeights worth;
    std::array<PlayWeights, kMonthStateCount> plays;
    float bomb;
    float pass;
    /// The rating of a bonus card while no rival has junk for it to steal.
    float idleBonus;
    GoWeights go;
};

/// The `normal` player: the table's usual advice, set down as numbers and not tuned.
constexpr Weights kNormalWeights{
    .worth = {.bright = 4,
              .rainBright = 2.5F,
              .animal = 1.5F,
              .ribbon = 1.5F,
              .junk = 1.5F,
              .ownBrights = 1,
              .rivalBrights = 1,
              .ownSet = {0.2F, 0.5F, 1.5F},
              .rivalSet = {0, 0.3F, 1.5F},
              .heldSet = 0,
              .scoringAnimal = 1,
              .scoringRibbon = 1,
              .scoringJunk = 0.5F,
              .neededJunk = 0.5F,
              .ownJunk = 0},
    .plays = {{
        {-4, -1, 0, 0, -0.5F, 0},
        {-4, -1, 0, 0, -0.5F, 0},
        {-3, -1, 0, 0, -0.3F, 0},
        {-1, 0, 0, 0, 0, 0},
        {-2, -1, 0, 0, 0, 0},
        {1, 1, 1, 0, 0, 0},
        {1, 1, 1, 0, 0, 0},
        {1, 1, 1, 0, 0, 0},
        {0, 0.3F, 0.3F, 0, 0, 0},
        {10, 1, 1, 0, 0, 0},
    }},
    .bomb = 20,
    .pass = -0.5F,
    .idleBonus = 6,
    .go = {.bias = -3,
           .turnsLeft = 1,
           .matchesInHand = 0.5F,
           .junkScores = 1,
           .goCount = 0,
           .score = 0,
           .threat = -1,
           .rivalScore = -0.5F},
};

} // namespace core::gostop
