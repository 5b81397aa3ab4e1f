#include "core/omok/record/SgfScanner.h"

#include "core/omok/record/Reading.h"

#include <algorithm>
#include <array>

namespace core::omok::record {
namespace {

/// White space, with the no-break and ideographic spaces that text copied from the web carries.
std::string_view withoutLeadingSpace(std::string_view text)
{
    for (;;) {
        takeWhile(text, [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); });
        if (text.starts_with("\xC2\xA0"))
            text.remove_prefix(2);
        else if (text.starts_with("\xE3\x80\x80"))
            text.remove_prefix(3);
        else
            return text;
    }
}

/// Removes a name that a value follows. Old SGF pads names with small letters ("AddBlack" is AB),
/// and a file may have been lowered whole.
std::string takePropertyName(std::string_view& text)
{
    std::string name(takeWhile(text, [](char byte) { return isUpper(byte) || isLower(byte); }));
    text = withoutLeadingSpace(text);
    if (!text.starts_with('['))
        return {};
    if (std::any_of(name.begin(), name.end(), isUpper))
        std::erase_if(name, isLower);
    for (char& letter : name)
        letter = isLower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
    return name;
}

/// Tells what follows a game's parenthesis from what follows one in prose.
bool continuesAsGame(std::string_view text)
{
    constexpr std::array<std::string_view, 7> kUsualFirst{"FF", "GM", "SZ", "CA", "AP", "B", "AB"};
    text = withoutLeadingSpace(text);
    if (!text.starts_with(';')) {
        const std::string name = takePropertyName(text);
        return std::find(kUsualFirst.begin(), kUsualFirst.end(), name) != kUsualFirst.end();
    }
    text = withoutLeadingSpace(text.substr(1));
    return text.empty() || text.starts_with(';') || text.starts_with('(') ||
           text.starts_with(')') || !takePropertyName(text).empty();
}

bool continuesAsMove(std::string_view text)
{
    text = withoutLeadingSpace(text);
    const std::string name = takePropertyName(text);
    return name == "B" || name == "W";
}

} // namespace

bool SgfScanner::findGame()
{
    for (;;) {
        consume(std::min(m_rest.find_first_of("(;"), m_rest.size()));
        if (m_rest.empty())
            return false;
        if (m_rest.front() == ';') {
            // A move outside any game means that a parenthesis is missing or extra.
            if (continuesAsMove(m_rest.substr(1)))
                throw ReadFailure(Problem::Unexpected, m_line, m_rest);
            skip();
            continue;
        }
        const std::size_t opened = std::min(m_rest.find_first_not_of('('), m_rest.size());
        if (opened > kMaxVariationDepth + 1 || continuesAsGame(m_rest.substr(opened)))
            return true;
        consume(opened);
    }
}

char SgfScanner::peek()
{
    const std::string_view next = withoutLeadingSpace(m_rest);
    if (next.empty())
        throw ReadFailure(Problem::UnclosedGame, m_line);
    consume(m_rest.size() - next.size());
    return m_rest.front();
}

std::string SgfScanner::takeName()
{
    std::string_view after = m_rest;
    std::string name = takePropertyName(after);
    if (name.empty())
        throw ReadFailure(after.empty() ? Problem::UnclosedGame : Problem::Unexpected, m_line,
                          m_rest);
    consume(m_rest.size() - after.size());
    return name;
}

std::string_view SgfScanner::takeValue()
{
    for (std::size_t at = 1; at < m_rest.size(); ++at) {
        if (m_rest[at] == '\\') {
            ++at;
        } else if (m_rest[at] == ']') {
            const std::string_view value = m_rest.substr(1, at - 1);
            consume(at + 1);
            return value;
        }
    }
    throw ReadFailure(Problem::UnclosedValue, m_line, m_rest);
}

void SgfScanner::consume(std::size_t length)
{
    const std::string_view passed = m_rest.substr(0, length);
    m_line += static_cast<int>(std::count(passed.begin(), passed.end(), '\n'));
    m_rest.remove_prefix(length);
}

std::string unescapeSgf(std::string_view value)
{
    std::string text;
    text.reserve(value.size());
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escaped = value[at] == '\\' && at + 1 < value.size();
        if (escaped)
            ++at;
        // An escaped line break only wraps the file.
        if (!escaped || value[at] != '\n')
            text += value[at];
    }
    return text;
}

} // namespace core::omok::record
