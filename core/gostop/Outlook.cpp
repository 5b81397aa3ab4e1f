#include "core/gostop/Outlook.h"

#include "core/gostop/Settlement.h"

namespace core::gostop {

namespace {

/// An ordinary turn can add this much junk.
constexpr int kJunkWithinReach = 2;

CardSet uncaptured(const Position& position, CardSet cards)
{
    for (const Seat& seat : position.seats.values)
        cards -= seat.captured;
    return cards;
}

std::vector<NearSet> nearSetsOf(const Position& position, CardSet captured)
{
    std::vector<NearSet> sets;
    const auto addIfNear = [&](Combination combination, CardSet cards) {
        const CardSet missing = uncaptured(position, cards);
        if ((captured & cards).size() == 2 && !missing.empty())
            sets.push_back({combination, missing});
    };
    for (const NamedSet& set : kNamedSets)
        addIfNear(set.combination, set.cards);
    addIfNear(Combination::Brights, kBrights);
    return sets;
}

int mostJunk(CardSet captured, const Rules& rules)
{
    return readPile(captured, rules, hasTwoReadings(captured, rules)).junk;
}

bool threatensBrights(const Position& position, CardSet captured)
{
    const int withinReach = uncaptured(position, kBrights).empty() ? 0 : 1;
    return (captured & kBrights).size() + withinReach >= kScoringBrights;
}

} // namespace

Outlook outlookFor(const Position& position, int seat)
{
    const Rules& rules = position.rules;
    const CardSet captured = position.seats[seat].captured;
    Outlook outlook;
    outlook.nearSets = nearSetsOf(position, captured);
    if (!rules.multipliers)
        return outlook;

    const bool shortOfJunk = isShortOfJunk(junkValue(captured, rules), rules) &&
                             isShortOfJunk(mostJunk(captured, rules), rules);
    for (int rival = position.seatAfter(seat); rival != seat; rival = position.seatAfter(rival)) {
        const CardSet theirs = position.seats[rival].captured;
        if (shortOfJunk && mostJunk(theirs, rules) + kJunkWithinReach >= kScoringJunk)
            outlook.risksJunkPenalty = true;
        if (!captured.intersects(kBrights) && threatensBrights(position, theirs))
            outlook.risksBrightPenalty = true;
    }
    return outlook;
}

} // namespace core::gostop
