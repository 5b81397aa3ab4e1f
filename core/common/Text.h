#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace core::common {

/// Undoes what editors and input methods do to typed notation (UTF-8): drops byte-order marks and
/// zero-width spaces, turns full-width forms and odd spaces into ASCII, lowers the case and trims.
std::string normalizeInput(std::string_view text);

/// Without leading and trailing ASCII white space.
std::string_view trimmed(std::string_view text);

/// The normalised items of a list separated by commas or white space. A lone "-" is an empty list.
std::vector<std::string> splitItems(std::string_view text);

/// Every piece between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);

std::string join(const std::vector<std::string>& items, std::string_view separator);

/// The decimal number that is the whole of `text` once normalised, if it fits the type.
template <std::integral Integer = int>
std::optional<Integer> parseInteger(std::string_view text)
{
    const std::string digits = normalizeInput(text);
    const char* const end = digits.data() + digits.size();
    Integer value{};
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc{} || stop != end)
        return std::nullopt;
    return value;
}

} // namespace core::common
