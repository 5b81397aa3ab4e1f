#pragma once

#include <cstdint>

namespace core::omok::engine {

struct Network;

/// Depths are counted in sixteenths of a ply, so that a move can cost part of one.
inline constexpr int kPly = 16;

/// How the search spends its effort. The defaults are full strength, as tuned by `omok-tuner`.
/// Margins are in Score points, and surprise is how unlikely the network finds a move, in 1/64 bit.
struct Strategy {
    // The depth that a move costs. The forced reply to a four is free.
    int quietCost = 16;
    int fourCost = 14;
    int defenceCost = 9;

    // A position is not searched if it is this far above beta, or below alpha.
    int futilityBase = 30;
    int futilityPerPly = 70;
    int razorBase = 150;
    int razorPerPly = 120;
    int passMargin = 150; ///< How far above beta a pass is tried.

    // Late or surprising moves are not searched.
    int moveLimitBase = 3;
    int moveLimitPerPly = 40; ///< In 1/16 move.
    int surpriseLimitBase = 290;
    int surpriseLimitPerPly = 50;
    int lostMoveLimit = 12; ///< The further moves tried while every one so far loses.

    // Or they are searched less deeply at first.
    int reductionBase = 0;
    int reductionBySurprise = 28;
    int reductionByOrder = 28;
    int reductionAtCutNode = 10;
    int reductionOnMainLine = 12;
    int reductionWithoutHashMove = 8;

    // A move much better than all others is searched more deeply.
    int singularDepth = 96;
    int singularMargin = 60;
    int singularExtension = 14;

    // Moves that did well elsewhere in the tree are tried earlier.
    int killerBonus = 90;
    int replyBonus = 60;
    int historyBonus = 100;

    int aspirationWindow = 40;
    /// The longest run of fours looked for at the leaves.
    int chainFours = 12;

    /// Adds up to this much to every evaluation, by position and seed: for variety and low levels.
    int noise = 0;
    std::uint64_t noiseSeed = 0;
    /// Refutes far-away defences too before calling a position lost, so that wins are proofs.
    bool exhaustive = false;
    /// Null for the rule's built-in one.
    const Network* network = nullptr;
};

} // namespace core::omok::engine
