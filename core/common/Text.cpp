#include "core/common/Text.h"

#include <algorithm>

namespace core::common {

namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";

/// The code point of a three-byte UTF-8 sequence at the start of `text`, or 0.
char32_t threeByteCodePoint(std::string_view text)
{
    const auto byte = [text](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    if (text.size() < 3 || byte(0) >> 4 != 0xE || byte(1) >> 6 != 2 || byte(2) >> 6 != 2)
        return 0;
    return (byte(0) & 0xFU) << 12 | (byte(1) & 0x3FU) << 6 | (byte(2) & 0x3FU);
}

/// The ASCII that a three-byte character stands for: empty if it is invisible, none if it is text.
std::optional<std::string> asciiStandIn(char32_t code)
{
    if (code == 0xFEFF || code == 0x200B)
        return "";
    if (code == 0x3000 || code == 0x202F || (code >= 0x2000 && code <= 0x200A))
        return " ";
    if (code == 0x2212 || (code >= 0x2010 && code <= 0x2015))
        return "-";
    if (code == 0x3001)
        return ",";
    if (code >= 0xFF01 && code <= 0xFF5E)
        return std::string(1, static_cast<char>(code - 0xFF01 + '!'));
    return std::nullopt;
}

} // namespace

std::string normalizeInput(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        if (const auto standIn = asciiStandIn(threeByteCodePoint(text))) {
            result += *standIn;
            text.remove_prefix(3);
        } else if (text.starts_with("\xC2\xA0")) {
            result += ' ';
            text.remove_prefix(2);
        } else {
            result += text.front();
            text.remove_prefix(1);
        }
    }
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return std::string(trimmed(result));
}

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(kWhiteSpace);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(kWhiteSpace) - first + 1);
}

std::vector<std::string> splitItems(std::string_view text)
{
    std::string list = normalizeInput(text);
    std::replace_if(
        list.begin(), list.end(),
        [](char letter) { return kWhiteSpace.find(letter) != std::string_view::npos; }, ',');
    std::vector<std::string> items = split(list, ',');
    std::erase(items, "");
    if (items.size() == 1 && items.front() == "-")
        items.clear();
    return items;
}

std::vector<std::string> split(std::string_view text, char separator)
{
    std::vector<std::string> pieces;
    for (;;) {
        const std::size_t end = text.find(separator);
        pieces.emplace_back(text.substr(0, end));
        if (end == std::string_view::npos)
            return pieces;
        text.remove_prefix(end + 1);
    }
}

std::string join(const std::vector<std::string>& items, std::string_view separator)
{
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0)
            text += separator;
        text += items[index];
    }
    return text;
}

} // namespace core::common
