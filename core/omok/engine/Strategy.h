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
    int quietCost = 18;
    int threeCost = 7;
    int fourCost = 10; ///< If fours are cheap, some searches drown in them.
    int defenceCost = 8;
    /// An open three is still answered this far past the last depth. Less than kPly.
    int overdraft = 15;

    // A position is not searched if it is this far above beta, or below alpha. The margins grow by
    // some 64ths of the network's risk or hope.
    int futilityBase = 38;
    int futilityPerPly = 11;
    int futilityByRisk = 22;
    int futilityByRiskPerPly = 55;
    int futilityUnderThreat = 204;
    int futilityTrust = 8; ///< How much of the lead is then reported, in 1/16.
    int razorBase = 108;
    int razorPerPly = 56;
    int razorByHope = 133;
    int razorByHopePerPly = 130;
    int passMargin = 266; ///< How far above beta a pass is tried.

    // Late or surprising moves are not searched.
    int moveLimitBase = 4;
    int moveLimitPerPly = 45; ///< In 1/16 move.
    int surpriseLimitBase = 241;
    int surpriseLimitPerPly = 77;
    int surpriseByDeficit = 252; ///< Off that limit, for 256 points below alpha.
    int surpriseByHope = 144;    ///< On to it, for 256 points of hope.
    int lostMoveLimit = 23;      ///< The further moves tried while every one so far loses.

    // Or they are searched less deeply at first.
    int reductionBase = -8;
    int reductionBySurprise = 100;
    int reductionByOrder = 43;
    int reductionAtCutNode = 40;
    int reductionOnMainLine = 23;
    int reductionWithoutHashMove = 31;
    int reductionWithStaleEntry = 50; ///< Where the table's entry is from a far shallower search.
    int reductionAfterGain = 25;      ///< For the moves after one that raised alpha.
    int reliefOfThreats = 7;          ///< Less, for a three or a four.

    // A move much better than all others is searched more deeply.
    int singularDepth = 184;
    int singularMargin = 55;
    int singularExtension = 6;
    /// Gives up on a position in which that test finds a second move that beats beta.
    int multiCut = 1;
    /// Asks the table before evaluating a leaf.
    int probesLeaves = 1;

    // Moves that did well elsewhere in the tree are tried earlier.
    int killerBonus = 85;
    int replyBonus = 80;
    int historyBonus = 295;
    /// For a move that failed, in 1/16 of the reward for one that did not.
    int historyPenalty = 32;

    /// How much of the Corrections is added to an evaluation, in 1/64.
    int correctionShare = 64;

    int aspirationWindow = 31;
    /// The longest run of fours looked for at the leaves.
    int chainFours = 12;

    /// Adds up to this much to every evaluation, by position and seed: for variety and low levels.
    int noise = 0;
    std::uint64_t noiseSeed = 0;
    /// Refutes far-away defences too before calling a position lost, so that wins are proofs. The
    /// search ends soon after it has one.
    bool exhaustive = false;
    /// Null for the rule's built-in one.
    const Network* network = nullptr;
};

/// For proving wins. They nearly always run through threes and fours, and often through a move that
/// play could afford to overlook.
inline constexpr Strategy kProofStrategy{
    .quietCost = 48,
    .threeCost = 9,
    .futilityPerPly = 40,
    .futilityByRiskPerPly = 90,
    .surpriseLimitBase = 260,
    .surpriseLimitPerPly = 90,
    .reductionBySurprise = 65,
    .reductionByOrder = 30,
    .reductionAtCutNode = 25,
    .aspirationWindow = 150,
    .exhaustive = true,
};

/// The search that levels 3 to 7 were rated with. It must not follow the defaults.
inline constexpr Strategy kLevelStrategy{
    .quietCost = 16,
    .threeCost = 16,
    .fourCost = 14,
    .defenceCost = 9,
    .overdraft = 0,
    .futilityBase = 30,
    .futilityPerPly = 70,
    .futilityByRisk = 0,
    .futilityByRiskPerPly = 0,
    .futilityUnderThreat = 0,
    .futilityTrust = 8,
    .razorBase = 150,
    .razorPerPly = 120,
    .razorByHope = 0,
    .razorByHopePerPly = 0,
    .passMargin = 150,
    .moveLimitBase = 3,
    .moveLimitPerPly = 40,
    .surpriseLimitBase = 290,
    .surpriseLimitPerPly = 50,
    .surpriseByDeficit = 0,
    .surpriseByHope = 0,
    .lostMoveLimit = 12,
    .reductionBase = 0,
    .reductionBySurprise = 28,
    .reductionByOrder = 28,
    .reductionAtCutNode = 10,
    .reductionOnMainLine = 12,
    .reductionWithoutHashMove = 8,
    .reductionWithStaleEntry = 0,
    .reductionAfterGain = 0,
    .reliefOfThreats = 0,
    .singularDepth = 96,
    .singularMargin = 60,
    .singularExtension = 14,
    .multiCut = 0,
    .probesLeaves = 0,
    .killerBonus = 90,
    .replyBonus = 60,
    .historyBonus = 100,
    .historyPenalty = 16,
    .correctionShare = 0,
    .aspirationWindow = 40,
    .chainFours = 12,
};

} // namespace core::omok::engine
