#pragma once

#include <string>
#include <string_view>

namespace core::omok::record {

/// The syntax of SGF, with no knowledge of games. Broken syntax throws ReadFailure.
class SgfScanner {
public:
    explicit SgfScanner(std::string_view text) : m_rest(text) {}

    /// Skips other text up to the parenthesis that opens a game. False if there is none.
    bool findGame();

    /// The next character that is not white space. Inside a game, the text may not end.
    char peek();
    void skip() { consume(1); }
    /// A property's name in capitals, followed by at least one value.
    std::string takeName();
    /// What stands between a pair of brackets, still escaped.
    std::string_view takeValue();

    int line() const { return m_line; }

private:
    void consume(std::size_t length);

    std::string_view m_rest;
    int m_line = 1;
};

std::string unescapeSgf(std::string_view value);

} // namespace core::omok::record
