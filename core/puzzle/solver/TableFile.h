#pragma once

#include "core/puzzle/solver/PatternTable.h"

#include <filesystem>

namespace core::puzzle {

/// Fills `table` from its file in `folder`. Returns false if the file is missing or damaged, or
/// belongs to another table or format.
bool loadTable(PatternTable& table, const std::filesystem::path& folder);

/// Replaces the table's file atomically. A failure is not reported: it only means that the table
/// will be built again.
void saveTable(const PatternTable& table, const std::filesystem::path& folder);

} // namespace core::puzzle
