#pragma once

#include "core/omok/engine/Kernels.h"
#include "core/omok/engine/Position.h"

#include <span>
#include <vector>

namespace core::omok::engine {

/// In Score points, for the side to move.
struct Judgement {
    std::int16_t value = 0; ///< Never a decided one.
    /// How far a search is expected to raise the value, and to lower it. Both are high in a fight.
    std::int16_t hope = 0;
    std::int16_t risk = 0;
};

/// All that the search knows of judgement: how good a position is, and which moves look best.
/// It follows one Position, and catches up with its moves only when asked something.
class Evaluator {
public:
    /// `position` must be at ply 0, and it and `network` must outlive this.
    Evaluator(const Position& position, const Network& network,
              const Kernels& kernels = Kernels::best());

    Judgement judge();

    /// Writes each move's log2-odds of being the best, in 1/kBit, up to a common constant.
    void rateMoves(std::span<const Cell> moves, int* logits);

private:
    struct Entry {
        Sums sums{};
        Units units{};
        std::uint64_t hash = 0;
        bool hasUnits = false;
        std::size_t changeCount = 0;
        std::array<LineChange, 2 * PatternTables::kReach * kDirectionCount + 1> changes{};
    };

    struct Memory {
        std::uint64_t hash = 0;
        Judgement judgement;
    };

    const Units& currentUnits();
    void advance();
    const std::int16_t* bonusesAround(int table, Cell from) const;
    const Network::Head& head() const { return m_network.heads[m_position.sideToMove()]; }

    const Position& m_position;
    const Network& m_network;
    const Kernels& m_kernels;
    std::vector<Entry> m_entries; ///< By ply; one is current while its hash is that ply's.
    int m_ply = 0;                ///< The entry that m_lines belongs to.
    BoardLines m_lines{};
    std::vector<Memory> m_memories; ///< Most positions are met again.
};

} // namespace core::omok::engine
