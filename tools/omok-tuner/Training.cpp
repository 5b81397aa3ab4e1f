#include "tools/omok-tuner/Training.h"

#include "core/common/Random.h"
#include "tools/omok-tuner/Optimiser.h"

#include <algorithm>
#include <numeric>

namespace tuner {
namespace {

constexpr std::size_t kBatch = 2048;
/// Samples are described in runs that share their first moves, and mixed in heaps of lessons.
constexpr std::size_t kRun = 32;
constexpr std::size_t kHeap = 128 * kBatch;
constexpr std::uint64_t kHeldOutOneIn = 32;

std::ostream& operator<<(std::ostream& out, const Loss& loss)
{
    return out << "value " << loss.value / std::max(loss.positions, 1) << " policy "
               << loss.policy / std::max(loss.choices, 1);
}

/// Rises over the first few batches, then falls to zero.
float rateAt(double progress, float peak)
{
    return peak * static_cast<float>(std::min(progress * 20, 1 - progress));
}

/// By the first two stones, which a game shares with its detours and its colour-swapped twin, so
/// that a game held out from one generation is held out from all.
bool isHeldOut(const Episode& episode)
{
    std::uint64_t hash = 0;
    for (int index = 0; index < std::min(episode.start.moveCount(), 2); ++index) {
        const engine::Cell cell = engine::cellOf(episode.start.moves()[index]);
        hash = core::common::mixSeed(hash, static_cast<std::uint64_t>(cell));
    }
    return hash % kHeldOutOneIn == 0;
}

} // namespace

void Trainer::add(const Episode& episode)
{
    m_set.add(episode, m_settings.lookAhead, isHeldOut(episode) ? m_heldOut : m_training);
}

engine::Weights Trainer::train(std::ostream& log)
{
    Optimiser optimiser(m_settings.start, m_set.kinds(), m_settings.symmetric);
    RealNetwork gradient = optimiser.network();
    Backpropagation network(optimiser.network(), gradient, m_settings.policyShare);
    const auto heldOutLoss = [&] {
        Loss loss;
        Lesson lesson;
        for (const Sample& sample : m_heldOut) {
            m_set.describe(sample, lesson);
            network.learn(lesson, loss);
        }
        return loss;
    };

    log << m_training.size() << " positions; held out: " << heldOutLoss() << std::endl;
    core::common::Random random(2);
    std::vector<std::size_t> runs(m_training.size() / kRun);
    std::iota(runs.begin(), runs.end(), 0);
    const std::size_t count = runs.size() * kRun;
    std::vector<Lesson> heap;
    for (int epoch = 0; epoch < m_settings.epochs; ++epoch) {
        random.shuffle(runs);
        Loss trained;
        for (std::size_t first = 0; first < count; first += kBatch) {
            if (first % kHeap == 0) {
                heap.resize(std::min(kHeap, count - first));
                for (std::size_t at = first; at < first + heap.size(); ++at)
                    m_set.describe(m_training[runs[at / kRun] * kRun + at % kRun],
                                   heap[at - first]);
                random.shuffle(heap);
            }
            gradient.heads = {};
            std::fill(gradient.rows.begin(), gradient.rows.end(), RealRow{});
            for (std::size_t at = first; at < std::min(first + kBatch, count); ++at)
                network.learn(heap[at % kHeap], trained);
            const double done = epoch + static_cast<double>(first) / static_cast<double>(count);
            optimiser.step(gradient, network.meanPooled(),
                           rateAt(done / m_settings.epochs, m_settings.learningRate));
        }
        log << "epoch " << epoch + 1 << ": " << trained << "; held out: " << heldOutLoss()
            << std::endl;
    }
    return optimiser.weights();
}

} // namespace tuner
