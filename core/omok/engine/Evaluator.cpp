#include "core/omok/engine/Evaluator.h"

#include <algorithm>
#include <utility>

namespace core::omok::engine {
namespace {

constexpr int kLargestEvaluation = 2500;
constexpr std::size_t kMemories = 1U << 13U;

/// A cell's index in Network::Head::OffsetTable, less that of the cell it is measured from.
constexpr auto kOffsetPlaces = [] {
    std::array<std::int16_t, kCellCount> places{};
    for (Cell cell = 0; cell < kCellCount; ++cell)
        places[cell] = static_cast<std::int16_t>(pointOf(cell).y * 2 * kStride + pointOf(cell).x);
    return places;
}();

std::int16_t outputOf(const Network::Output& output, const Units& units, int least)
{
    constexpr int kUnitScale = 256;
    auto sum = static_cast<std::uint32_t>(output.bias);
    for (int unit = 0; unit < layout::kUnits; ++unit)
        sum += static_cast<std::uint32_t>(units[unit] * output.weights[unit]);
    const int logOdds = static_cast<std::int32_t>(sum) / layout::kHeadScale;
    return static_cast<std::int16_t>(
        std::clamp(logOdds * layout::kPointsPerLogOdds / kUnitScale, least, kLargestEvaluation));
}

} // namespace

Evaluator::Evaluator(const Position& position, const Network& network, const Kernels& kernels)
    : m_position(position), m_network(network), m_kernels(kernels), m_entries(kMaxPly + 1),
      m_memories(kMemories)
{
    // The root is a full board whose empty cells were lifted.
    std::vector<LineChange> changes;
    changes.reserve(kCellCount);
    for (const Cell cell : position.emptyCells()) {
        const int line = kDirectionCount * cell;
        for (int direction = 0; direction < kDirectionCount; ++direction)
            m_lines[line + direction] = network.kinds.of(position.windowAt(cell, direction));
        changes.push_back({static_cast<std::uint16_t>(line), network.filledRow()});
    }
    m_kernels.update(network.rows.data(), m_lines, changes, {}, m_entries[0].sums);
    m_entries[0].hash = position.hash();
}

const Units& Evaluator::currentUnits()
{
    for (; m_ply > m_position.ply() || m_entries[m_ply].hash != m_position.hashAt(m_ply); --m_ply) {
        const Entry& left = m_entries[m_ply];
        for (const LineChange change : std::span(left.changes.data(), left.changeCount))
            m_lines[change.line] = change.before;
    }
    while (m_ply < m_position.ply())
        advance();

    Entry& entry = m_entries[m_ply];
    if (!entry.hasUnits) {
        m_kernels.hidden(head().hidden, entry.sums.pooled.data(), entry.units.data());
        m_kernels.deep(head().deep, entry.units.data(), &entry.units[layout::kHiddenUnits]);
    }
    entry.hasUnits = true;
    return entry.units;
}

void Evaluator::advance()
{
    Entry& entry = m_entries[++m_ply];
    entry.hash = m_position.hashAt(m_ply);
    entry.hasUnits = false;
    LineChange* next = entry.changes.data();
    if (const Cell move = m_position.moveAt(m_ply); move != kNoCell) {
        const auto filled = static_cast<std::uint16_t>(kDirectionCount * move);
        *next++ = {filled, std::exchange(m_lines[filled], m_network.filledRow())};
    }
    const LineKinds& kinds = m_network.kinds;
    for (const Sight sight : m_position.sightsAt(m_ply)) {
        const std::uint16_t after = kinds.at(sight.window);
        const std::uint16_t before = std::exchange(m_lines[sight.line], after);
        *next = {sight.line, before};
        next += static_cast<int>(before != after);
    }
    entry.changeCount = static_cast<std::size_t>(next - entry.changes.data());
    m_kernels.update(m_network.rows.data(), m_lines, {entry.changes.data(), entry.changeCount},
                     m_entries[m_ply - 1].sums, entry.sums);
}

Judgement Evaluator::judge()
{
    const std::uint64_t hash = m_position.hash();
    Memory& known = m_memories[hash % kMemories];
    if (known.hash != hash) {
        const Units& units = currentUnits();
        known = {hash,
                 {outputOf(head().value, units, -kLargestEvaluation),
                  outputOf(head().hope, units, 0), outputOf(head().risk, units, 0)}};
    }
    return known.judgement;
}

void Evaluator::rateMoves(std::span<const Cell> moves, int* logits)
{
    Row direction;
    m_kernels.policy(head().policy, currentUnits().data(), direction.data());
    m_kernels.logits(m_network.rows.data(), m_lines, m_entries[m_ply].sums, direction, moves,
                     logits);
    const std::int16_t* last = bonusesAround(0, m_position.lastMove());
    const std::int16_t* previous = bonusesAround(1, m_position.previousMove());
    for (const Cell move : moves)
        *logits++ += last[kOffsetPlaces[move]] + previous[kOffsetPlaces[move]];
}

/// By kOffsetPlaces.
const std::int16_t* Evaluator::bonusesAround(int table, Cell from) const
{
    static constexpr Network::Head::OffsetTable kNone{};
    if (from == kNoCell)
        return kNone.data();
    return &head().offsetBonus[table][kStride * 2 * kStride + kStride - kOffsetPlaces[from]];
}

} // namespace core::omok::engine
