#include "core/common/SavedGame.h"

#include "core/common/Text.h"

#include <array>

namespace core::common {

namespace {

constexpr std::array<std::string_view, 5> kResultNames{"playing", "won", "lost", "drawn", "void"};

} // namespace

std::string textOf(const Properties& properties, std::string_view key, std::string_view fallback)
{
    const auto found = properties.find(key);
    return found == properties.end() ? std::string(fallback) : found->second;
}

std::int64_t numberOf(const Properties& properties, std::string_view key, std::int64_t fallback)
{
    return parseInteger<std::int64_t>(textOf(properties, key)).value_or(fallback);
}

std::string_view resultName(Result result)
{
    return kResultNames.at(static_cast<std::size_t>(result));
}

std::optional<Result> parseResult(std::string_view name)
{
    for (std::size_t index = 0; index < kResultNames.size(); ++index) {
        if (kResultNames[index] == name)
            return static_cast<Result>(index);
    }
    return std::nullopt;
}

} // namespace core::common
