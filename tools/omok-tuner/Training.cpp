#include "tools/omok-tuner/Training.h"

#include "core/common/Random.h"
#include "tools/omok-tuner/Backpropagation.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace tuner {
namespace {

using engine::kPatternCount;
using engine::layout::kChannels;
using engine::layout::kSize;

constexpr std::size_t kBatch = 256;
constexpr int kEmbeddingEnd = engine::layout::kHiddenWeights;
constexpr float kLargestWeight = 15;
constexpr float kWeightDecay = 0.02F;

float scaleOf(int index)
{
    return index < kEmbeddingEnd ? engine::layout::kEmbeddingScale : engine::layout::kWeightScale;
}

/// The weights being learnt. A pair's embedding is its own row plus a row for each of its two
/// patterns, so that rare pairs start from what common ones taught.
class Optimiser {
public:
    explicit Optimiser(const std::optional<engine::Weights>& start)
    {
        core::common::Random random(1);
        for (int index = 0; index < kSize; ++index) {
            const auto noise = static_cast<float>(random.unit() - 0.5);
            m_values[index] = start ? (*start)[index] / scaleOf(index) : 0.2F * noise;
        }
        for (int index = kSize; index < kCount && !start; ++index)
            m_values[index] = 0.4F * static_cast<float>(random.unit() - 0.5);
    }

    /// Rounded as the engine will have them, so that training allows for it.
    void write(RealWeights& weights) const
    {
        std::copy_n(m_values.begin(), kSize, weights.begin());
        forEachSharedRow([&](int row, int shared) {
            for (int channel = 0; channel < kChannels; ++channel)
                weights[row + channel] += m_values[shared + channel];
        });
        for (int index = 0; index < kEmbeddingEnd; ++index)
            weights[index] = std::nearbyint(weights[index] * scaleOf(0)) / scaleOf(0);
    }

    void step(const RealWeights& gradient, float rate)
    {
        std::fill(std::copy(gradient.begin(), gradient.end(), m_slopes.begin()), m_slopes.end(),
                  0.0F);
        forEachSharedRow([&](int row, int shared) {
            for (int channel = 0; channel < kChannels; ++channel)
                m_slopes[shared + channel] += gradient[row + channel];
        });
        for (int index = 0; index < kCount; ++index) {
            const float slope = m_slopes[index] + 1e-12F; // Keeps the averages from going denormal.
            m_means[index] += 0.1F * (slope - m_means[index]);
            m_squares[index] += 0.002F * (slope * slope - m_squares[index]);
            const float move = m_means[index] / (std::sqrt(m_squares[index]) + 1e-2F) +
                               kWeightDecay * m_values[index];
            m_values[index] =
                std::clamp(m_values[index] - rate * move, -kLargestWeight, kLargestWeight);
        }
        for (int index = 0; index < kEmbeddingEnd; ++index) {
            if (isQuietPair(static_cast<unsigned>(index / kChannels)))
                m_values[index] = std::min(m_values[index], 0.0F);
        }
    }

private:
    static constexpr int kCount = kSize + 2 * kPatternCount * kChannels;

    template <typename Visit>
    static void forEachSharedRow(Visit visit)
    {
        for (int pair = 0; pair < engine::layout::kPatternPairs; ++pair) {
            if (isQuietPair(static_cast<unsigned>(pair)))
                continue;
            visit(pair * kChannels, kSize + pair % kPatternCount * kChannels);
            visit(pair * kChannels, kSize + (kPatternCount + pair / kPatternCount) * kChannels);
        }
    }

    std::vector<float> m_values = std::vector<float>(kCount);
    std::vector<float> m_slopes = m_values;
    std::vector<float> m_means = m_values;
    std::vector<float> m_squares = m_values;
};

std::ostream& operator<<(std::ostream& out, const Loss& loss)
{
    return out << "value " << loss.value / std::max(loss.positions, 1) << " policy "
               << loss.policy / std::max(loss.choices, 1);
}

/// Rises over the first few batches, then falls to zero.
float rateAt(double progress, float peak)
{
    return peak * static_cast<float>(std::min(progress * 50, 1 - progress));
}

} // namespace

engine::Weights train(SampleSet& training, const SampleSet& heldOut,
                      const TrainingSettings& settings)
{
    Optimiser optimiser(settings.start);
    RealWeights weights{};
    RealWeights gradient{};
    Backpropagation network(weights, gradient, settings.policyShare);
    core::common::Random random(2);
    const std::size_t count = training.samples.size();

    optimiser.write(weights);
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        random.shuffle(training.samples);
        Loss trained;
        for (std::size_t first = 0; first + kBatch <= count; first += kBatch) {
            gradient = {};
            for (const Sample& sample : std::span(&training.samples[first], kBatch))
                network.learn(sample, training.cellsOf(sample), trained);
            const double progress = (epoch + static_cast<double>(first) / count) / settings.epochs;
            optimiser.step(gradient, rateAt(progress, settings.learningRate));
            optimiser.write(weights);
        }
        Loss tested;
        for (const Sample& sample : heldOut.samples)
            network.learn(sample, heldOut.cellsOf(sample), tested);
        std::cout << "epoch " << epoch + 1 << ": " << trained << "; held out: " << tested
                  << std::endl;
    }

    engine::Weights rounded{};
    for (int index = 0; index < kSize; ++index)
        rounded[index] = static_cast<std::int16_t>(std::lround(weights[index] * scaleOf(index)));
    return rounded;
}

} // namespace tuner
