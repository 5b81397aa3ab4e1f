#include "tools/omok-tuner/Optimiser.h"

#include "core/common/Random.h"
#include "tools/omok-tuner/Orthogonalise.h"

#include <algorithm>
#include <cmath>

namespace tuner {
namespace {

using namespace engine::layout;
using engine::kPatternCount;
using engine::LineKinds;

// The parts' rows: Black's patterns, White's patterns, and the rays.
constexpr int kPatternParts = kSize;
constexpr int kRayParts = kPatternParts + 2 * kPatternCount * kRowSize;
constexpr int kValueCount = kRayParts + kRays * kRowSize;

constexpr float kLargestWeight = 10;
constexpr float kWeightDecay = 0.02F;
/// A shape's own row has few positions to learn from, so it is held back harder.
constexpr float kShapeDecay = 0.3F;

bool isQuietPair(int pair)
{
    constexpr auto kLastQuiet = static_cast<int>(engine::Pattern::FreeOne);
    return pair % kPatternCount <= kLastQuiet && pair / kPatternCount <= kLastQuiet;
}

int rowAt(int first, int index)
{
    return first + index * kRowSize;
}

/// Calls `visit(row, part, otherPart)` with the places of each row that is made of parts.
template <typename Visit>
void forEachCompound(Visit visit)
{
    for (int pair = 0; pair < kPatternPairs; ++pair) {
        if (!isQuietPair(pair)) {
            visit(rowAt(kPatternRows, pair), rowAt(kPatternParts, pair % kPatternCount),
                  rowAt(kPatternParts, kPatternCount + pair / kPatternCount));
        }
    }
    for (int ray = LineKinds::kStonelessRays; ray < kRays; ++ray) {
        for (int other = 0; other <= ray; ++other) {
            visit(rowAt(kShapeRows, LineKinds::shapeOf(ray, other)), rowAt(kRayParts, ray),
                  rowAt(kRayParts, other));
        }
    }
}

void addRow(float* __restrict to, const float* __restrict from)
{
    for (int i = 0; i < kRowSize; ++i)
        to[i] += from[i];
}

int swappedRay(int ray)
{
    const int coloured = ray - LineKinds::kStonelessRays;
    if (coloured < 0)
        return ray;
    return ray + (coloured < LineKinds::kRaysPerColour ? 1 : -1) * LineKinds::kRaysPerColour;
}

/// Swapping the colours swaps the heads, and each even feature or gate with the next.
std::vector<int> colourSwap()
{
    const auto swapped = [](int feature) { return feature ^ 1; };
    std::vector<int> mirrors(kValueCount);
    const auto link = [&](int place, int image) {
        mirrors[place] = image;
        mirrors[image] = place;
    };
    const auto linkRows = [&](int row, int image) {
        for (int feature = 0; feature < kRowSize; ++feature)
            link(row + feature, image + swapped(feature));
    };

    for (int place = 0; place < kHeadSize; ++place) {
        const int hidden = swapped(place / kHiddenUnits) * kHiddenUnits + place % kHiddenUnits;
        link(place, kHeadSize + (place < kHiddenBias ? hidden : place));
    }
    for (int row = kPolicyWeights; row < kDistance; row += kRowSize)
        linkRows(row, kHeadSize + row);
    for (int black = 0; black < kPatternCount; ++black) {
        linkRows(rowAt(kPatternParts, black), rowAt(kPatternParts, kPatternCount + black));
        for (int white = 0; white < kPatternCount; ++white) {
            linkRows(rowAt(kPatternRows, black + kPatternCount * white),
                     rowAt(kPatternRows, white + kPatternCount * black));
        }
    }
    for (int ray = 0; ray < kRays; ++ray) {
        linkRows(rowAt(kRayParts, ray), rowAt(kRayParts, swappedRay(ray)));
        for (int other = 0; other <= ray; ++other) {
            linkRows(rowAt(kShapeRows, LineKinds::shapeOf(ray, other)),
                     rowAt(kShapeRows, LineKinds::shapeOf(swappedRay(ray), swappedRay(other))));
        }
    }
    return mirrors;
}

struct Matrix {
    int first;
    int rows;
    int columns;
};

constexpr auto kDenseLayers = std::to_array<Matrix>({{kHiddenWeights, kRowSize, kHiddenUnits},
                                                     {kDeepWeights, kHiddenUnits, kHiddenUnits},
                                                     {kPolicyWeights, kUnits, kRowSize}});

float scaleOf(int place)
{
    if (place < kPatternRows)
        return kHeadScale;
    return place % kRowSize < kFeatures ? kFeatureScale : kGateScale;
}

} // namespace

Optimiser::Optimiser(const engine::Weights& start, std::vector<LineKinds::Kind> kinds,
                     bool symmetric)
    : m_kinds(std::move(kinds)), m_mirrors(symmetric ? colourSwap() : std::vector<int>()),
      m_values(kValueCount), m_slopes(kValueCount), m_means(kValueCount), m_squares(kValueCount),
      m_whole(kSize)
{
    core::common::Random random(1);
    const auto scatter = [&](int first, int last, float spread) {
        for (int place = first; place < last; ++place)
            m_values[place] = spread * static_cast<float>(random.unit() - 0.5);
    };
    if (start.empty()) {
        scatter(0, kShapeRows, 0.3F);
        scatter(kPatternParts, kRayParts, 0.5F);
    }
    for (int place = 0; place < std::ssize(start); ++place)
        m_values[place] = static_cast<float>(start[place]) / scaleOf(place);
    symmetrise(m_values);
    m_network.rows.resize(m_kinds.size());
    expand();
}

engine::Weights Optimiser::weights() const
{
    engine::Weights rounded(kSize);
    for (int place = 0; place < kSize; ++place)
        rounded[place] = static_cast<std::int16_t>(std::lround(m_whole[place] * scaleOf(place)));
    return rounded;
}

void Optimiser::step(const RealNetwork& gradient, RealRow meanPooled, float rate)
{
    // The hidden layer's inputs are all positive, which would move a unit's weights all one way
    // and soon silence it for good. So it learns as if they were measured from their means.
    for (int input = 0; input < kRowSize && !m_mirrors.empty(); input += 2)
        meanPooled[input] = meanPooled[input + 1] = (meanPooled[input] + meanPooled[input + 1]) / 2;
    const auto forEachHiddenWeight = [&](auto visit) {
        for (const int head : {0, kHeadSize}) {
            for (int place = 0; place < kHiddenBias; ++place)
                visit(head + place, head + kHiddenBias + place % kHiddenUnits,
                      meanPooled[place / kHiddenUnits]);
        }
    };

    gather(gradient);
    forEachHiddenWeight([&](int weight, int bias, float mean) {
        m_slopes[weight] -= mean * m_slopes[bias];
        m_values[bias] += mean * m_values[weight];
    });
    symmetrise(m_slopes);
    findChanges();
    const auto move = [&](int first, int last, float decay) {
        for (int place = first; place < last; ++place) {
            const float moved =
                m_values[place] - rate * (m_slopes[place] + decay * m_values[place]);
            m_values[place] = std::min(std::max(moved, -kLargestWeight), kLargestWeight);
        }
    };
    move(0, kShapeRows, kWeightDecay);
    move(kShapeRows, kSize, kShapeDecay);
    move(kSize, kValueCount, kWeightDecay);
    forEachHiddenWeight(
        [&](int weight, int bias, float mean) { m_values[bias] -= mean * m_values[weight]; });
    expand();
}

/// Turns m_slopes into how far each value should fall at a rate of 1.
void Optimiser::findChanges()
{
    for (int place = 0; place < kValueCount; ++place) {
        const float slope = m_slopes[place] + 1e-12F; // Keeps the averages from going denormal.
        m_means[place] += 0.1F * (slope - m_means[place]);
        m_squares[place] += 0.002F * (slope * slope - m_squares[place]);
        m_slopes[place] = m_means[place] / (std::sqrt(m_squares[place]) + 1e-2F);
    }
    for (const int head : {0, kHeadSize}) {
        for (const auto& [first, rows, columns] : kDenseLayers) {
            const std::span changes(&m_slopes[head + first],
                                    static_cast<std::size_t>(rows) * columns);
            std::copy_n(&m_means[head + first], changes.size(), changes.begin());
            orthogonalise(changes, columns);
            const float likeAdam = 0.2F * std::sqrt(static_cast<float>(std::max(rows, columns)));
            for (float& change : changes)
                change *= likeAdam;
        }
    }
}

void Optimiser::gather(const RealNetwork& gradient)
{
    std::fill(std::copy(gradient.heads.begin(), gradient.heads.end(), m_slopes.begin()),
              m_slopes.end(), 0.0F);
    for (std::size_t row = 0; row < m_kinds.size(); ++row) {
        addRow(&m_slopes[rowAt(kPatternRows, m_kinds[row].patterns)], gradient.rows[row].data());
        addRow(&m_slopes[rowAt(kShapeRows, m_kinds[row].shape)], gradient.rows[row].data());
    }
    forEachCompound([&](int row, int part, int otherPart) {
        addRow(&m_slopes[part], &m_slopes[row]);
        addRow(&m_slopes[otherPart], &m_slopes[row]);
    });
}

void Optimiser::symmetrise(std::vector<float>& numbers) const
{
    for (std::size_t place = 0; place < m_mirrors.size(); ++place) {
        float& image = numbers[m_mirrors[place]];
        image = numbers[place] = (numbers[place] + image) / 2;
    }
}

void Optimiser::expand()
{
    const auto silence = [&](int row) {
        for (float& value : std::span(&m_values[row], kFeatures))
            value = std::min(value, 0.0F);
    };
    for (int pair = 0; pair < kPatternPairs; ++pair) {
        if (isQuietPair(pair))
            silence(rowAt(kPatternRows, pair));
    }
    for (int shape = 0; isStoneless(shape); ++shape)
        silence(rowAt(kShapeRows, shape));

    std::copy_n(m_values.begin(), kSize, m_whole.begin());
    forEachCompound([&](int row, int part, int otherPart) {
        addRow(&m_whole[row], &m_values[part]);
        addRow(&m_whole[row], &m_values[otherPart]);
    });
    RealRow scales;
    for (int i = 0; i < kRowSize; ++i)
        scales[i] = scaleOf(kPatternRows + i);
    for (int row = kPatternRows; row < kSize; row += kRowSize) {
        for (int i = 0; i < kRowSize; ++i) {
            float& value = m_whole[row + i];
            value = std::min(std::max(value, -kLargestWeight), kLargestWeight);
            value = std::nearbyint(value * scales[i]) / scales[i];
        }
    }

    std::copy_n(m_whole.begin(), kPatternRows, m_network.heads.begin());
    for (std::size_t row = 0; row < m_kinds.size(); ++row) {
        float* sum = m_network.rows[row].data();
        std::copy_n(&m_whole[rowAt(kPatternRows, m_kinds[row].patterns)], kRowSize, sum);
        addRow(sum, &m_whole[rowAt(kShapeRows, m_kinds[row].shape)]);
    }
}

} // namespace tuner
