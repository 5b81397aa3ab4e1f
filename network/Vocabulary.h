#pragma once

#include <QString>

#include <array>
#include <optional>
#include <string_view>

namespace network {

/// The wire words of an enum whose values count from 0, for reading and writing alike.
template <typename Enum, std::size_t Count>
struct Vocabulary {
    std::array<std::u16string_view, Count> words;

    QString wordFor(Enum value) const
    {
        return QStringView(words.at(static_cast<std::size_t>(value))).toString();
    }

    std::optional<Enum> find(QStringView word) const
    {
        for (std::size_t index = 0; index < Count; ++index) {
            if (word == QStringView(words[index]))
                return static_cast<Enum>(index);
        }
        return std::nullopt;
    }
};

inline QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace network
