#include "tools/omok-tuner/Backpropagation.h"

#include <algorithm>
#include <cmath>

namespace tuner {
namespace {

namespace layout = engine::layout;
using engine::kDirectionCount;
using layout::kFeatures;
using layout::kGates;
using layout::kHiddenUnits;
using layout::kRowSize;
using layout::kUnits;

/// The engine's 16-bit sums wrap round at four times this, so larger ones are pushed back.
constexpr float kLargestPooled = 8;
constexpr float kPushBack = 0.01F;
constexpr float kLargestSwing = 4;
constexpr float kSwingShare = 0.02F;
/// Most candidates are too unlikely to teach anything.
constexpr float kLeastLogitSlope = 1e-4F;

template <int kCount>
void addScaled(float* __restrict to, const float* __restrict from, float factor = 1)
{
    for (int i = 0; i < kCount; ++i)
        to[i] += factor * from[i];
}

void addProducts(float* __restrict to, const float* __restrict a, const float* __restrict b)
{
    for (int i = 0; i < kGates; ++i)
        to[i] += a[i] * b[i];
}

template <int kCount>
float dot(const float* a, const float* b)
{
    float sum = 0;
    for (int i = 0; i < kCount; ++i)
        sum += a[i] * b[i];
    return sum;
}

/// A layer's weights are followed by its biases.
template <int kInputs, int kOutputs>
void runLayer(const float* layer, const float* inputs, float* outputs, bool rectify)
{
    std::array<float, kOutputs> sums{};
    for (int input = 0; input < kInputs; ++input, layer += kOutputs)
        addScaled<kOutputs>(sums.data(), layer, inputs[input]);
    for (int output = 0; output < kOutputs; ++output) {
        const float sum = sums[output] + layer[output];
        outputs[output] = rectify && sum < 0 ? 0 : sum;
    }
}

/// Given the outputs' slopes, adds to those of the layer and of its inputs, which are rectified.
template <int kInputs, int kOutputs>
void learnLayer(const float* layer, float* layerSlopes, const float* inputs, float* inputSlopes,
                const float* outputSlopes)
{
    for (int input = 0; input < kInputs; ++input, layer += kOutputs, layerSlopes += kOutputs) {
        if (inputs[input] == 0)
            continue;
        addScaled<kOutputs>(layerSlopes, outputSlopes, inputs[input]);
        inputSlopes[input] += dot<kOutputs>(layer, outputSlopes);
    }
    addScaled<kOutputs>(layerSlopes, outputSlopes);
}

int distanceSlot(const Lesson::Cell& cell, int move)
{
    return layout::kDistance + move * layout::kDistances + cell.distances[move];
}

int trackOf(const Lesson::Cell& cell, int direction)
{
    return engine::kTracks[kDirectionCount * cell.cell + direction];
}

auto* gateOf(auto& network, const Lesson::Cell& cell, int direction)
{
    return &network.rows[cell.rows[direction]][kFeatures];
}

} // namespace

Backpropagation::Backpropagation(const RealNetwork& network, RealNetwork& gradient,
                                 float policyShare)
    : m_network(network), m_gradient(gradient), m_policyShare(policyShare),
      m_cells(engine::kCellCount)
{
}

float Backpropagation::learn(const Lesson& lesson, Loss& loss)
{
    const int head = lesson.side * layout::kHeadSize;
    m_head = &m_network.heads[head];
    m_headSlopes = &m_gradient.heads[head];
    computeUnits(lesson.cells);
    const float logOdds = learnValue(lesson.winningChance, loss);
    const float searched = static_cast<float>(lesson.score) / layout::kPointsPerLogOdds;
    learnSwings(std::clamp(searched - logOdds, -kLargestSwing, kLargestSwing));
    m_logitSlopes.assign(lesson.cells.size(), 0.0F);
    m_trackSlopes = {};
    if (lesson.bestCandidate >= 0 && lesson.candidateCount > 1) {
        const Cells candidates(lesson.cells.data(),
                               static_cast<std::size_t>(lesson.candidateCount));
        ratePolicy(candidates, lesson.bestCandidate, loss);
        learnPolicy(candidates);
    }
    learnRows(lesson.cells, learnUnits());
    return logOdds;
}

void Backpropagation::computeUnits(Cells cells)
{
    RealRow sum{};
    m_tracks = {};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Lesson::Cell& cell = cells[index];
        const auto row = [&](int way) { return m_network.rows[cell.rows[way]].data(); };
        Reals<kFeatures> features;
        for (int i = 0; i < kFeatures; ++i) {
            features[i] = std::max(row(0)[i] + row(1)[i] + row(2)[i] + row(3)[i], 0.0F);
            sum[i] += features[i];
        }
        std::copy(features.begin(), features.end(), m_cells[index].begin());
        for (int way = 0; way < kDirectionCount; ++way)
            addProducts(m_tracks[trackOf(cell, way)].data(), features.data(),
                        gateOf(m_network, cell, way));
    }
    for (const auto& track : m_tracks)
        addProducts(&sum[kFeatures], track.data(), track.data());
    for (int i = 0; i < kRowSize; ++i) {
        m_pooled[i] = sum[i] / layout::kPoolDivisor;
        m_meanPooled[i] += (m_pooled[i] - m_meanPooled[i]) / 1024;
    }
    runLayer<kRowSize, kHiddenUnits>(&m_head[layout::kHiddenWeights], m_pooled.data(),
                                     m_units.data(), true);
    runLayer<kHiddenUnits, kHiddenUnits>(&m_head[layout::kDeepWeights], m_units.data(),
                                         &m_units[kHiddenUnits], true);
}

