#pragma once

#include "core/puzzle/Notation.h"
#include "ui/puzzle/Types.h"

#include <QCoreApplication>

namespace ui::puzzle {

/// The rules' values in the player's language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(ui::puzzle::Words)

public:
    static QString size(Size size);
    /// For a size as the store spells it.
    static QString size(const std::string& stored);
    static QString moveCount(int count);
    /// Minutes, seconds and tenths, or a dash for no time.
    static QString time(std::optional<std::int64_t> milliseconds);
    static QString pace(int moveCount, std::int64_t milliseconds);
    /// "Slide 12 left".
    static QString advice(int tile, Move move);
    /// "12 left".
    static QString slid(int tile, Move move);
    static QString cause(const core::puzzle::BoardError& error);
};

} // namespace ui::puzzle
