#include "core/puzzle/solver/Partition.h"

#include <array>
#include <map>
#include <string_view>

namespace core::puzzle {
namespace {

/// The goal board row by row, with one letter for the tiles of each pattern.
struct Layout {
    Size size;
    std::string_view first;
    std::string_view second;
};

constexpr std::array kLayouts{
    Layout{{3, 3}, "aaa abb bb.", ""},
    Layout{{3, 4}, "aaa aaa bbb bb.", "aab abb abb aa."},
    Layout{{3, 5}, "aaa aaa abb bbb bb.", "aaa bbb bbb baa aa."},
    Layout{{3, 6}, "aaa aab bbb bcc ccc dd.", "aaa bba bba bcc dcc dc."},
    Layout{{3, 7}, "aaa aab bbb bcc ccc ddd dd.", "aaa baa bbb ccb ccc ddd dd."},
    Layout{{3, 8}, "aaa aab bbb bcc ccc ddd dde ee.", "aaa baa bbb ccb ccc ddd edd ee."},
    Layout{{4, 4}, "aaaa aaac bbbb bbb.", ""},
    Layout{{4, 5}, "aaaa abbb ccbb cccd ddd.", "aabb aabb accb ccdd cdd."},
    Layout{{4, 6}, "aaaa abbb ccbb cccd eddd eed.", "aabb aabb accb cccd eedd edd."},
    Layout{{5, 5}, "aaaaa bbccc bbbcc dddee ddee.", ""},
};

Partition partitionOf(std::string_view letters)
{
    std::map<char, Pattern> patterns;
    int tile = 0;
    for (const char letter : letters) {
        if (letter != ' ' && letter != '.')
            patterns[letter].push_back(++tile);
    }
    Partition partition;
    for (const auto& entry : patterns)
        partition.push_back(entry.second);
    return partition;
}

} // namespace

std::vector<Partition> partitionsOf(Size size)
{
    std::vector<Partition> partitions;
    for (const Layout& layout : kLayouts) {
        for (const std::string_view letters : {layout.first, layout.second}) {
            if (layout.size == size && !letters.empty())
                partitions.push_back(partitionOf(letters));
        }
    }
    return partitions;
}

} // namespace core::puzzle
