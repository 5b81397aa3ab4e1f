#pragma once

#include "core/gostop/Deal.h"
#include "ui/gostop/table/Words.h"

#include <optional>

namespace ui::gostop {

/// All that the table shows at one moment.
struct TableScene {
    Deal deal;
    PerSeat<QString> names;
    /// The running totals before this deal, if there are any to show.
    std::optional<PerSeat<Points>> totals;
    /// The seat at the bottom of the table.
    int nearSeat = 0;
    /// The hands that lie face up.
    PerSeat<bool> open;
    /// The near seat may pick cards: its hand is numbered and its matches are marked.
    bool playable = false;
    /// Pointed out as the move to make.
    std::optional<Move> advised;
    /// Lit, and if in hand raised, because they are being asked or talked about.
    CardSet spotlit;
    /// False while the flipped card is still held over the stock.
    bool flipLanded = true;
    /// The table cards and the stock are put away, to make room for a settlement.
    bool floorCleared = false;

    /// A table with the whole deck in the stock.
    static Deal undealt(const Rules& rules)
    {
        Deal deal;
        deal.position.rules = rules;
        deal.position.stockSize = rules.deck().size();
        deal.position.dealer = kNobody;
        return deal;
    }
    bool isDealt() const { return deal.position.dealer != kNobody; }

    /// 0 for the near seat, then counter-clockwise.
    int placeOf(int seat) const
    {
        const int players = deal.position.rules.players;
        return (seat - nearSeat + players) % players;
    }
};

} // namespace ui::gostop
