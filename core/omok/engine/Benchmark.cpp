#include "core/omok/engine/Benchmark.h"

#include "core/omok/Notation.h"
#include "core/omok/engine/Engine.h"

#include <array>
#include <string_view>

namespace core::omok::engine {
namespace {

struct BenchPosition {
    Options options;
    std::string_view moves;
};

constexpr auto kBenchPositions = std::to_array<BenchPosition>({
    {{15, Rule::Freestyle}, "l3 i8 g8 j5 j4 k5"},
    {{20, Rule::Freestyle}, "d3 d7 i2 i6"},
    {{15, Rule::Standard}, "j12 f9 f12 g10"},
    {{15, Rule::Standard}, "c7 d8 c10 c8 e12 d11"},
    {{15, Rule::Korean}, "h8 i9 j8 i8 i7 g9"},
    {{19, Rule::Korean}, "j10 k11 k9 i11"},
    {{15, Rule::Renju}, "h8 i9 f6 h7"},
    {{15, Rule::Renju}, "e7 d9 j10 h8 e8"},
});

} // namespace

std::int64_t searchSignature(int depth)
{
    std::int64_t nodes = 0;
    for (const BenchPosition& position : kBenchPositions) {
        Game game(position.options);
        for (const Point move : parseMoves(position.moves).moves)
            game.play(move);
        nodes += Engine().analyse(game, {{0, 0, depth}}).nodes;
    }
    return nodes;
}

} // namespace core::omok::engine