float Backpropagation::learnValue(float winningChance, Loss& loss)
{
    const float* weights = &m_head[layout::kValueWeights];
    const float logOdds = std::clamp(
        dot<kUnits>(weights, m_units.data()) + m_head[layout::kValueBias], -30.0F, 30.0F);
    const float sure = std::clamp(winningChance, 1e-6F, 1 - 1e-6F);
    loss.value += std::log1p(std::exp(logOdds)) - winningChance * logOdds + sure * std::log(sure) +
                  (1 - sure) * std::log(1 - sure);
    ++loss.positions;

    const float slope = 1 / (1 + std::exp(-logOdds)) - winningChance;
    m_headSlopes[layout::kValueBias] += slope;
    addScaled<kUnits>(&m_headSlopes[layout::kValueWeights], m_units.data(), slope);
    m_unitSlopes = {};
    addScaled<kUnits>(m_unitSlopes.data(), weights, slope);
    return logOdds;
}

void Backpropagation::learnSwings(float swing)
{
    for (const int way : {0, 1}) {
        const int first = layout::kSwings + way * (kUnits + 1);
        const float expected = dot<kUnits>(&m_head[first], m_units.data()) + m_head[first + kUnits];
        const float slope = kSwingShare * (expected - std::max(way == 0 ? swing : -swing, 0.0F));
        m_headSlopes[first + kUnits] += slope;
        addScaled<kUnits>(&m_headSlopes[first], m_units.data(), slope);
        addScaled<kUnits>(m_unitSlopes.data(), &m_head[first], slope);
    }
}

void Backpropagation::ratePolicy(Cells candidates, int best, Loss& loss)
{
    runLayer<kUnits, kRowSize>(&m_head[layout::kPolicyWeights], m_units.data(), m_direction.data(),
                               false);
    m_logits.resize(candidates.size());
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Lesson::Cell& cell = candidates[index];
        const auto along = [&](int way, int i) {
            return m_tracks[trackOf(cell, way)][i] * gateOf(m_network, cell, way)[i];
        };
        Reals<kGates> reach;
        for (int i = 0; i < kGates; ++i)
            reach[i] = along(0, i) + along(1, i) + along(2, i) + along(3, i);
        std::copy(reach.begin(), reach.end(), &m_cells[index][kFeatures]);
        m_logits[index] = dot<kRowSize>(m_direction.data(), m_cells[index].data()) +
                          m_head[distanceSlot(cell, 0)] + m_head[distanceSlot(cell, 1)];
    }

    const float highest = *std::max_element(m_logits.begin(), m_logits.end());
    const std::span odds(m_logitSlopes.data(), candidates.size());
    float total = 0;
    for (std::size_t index = 0; index < odds.size(); ++index) {
        odds[index] = std::exp2(std::max(m_logits[index] - highest, -30.0F));
        total += odds[index];
    }
    loss.policy -= std::log(odds[best] / total);
    ++loss.choices;

    for (float& each : odds)
        each *= m_policyShare / total;
    odds[best] -= m_policyShare;
}

