#pragma once

#include <cstdint>

namespace core::omok::engine {

/// Searches eight fixed positions, two under each rule, to `depth` and returns the nodes visited.
/// The count is the same on every system, and changes with any change to the search or weights.
std::int64_t searchSignature(int depth);

} // namespace core::omok::engine
