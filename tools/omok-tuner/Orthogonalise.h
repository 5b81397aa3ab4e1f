#pragma once

#include <span>

namespace tuner {

/// Brings the matrix's singular values near 1, by Newton-Schulz iteration. A dense layer that moves
/// along its slopes so treated (the Muon method) learns its faint directions as fast as the rest.
void orthogonalise(std::span<float> matrix, int columns);

} // namespace tuner
