#include "core/puzzle/solver/TableFile.h"

#include "core/puzzle/Notation.h"

#include <bit>
#include <fstream>
#include <random>
#include <string>
#include <system_error>

namespace core::puzzle {
namespace {

/// Changes whenever a table's bits come to mean something else.
constexpr std::uint64_t kTableFormat = 1;

std::string fileNameOf(const PatternTable& table)
{
    std::string name = formatSize(table.space().size());
    for (const int tile : table.tiles())
        name += '-' + std::to_string(tile);
    return name + ".table";
}

/// Covers the format and the name too, so that one table's file cannot pass for another's.
std::uint64_t checksumOf(const PatternTable& table)
{
    std::uint64_t sum = kTableFormat;
    const auto add = [&sum](std::uint64_t word) {
        sum = std::rotl((sum ^ word) * 0x9E3779B97F4A7C15, 29);
    };
    for (const char letter : fileNameOf(table))
        add(static_cast<unsigned char>(letter));
    for (const PatternTable::Word word : table.words())
        add(word);
    return sum;
}

std::streamsize byteCountOf(const PatternTable& table)
{
    return static_cast<std::streamsize>(table.words().size_bytes());
}

} // namespace

bool loadTable(PatternTable& table, const std::filesystem::path& folder)
{
    const std::filesystem::path path = folder / fileNameOf(table);
    std::uint64_t checksum = 0;
    std::error_code error;
    if (std::filesystem::file_size(path, error) != sizeof checksum + table.words().size_bytes())
        return false;
    std::ifstream file(path, std::ios::binary);
    file.read(reinterpret_cast<char*>(&checksum), sizeof checksum);
    file.read(reinterpret_cast<char*>(table.words().data()), byteCountOf(table));
    return file && checksum == checksumOf(table);
}

void saveTable(const PatternTable& table, const std::filesystem::path& folder)
{
    const std::filesystem::path path = folder / fileNameOf(table);
    // Two programs may be saving the same table at once.
    std::filesystem::path draft = path;
    draft += '.' + std::to_string(std::random_device()());

    std::error_code error;
    std::filesystem::create_directories(folder, error);
    const std::uint64_t checksum = checksumOf(table);
    std::ofstream file(draft, std::ios::binary);
    file.write(reinterpret_cast<const char*>(&checksum), sizeof checksum);
    file.write(reinterpret_cast<const char*>(table.words().data()), byteCountOf(table));
    file.close();
    if (file)
        std::filesystem::rename(draft, path, error);
    std::filesystem::remove(draft, error);
}

} // namespace core::puzzle
