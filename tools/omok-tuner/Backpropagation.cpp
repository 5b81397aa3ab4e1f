#include "tools/omok-tuner/Backpropagation.h"

#include <algorithm>
#include <cmath>

namespace tuner {
namespace {

namespace layout = engine::layout;
using layout::kChannels;
using layout::kFeatures;
using layout::kHiddenUnits;

template <int kCount>
void addScaled(float* __restrict to, const float* __restrict from, float factor = 1)
{
    for (int i = 0; i < kCount; ++i)
        to[i] += factor * from[i];
}

template <int kCount>
float dot(const float* a, const float* b)
{
    float sum = 0;
    for (int i = 0; i < kCount; ++i)
        sum += a[i] * b[i];
    return sum;
}

void addRectified(float* __restrict to, const float* a, const float* b, const float* c,
                  const float* d)
{
    for (int i = 0; i < kChannels; ++i) {
        const float sum = a[i] + b[i] + c[i] + d[i];
        to[i] = sum > 0 ? sum : 0;
    }
}

int ownRow(int pair)
{
    return layout::kEmbedding + pair * kChannels;
}

int enemyRow(int pair)
{
    return ownRow((pair << 4 | pair >> 4) & 0xFF);
}

int distanceSlot(const SampleCell& cell, int move)
{
    return layout::kDistance + move * layout::kDistances + cell.distances[move];
}

} // namespace

Backpropagation::Backpropagation(const RealWeights& weights, RealWeights& gradient,
                                 float policyShare)
    : m_weights(weights), m_gradient(gradient), m_policyShare(policyShare),
      m_features(engine::kCellCount), m_logitSlopes(engine::kCellCount)
{
}

void Backpropagation::learn(const Sample& sample, std::span<const SampleCell> cells, Loss& loss)
{
    computeUnits(sample, cells);
    learnValue(sample, loss);
    std::fill_n(m_logitSlopes.begin(), cells.size(), 0.0F);
    if (sample.bestCandidate >= 0 && sample.candidateCount > 1) {
        const auto candidates = cells.first(static_cast<std::size_t>(sample.candidateCount));
        ratePolicy(sample, candidates, loss);
        learnPolicy(candidates);
    }
    learnFeatures(sample, cells);
}

void Backpropagation::computeUnits(const Sample& sample, std::span<const SampleCell> cells)
{
    Vector pooled{};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        float* features = m_features[index].data();
        const auto& [a, b, c, d] = cells[index].pairs;
        addRectified(features, &m_weights[ownRow(a)], &m_weights[ownRow(b)], &m_weights[ownRow(c)],
                     &m_weights[ownRow(d)]);
        addRectified(features + kChannels, &m_weights[enemyRow(a)], &m_weights[enemyRow(b)],
                     &m_weights[enemyRow(c)], &m_weights[enemyRow(d)]);
        addScaled<kFeatures>(pooled.data(), features, 1.0F / layout::kPoolDivisor);
    }
    m_pooled = pooled;

    Units units{};
    addScaled<kHiddenUnits>(units.data(),
                            &m_weights[layout::kHiddenBias + sample.side * kHiddenUnits]);
    for (int feature = 0; feature < kFeatures; ++feature) {
        addScaled<kHiddenUnits>(units.data(),
                                &m_weights[layout::kHiddenWeights + feature * kHiddenUnits],
                                pooled[feature]);
    }
    for (int unit = 0; unit < kHiddenUnits; ++unit)
        m_units[unit] = std::max(units[unit], 0.0F);
}

