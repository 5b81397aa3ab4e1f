#pragma once

#include "core/gostop/Move.h"
#include "core/gostop/Score.h"
#include "core/gostop/Settlement.h"

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace ui::gostop {

/// Everything in this namespace is built on the rules, so their names are used unqualified.
using namespace core::gostop;

/// The game's terms in the player's language.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(ui::gostop::Words)

public:
    /// The plant of a month from 1 to 12.
    static QString plant(int month);
    static QString kind(Kind kind);
    /// What a card counts as; `doubleJunk` is the house rule.
    static Kind kindOf(Card card, bool doubleJunk);
    /// Such as "cherry (3) bright".
    static QString card(Card card, const Rules& rules);
    static QString cards(CardSet cards, const Rules& rules);
    /// Shorter than cards(): each month is named once.
    static QString capture(CardSet taken, const Rules& rules);
    /// With the Korean term explained; the pile tells how many brights, animals and so on.
    static QString combination(Combination combination, const Pile& pile);
    /// One short word for a set that is being collected.
    static QString setName(Combination combination);
    static QString move(Move move, const Rules& rules);
    static QString points(Points points);
    /// "+12", "−3" or "0".
    static QString signedNumber(Points points);
    /// `key` is a levelKey().
    static QString level(std::string_view key);

private:
    static QString kindName(Card card, const Rules& rules);
    static QString monthCards(int month, const QString& kinds);
};

} // namespace ui::gostop
