#include "core/gostop/Move.h"

namespace core::gostop {

namespace {

void addPlays(MoveList& moves, const Position& position, CardSet hand)
{
    Card previous = hand.empty() ? Card() : hand.first();
    for (const Card card : hand) {
        const bool repeats = areTwins(previous, card);
        previous = card;
        if (repeats)
            continue;
        moves.add(Move::play(card));
        if (card.isBonus())
            continue;
        const int month = card.month();
        if (canShake(position, hand, month))
            moves.add(Move::shake(card));
        if (card == (hand & cardsOfMonth(month)).first() && canBomb(position, hand, month))
            moves.add(Move::bomb(month));
    }
    if (position.seats[position.mover].passes > 0)
        moves.add(Move::pass());
}

bool isLegalPlay(const Position& position, CardSet hand, Move move)
{
    const Card card = move.card;
    switch (move.action) {
    case Action::Play: return hand.contains(card);
    case Action::Shake:
        return hand.contains(card) && !card.isBonus() && canShake(position, hand, card.month());
    case Action::Bomb: return !card.isBonus() && canBomb(position, hand, card.month());
    case Action::Pass: return position.seats[position.mover].passes > 0;
    default: return false;
    }
}

} // namespace

bool canShake(const Position& position, CardSet hand, int month)
{
    const CardSet cards = cardsOfMonth(month);
    return position.rules.shakesAndBombs && !position.table.intersects(cards) &&
           (hand & cards).size() >= 3;
}

bool canBomb(const Position& position, CardSet hand, int month)
{
    const CardSet cards = cardsOfMonth(month);
    if (!position.rules.shakesAndBombs || !(hand | position.table).containsAll(cards))
        return false;
    const int held = (hand & cards).size();
    return held == 3 || (held == 2 && position.rules.twoCardBomb);
}

bool isLegal(const Position& position, CardSet hand, Move move)
{
    switch (position.phase) {
    case Phase::Play: return isLegalPlay(position, hand, move);
    case Phase::ChooseForPlayed:
    case Phase::ChooseForFlipped:
        return move.action == Action::Choose && position.choices().contains(move.card);
    case Phase::GoOrStop: return move.action == Action::Go || move.action == Action::Stop;
    case Phase::Over: break;
    }
    return false;
}

MoveList legalMoves(const Position& position, CardSet hand)
{
    MoveList moves;
    if (position.phase == Phase::Play) {
        addPlays(moves, position, hand);
    } else if (position.phase == Phase::GoOrStop) {
        moves.add(Move::stop());
        moves.add(Move::go());
    } else {
        for (const Card card : position.choices())
            moves.add(Move::choose(card));
    }
    return moves;
}

} // namespace core::gostop