void Backpropagation::learnPolicy(Cells candidates)
{
    RealRow slopes{};
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        float& slope = m_logitSlopes[index];
        if (std::abs(slope) < kLeastLogitSlope) {
            slope = 0;
            continue;
        }
        const Lesson::Cell& cell = candidates[index];
        addScaled<kRowSize>(slopes.data(), m_cells[index].data(), slope);
        for (int move = 0; move < 2; ++move)
            m_headSlopes[distanceSlot(cell, move)] += slope;
        Reals<kGates> reachSlopes{};
        addScaled<kGates>(reachSlopes.data(), &m_direction[kFeatures], slope);
        for (int way = 0; way < kDirectionCount; ++way) {
            const int track = trackOf(cell, way);
            addProducts(gateOf(m_gradient, cell, way), reachSlopes.data(), m_tracks[track].data());
            addProducts(m_trackSlopes[track].data(), reachSlopes.data(),
                        gateOf(m_network, cell, way));
        }
    }
    learnLayer<kUnits, kRowSize>(&m_head[layout::kPolicyWeights],
                                 &m_headSlopes[layout::kPolicyWeights], m_units.data(),
                                 m_unitSlopes.data(), slopes.data());
}

/// Returns the slopes of the sums over the board.
RealRow Backpropagation::learnUnits()
{
    const auto slopesFrom = [&](int first) {
        Reals<kHiddenUnits> slopes;
        for (int unit = 0; unit < kHiddenUnits; ++unit)
            slopes[unit] = m_units[first + unit] > 0 ? m_unitSlopes[first + unit] : 0;
        return slopes;
    };
    learnLayer<kHiddenUnits, kHiddenUnits>(&m_head[layout::kDeepWeights],
                                           &m_headSlopes[layout::kDeepWeights], m_units.data(),
                                           m_unitSlopes.data(), slopesFrom(kHiddenUnits).data());
    RealRow slopes{};
    learnLayer<kRowSize, kHiddenUnits>(&m_head[layout::kHiddenWeights],
                                       &m_headSlopes[layout::kHiddenWeights], m_pooled.data(),
                                       slopes.data(), slopesFrom(0).data());
    for (int i = 0; i < kRowSize; ++i) {
        const float excess = std::max(m_pooled[i] - kLargestPooled, 0.0F);
        slopes[i] = (slopes[i] + kPushBack * excess) / layout::kPoolDivisor;
    }
    return slopes;
}

void Backpropagation::learnRows(Cells cells, const RealRow& sumSlopes)
{
    Reals<kGates> squareSlopes{};
    addScaled<kGates>(squareSlopes.data(), &sumSlopes[kFeatures], 2);
    for (int track = 0; track < engine::kTrackCount; ++track)
        addProducts(m_trackSlopes[track].data(), m_tracks[track].data(), squareSlopes.data());

    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Lesson::Cell& cell = cells[index];
        const float* features = m_cells[index].data();
        Reals<kFeatures> slopes;
        for (int i = 0; i < kFeatures; ++i)
            slopes[i] = sumSlopes[i] + m_logitSlopes[index] * m_direction[i];
        for (int way = 0; way < kDirectionCount; ++way) {
            const float* trackSlopes = m_trackSlopes[trackOf(cell, way)].data();
            addProducts(gateOf(m_gradient, cell, way), trackSlopes, features);
            addProducts(slopes.data(), trackSlopes, gateOf(m_network, cell, way));
        }
        for (int i = 0; i < kFeatures; ++i)
            slopes[i] = features[i] > 0 ? slopes[i] : 0;
        for (const int row : cell.rows)
            addScaled<kFeatures>(m_gradient.rows[row].data(), slopes.data());
    }
}

} // namespace tuner
