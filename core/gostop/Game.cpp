#include "core/gostop/Game.h"

#include "core/gostop/Referee.h"

#include <span>

namespace core::gostop {

Game::Game(const DealSetup& setup, Steps* steps) : m_setup(setup), m_deal(dealCards(setup, steps))
{
}

bool Game::play(Move move, Steps* steps)
{
    if (!m_deal.isLegal(move))
        return false;
    gostop::play(m_deal, move, steps);
    m_moves.push_back(move);
    return true;
}

Deal Game::dealAfter(int moveCount) const
{
    Deal deal = dealCards(m_setup);
    for (const Move move : std::span(m_moves).first(static_cast<std::size_t>(moveCount)))
        gostop::play(deal, move);
    return deal;
}

} // namespace core::gostop
