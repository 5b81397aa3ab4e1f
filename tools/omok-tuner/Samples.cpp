#include "tools/omok-tuner/Samples.h"

#include "core/omok/engine/Network.h"
#include "core/omok/engine/Score.h"
#include "core/omok/engine/Tactics.h"

#include <algorithm>

namespace tuner {
namespace {

std::vector<double> targetsOf(const Episode& episode, double lookAhead)
{
    const int count = static_cast<int>(episode.moves.size());
    std::optional<double> next = episode.blackResult; // For the side that moves next.
    if (next && episode.start.sideOfMove(episode.start.moveCount() + count) == omok::Stone::White)
        next = 1 - *next;

    std::vector<double> targets(episode.moves.size());
    for (int index = count - 1; index >= 0; --index) {
        const engine::Score score{episode.scores[index]};
        targets[index] = score.winningChance();
        if (next && !score.isDecided())
            targets[index] += lookAhead * (1 - *next - targets[index]);
        next = targets[index];
    }
    return targets;
}

} // namespace

bool isStoneless(int shape)
{
    return shape < engine::LineKinds::shapeOf(engine::LineKinds::kStonelessRays, 0);
}

void SampleSet::add(const Episode& episode, double lookAhead, std::vector<Sample>& samples)
{
    Sample sample{static_cast<std::uint32_t>(m_moves.size()),
                  static_cast<std::uint16_t>(episode.start.moveCount()),
                  tableFor(episode.start.options())};
    if (sample.moveCount >= engine::kMaxPly)
        return;
    for (const auto& moves : {episode.start.moves(), episode.moves}) {
        for (const omok::Point move : moves)
            m_moves.push_back(static_cast<std::int16_t>(engine::cellOf(move)));
    }

    const std::vector<double> targets = targetsOf(episode, lookAhead);
    engine::Position& position = replay(sample);
    for (std::size_t index = 0; index < targets.size() && sample.moveCount < engine::kMaxPly;
         ++index, ++sample.moveCount) {
        // The search never evaluates the others.
        if (evidentOutcome(position) == 0 && !position.facesFour()) {
            sample.score = static_cast<std::int16_t>(episode.scores[index]);
            sample.winningChance = static_cast<float>(targets[index]);
            samples.push_back(sample);
        }
        position.play(engine::cellOf(episode.moves[index]));
    }
}

std::uint8_t SampleSet::tableFor(const omok::Options& options)
{
    auto found = std::find_if(m_tables.begin(), m_tables.end(),
                              [&](const Table& table) { return table.options == options; });
    if (found == m_tables.end()) {
        found = m_tables.insert(found, {options, engine::Position(omok::Game(options)),
                                        engine::LineKinds(options.rule)});
        for (const engine::LineKinds::Kind kind : found->kinds.all()) {
            const auto row = std::find(m_kinds.begin(), m_kinds.end(), kind) - m_kinds.begin();
            if (row == std::ssize(m_kinds))
                m_kinds.push_back(kind);
            found->rows.push_back(static_cast<std::uint16_t>(row));
        }
    }
    return static_cast<std::uint8_t>(found - m_tables.begin());
}

engine::Position& SampleSet::replay(const Sample& sample)
{
    engine::Position& position = m_tables[sample.table].position;
    const std::span moves(&m_moves[sample.firstMove], sample.moveCount);
    int shared = 0;
    while (shared < std::min<int>(position.ply(), sample.moveCount) &&
           position.moveAt(shared + 1) == moves[shared])
        ++shared;
    while (position.ply() > shared)
        position.undo();
    for (const engine::Cell move : moves.subspan(static_cast<std::size_t>(shared)))
        position.play(move);
    return position;
}

void SampleSet::describe(const Sample& sample, Lesson& lesson)
{
    const Table& table = m_tables[sample.table];
    const engine::Position& position = replay(sample);
    const auto append = [&](engine::Cell cell) -> Lesson::Cell& {
        Lesson::Cell& described = lesson.cells.emplace_back();
        described.cell = static_cast<std::int16_t>(cell);
        for (int direction = 0; direction < engine::kDirectionCount; ++direction)
            described.rows[direction] =
                table.rows[table.kinds.of(position.windowAt(cell, direction))];
        return described;
    };

    const bool hadChoice = !engine::Score{sample.score}.isLoss();
    lesson.cells.clear();
    lesson.score = sample.score;
    lesson.bestCandidate = -1;
    lesson.side = position.sideToMove();
    lesson.winningChance = sample.winningChance;
    const engine::CellSet candidates = findCandidates(position).cells;
    for (const engine::Cell cell : candidates) {
        if (hadChoice && cell == m_moves[sample.firstMove + sample.moveCount])
            lesson.bestCandidate = static_cast<int>(lesson.cells.size());
        append(cell).distances = {
            static_cast<std::uint8_t>(engine::distanceIndex(position.lastMove(), cell)),
            static_cast<std::uint8_t>(engine::distanceIndex(position.previousMove(), cell))};
    }
    lesson.candidateCount = static_cast<int>(lesson.cells.size());
    for (const engine::Cell cell : position.emptyCells() - candidates) {
        const auto rows = append(cell).rows;
        if (std::all_of(rows.begin(), rows.end(),
                        [&](int row) { return isStoneless(m_kinds[row].shape); }))
            lesson.cells.pop_back();
    }
}

} // namespace tuner
