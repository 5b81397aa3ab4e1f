#include "core/omok/engine/MovePicker.h"

#include <algorithm>
#include <cstdlib>

namespace core::omok::engine {
namespace {

constexpr int kCellBits = 9;
constexpr int kLargestLogit = 1 << 20;
constexpr int kOddsBits = 16;

/// 2^(kOddsBits - deficit / kBit), the inverse of scaledLog2().
unsigned oddsBelowBest(int deficit)
{
    const auto capped = static_cast<unsigned>(std::min(deficit, (kOddsBits + 1) * kBit));
    return (2 * kBit - capped % kBit) * ((1U << kOddsBits) / (2 * kBit)) >> (capped / kBit);
}

} // namespace

MoveHistory::MoveHistory()
{
    m_killers.fill(kNoCell);
    for (auto& replies : m_replies)
        replies.fill(kNoCell);
}

void MoveHistory::reward(const Position& position, Cell best, std::span<const Cell> failed,
                         int depth, int penalty)
{
    const Side side = position.sideToMove();
    m_killers[position.ply()] = best;
    m_replies[side][position.lastMove()] = best;

    // Each step shrinks as the merit nears its limit, so recent results weigh most.
    const auto nudge = [&](Cell cell, int step) {
        int& merit = m_merits[side][cell];
        merit += step - merit * std::abs(step) / kLimit;
    };
    const int step = std::min(depth + kPly, kLimit / 4);
    nudge(best, step);
    for (const Cell cell : failed)
        nudge(cell, -step * penalty / 16);
}

MovePicker::MovePicker(const Context& context, const CellSet& cells, Cell first)
    : m_context(context), m_cells(cells),
      m_first(first < kCellCount && cells.contains(first) ? first : kNoCell)
{
}

MovePicker::Pick MovePicker::next()
{
    if (m_stage == Stage::First) {
        m_stage = Stage::Rate;
        if (m_first != kNoCell)
            return {m_first, 0};
    }
    if (m_stage == Stage::Rate) {
        m_stage = Stage::Rest;
        rate();
    }
    while (m_count > 0) {
        int best = m_keys[0];
        for (int i = 1; i < m_count; ++i)
            best = std::max(best, m_keys[i]);
        *std::find(m_keys.begin(), m_keys.end(), best) = m_keys[m_count - 1];
        --m_count;
        if (const Cell move = best & ((1 << kCellBits) - 1); move != m_first)
            return {move, m_totalLogit - (best >> kCellBits)};
    }
    return {};
}

void MovePicker::rate()
{
    std::array<Cell, kCellCount> moves;
    int count = 0;
    for (const Cell cell : m_cells)
        moves[count++] = cell;
    m_context.evaluator.rateMoves({moves.data(), static_cast<std::size_t>(count)}, m_keys.data());

    const Position& position = m_context.position;
    const MoveHistory& history = m_context.history;
    const Strategy strategy = m_context.strategy;
    const Side side = position.sideToMove();
    const Cell killer = history.killer(position.ply());
    const Cell reply = history.replyTo(side, position.lastMove());
    int best = -kLargestLogit;
    for (int i = 0; i < count; ++i) {
        const int bonus =
            history.merit(side, moves[i]) * strategy.historyBonus / MoveHistory::kLimit +
            (moves[i] == killer ? strategy.killerBonus : 0) +
            (moves[i] == reply ? strategy.replyBonus : 0);
        m_keys[i] = std::clamp(m_keys[i] + bonus, -kLargestLogit, kLargestLogit);
        best = std::max(best, m_keys[i]);
    }

    unsigned odds = 1;
    for (int i = 0; i < count; ++i) {
        odds += oddsBelowBest(best - m_keys[i]);
        m_keys[i] = m_keys[i] * (1 << kCellBits) + moves[i];
    }
    m_totalLogit = best + scaledLog2(odds) - kOddsBits * kBit;
    m_count = count;
}

} // namespace core::omok::engine
