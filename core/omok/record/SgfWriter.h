#pragma once

#include "core/omok/record/Record.h"

#include <string>

namespace core::omok::record {

/// FF[4] in UTF-8, with everything that the record holds.
std::string writeSgf(const Record& record);

} // namespace core::omok::record
