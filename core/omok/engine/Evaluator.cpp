#include "core/omok/engine/Evaluator.h"

#include "core/omok/engine/Score.h"

#include <algorithm>

namespace core::omok::engine {
namespace {

constexpr int kLargestEvaluation = 2500;

/// A cell's index in Network::OffsetTable, less that of the cell it is measured from.
constexpr auto kOffsetPlaces = [] {
    std::array<std::int16_t, kCellCount> places{};
    for (Cell cell = 0; cell < kCellCount; ++cell)
        places[cell] = static_cast<std::int16_t>(pointOf(cell).y * 2 * kStride + pointOf(cell).x);
    return places;
}();

} // namespace

Evaluator::Evaluator(const Position& position, const Network& network, const Kernels& kernels)
    : m_position(position), m_network(network), m_kernels(kernels), m_entries(kMaxPly + 1)
{
    // A filled cell has no patterns, so the root is a full board whose empty cells were lifted.
    std::vector<CellChange> changes;
    for (const Cell cell : position.emptyCells())
        changes.push_back({0, position.patterns(cell), 0, {}});
    m_kernels.update(network.embedding, changes, m_entries[0].sum);
    m_entries[0].hash = position.hash();
}

const HiddenUnits& Evaluator::currentUnits()
{
    int ply = m_position.ply();
    while (m_entries[ply].hash != m_position.hashAt(ply))
        --ply;
    while (ply < m_position.ply()) {
        Entry& next = m_entries[++ply];
        next.sum = m_entries[ply - 1].sum;
        next.hash = m_position.hashAt(ply);
        next.hasUnits = false;
        m_kernels.update(m_network.embedding, m_position.changesAt(ply), next.sum);
    }

    Entry& entry = m_entries[ply];
    if (!entry.hasUnits)
        m_kernels.hidden(m_network.hidden[m_position.sideToMove()], entry.sum, entry.units);
    entry.hasUnits = true;
    return entry.units;
}

int Evaluator::evaluate()
{
    constexpr int kUnitScale = 256;
    const HiddenUnits& units = currentUnits();
    auto sum = static_cast<std::uint32_t>(m_network.valueBias * kUnitScale);
    for (int unit = 0; unit < layout::kHiddenUnits; ++unit)
        sum += static_cast<std::uint32_t>(units[unit] * m_network.valueWeights[unit]);
    const int logOdds = static_cast<std::int32_t>(sum) / layout::kWeightScale;
    return std::clamp(logOdds * Score::kOddsScale / kUnitScale, -kLargestEvaluation,
                      kLargestEvaluation);
}

void Evaluator::rateMoves(std::span<const Cell> moves, int* logits)
{
    alignas(64) Features direction;
    m_kernels.policy(m_network.policy[m_position.sideToMove()], currentUnits(), direction);

    std::array<CellPatterns, kCellCount> patterns;
    for (std::size_t i = 0; i < moves.size(); ++i)
        patterns[i] = m_position.patterns(moves[i]);
    m_kernels.logits(m_network.embedding, direction, {patterns.data(), moves.size()}, logits);
    addDistanceBonus(0, m_position.lastMove(), moves, logits);
    addDistanceBonus(1, m_position.previousMove(), moves, logits);
}

void Evaluator::addDistanceBonus(int table, Cell from, std::span<const Cell> moves,
                                 int* logits) const
{
    if (from == kNoCell)
        return;
    const int origin = kStride * 2 * kStride + kStride - kOffsetPlaces[from];
    for (const Cell move : moves)
        *logits++ += m_network.offsetBonus[table][origin + kOffsetPlaces[move]];
}

} // namespace core::omok::engine
