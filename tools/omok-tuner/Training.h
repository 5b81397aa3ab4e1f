#pragma once

#include "tools/omok-tuner/Samples.h"

namespace tuner {

struct TrainingSettings {
    int epochs = 0;
    float learningRate = 0;
    float policyShare = 0; ///< The policy's loss counts this much beside the value's.
    std::optional<engine::Weights> start; ///< Random if absent.
};

/// Fits the network to `training` with Adam, printing each epoch's losses on it and on `heldOut`.
engine::Weights train(SampleSet& training, const SampleSet& heldOut,
                      const TrainingSettings& settings);

} // namespace tuner