void Backpropagation::learnValue(const Sample& sample, Loss& loss)
{
    const float* weights = &m_weights[layout::kValueWeights];
    const float logOdds = std::clamp(
        dot<kHiddenUnits>(weights, m_units.data()) + m_weights[layout::kValueBias], -30.0F, 30.0F);
    loss.value += std::log1p(std::exp(logOdds)) - sample.winningChance * logOdds;
    ++loss.positions;

    const float slope = 1 / (1 + std::exp(-logOdds)) - sample.winningChance;
    m_gradient[layout::kValueBias] += slope;
    addScaled<kHiddenUnits>(&m_gradient[layout::kValueWeights], m_units.data(), slope);
    m_unitSlopes = {};
    addScaled<kHiddenUnits>(m_unitSlopes.data(), weights, slope);
}

void Backpropagation::ratePolicy(const Sample& sample, std::span<const SampleCell> cells,
                                 Loss& loss)
{
    Vector direction{};
    addScaled<kFeatures>(direction.data(), &m_weights[layout::kPolicyBias]);
    for (int unit = 0; unit < kHiddenUnits; ++unit) {
        addScaled<kFeatures>(direction.data(),
                             &m_weights[layout::kPolicyWeights + unit * kFeatures], m_units[unit]);
    }
    m_direction = direction;

    const std::span odds(m_logitSlopes.data(), cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        odds[index] = dot<kFeatures>(direction.data(), m_features[index].data()) +
                      m_weights[distanceSlot(cells[index], 0)] +
                      m_weights[distanceSlot(cells[index], 1)];
    }
    const float highest = *std::max_element(odds.begin(), odds.end());
    float total = 0;
    for (float& each : odds) {
        each = std::exp2(std::max(each - highest, -30.0F));
        total += each;
    }
    loss.policy -= std::log(odds[sample.bestCandidate] / total);
    ++loss.choices;

    for (float& each : odds)
        each *= m_policyShare / total;
    odds[sample.bestCandidate] -= m_policyShare;
}

void Backpropagation::learnPolicy(std::span<const SampleCell> cells)
{
    Vector slopes{};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        addScaled<kFeatures>(slopes.data(), m_features[index].data(), m_logitSlopes[index]);
        for (int move = 0; move < 2; ++move)
            m_gradient[distanceSlot(cells[index], move)] += m_logitSlopes[index];
    }
    addScaled<kFeatures>(&m_gradient[layout::kPolicyBias], slopes.data());
    for (int unit = 0; unit < kHiddenUnits; ++unit) {
        const int row = layout::kPolicyWeights + unit * kFeatures;
        addScaled<kFeatures>(&m_gradient[row], slopes.data(), m_units[unit]);
        m_unitSlopes[unit] += dot<kFeatures>(&m_weights[row], slopes.data());
    }
}

void Backpropagation::learnFeatures(const Sample& sample, std::span<const SampleCell> cells)
{
    for (int unit = 0; unit < kHiddenUnits; ++unit)
        m_unitSlopes[unit] = m_units[unit] > 0 ? m_unitSlopes[unit] : 0;
    addScaled<kHiddenUnits>(&m_gradient[layout::kHiddenBias + sample.side * kHiddenUnits],
                            m_unitSlopes.data());
    Vector pooledSlopes{};
    for (int feature = 0; feature < kFeatures; ++feature) {
        const int row = layout::kHiddenWeights + feature * kHiddenUnits;
        addScaled<kHiddenUnits>(&m_gradient[row], m_unitSlopes.data(), m_pooled[feature]);
        pooledSlopes[feature] =
            dot<kHiddenUnits>(&m_weights[row], m_unitSlopes.data()) / layout::kPoolDivisor;
    }

    const Vector direction = m_direction;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        Vector slopes;
        for (int i = 0; i < kFeatures; ++i) {
            const float slope = pooledSlopes[i] + m_logitSlopes[index] * direction[i];
            slopes[i] = m_features[index][i] > 0 ? slope : 0;
        }
        for (const int pair : cells[index].pairs) {
            addScaled<kChannels>(&m_gradient[ownRow(pair)], slopes.data());
            addScaled<kChannels>(&m_gradient[enemyRow(pair)], &slopes[kChannels]);
        }
    }
}

} // namespace tuner
