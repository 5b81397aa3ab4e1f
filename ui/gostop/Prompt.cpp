#include "ui/gostop/Prompt.h"

#include "ui/gostop/Receipt.h"
#include "ui/gostop/coach/AdviceText.h"

namespace ui::gostop {

Prompt Prompts::welcome(bool afterDamage)
{
    return {tr("Go-Stop"),
            afterDamage ? tr("The unfinished deal could not be read. It has been kept in History.")
                        : tr("Match flower cards by month, collect sets, and stop in time."),
            {},
            {{"deal", tr("Deal"), Qt::Key_Return, Request::Deal, true}, lessonOffer()},
            tr("Options chooses two or three players, the level and the rules.")};
}

Answer Prompts::lessonOffer()
{
    return {"lesson", tr("Teach me to play (L)"), Qt::Key_L, Request::StartLesson};
}

Prompt Prompts::watching(const Position& position, const Names& names, bool mayBeYou)
{
    if (position.dealer == kNobody)
        return {tr("Dealing")};
    return {mayBeYou && position.mover == 0 ? tr("Your turn")
                                            : tr("%1's turn").arg(names[position.mover])};
}

Prompt Prompts::covered(const QString& name)
{
    return {tr("%1's turn").arg(name),
            tr("The hands are covered. Go on when the other player is looking away."),
            {},
            {{"showHand", tr("Show my hand"), Qt::Key_Return, Request::ShowHand, true}}};
}

Prompt Prompts::decision(const Deal& deal, const Names& names, bool byName)
{
    const Position& position = deal.position;
    if (position.phase == Phase::GoOrStop)
        return goOrStop(position, names);
    if (position.phase != Phase::Play)
        return choice(position);
    Prompt prompt = watching(position, names, !byName);
    if (position.seats[position.mover].turnsTaken == 0)
        prompt.body = tr("Click a card, or press the key under it. An arrow marks each card that "
                         "matches one on the table.");
    return prompt;
}

Prompt Prompts::choice(const Position& position)
{
    const bool flipped = position.phase == Phase::ChooseForFlipped;
    const CardSet card = flipped ? position.turn.flipped : position.turn.played;
    Prompt prompt{tr("Which will you take?"),
                  tr("Two table cards match %1.").arg(Words::cards(card, position.rules))};
    for (const Card match : position.choices()) {
        const auto number = static_cast<int>(prompt.answers.size()) + 1;
        prompt.answers << Answer{
            QString("take%1").arg(number),
            tr("%1 (key %2)")
                .arg(Words::kind(Words::kindOf(match, position.rules.doubleJunk)))
                .arg(number),
            static_cast<Qt::Key>(Qt::Key_0 + number), Move::choose(match)};
    }
    return prompt;
}

Prompt Prompts::goOrStop(const Position& position, const Names& names)
{
    const Settlement settlement = settleStop(position, position.mover);
    QString risk = tr("After a Go you must score more to stop.");
    if (!position.rules.isMatgo())
        risk += ' ' + tr("If another wins, you pay for both.");
    else if (position.rules.multipliers)
        risk += ' ' + tr("If you then lose, you pay double.");

    QList<Line> lines = Receipt::paymentLines(position, settlement, names);
    lines.removeIf([](const Line& line) { return line.strong; });
    if (!lines.isEmpty())
        lines.prepend({tr("Your score"), Words::points(settlement.points + settlement.goBonus)});
    lines.prepend({tr("Stopping pays"), Words::points(settlement.winnings()), true});
    Prompt prompt{tr("Go or Stop?"),
                  {},
                  lines,
                  {{"go", tr("Go (G)"), Qt::Key_G, Move::go(), true},
                   {"stop", tr("Stop (S)"), Qt::Key_S, Move::stop(), true}},
                  risk};
    prompt.momentous = true;
    return prompt;
}

Prompt Prompts::shakeOrBomb(const Deal& deal, Card card)
{
    const CardSet held = deal.moverHand() & cardsOfMonth(card.month());
    const bool doubles = deal.position.rules.multipliers && held.size() > 2;
    Prompt prompt;
    if (deal.isLegal(Move::bomb(card.month()))) {
        prompt = {tr("Play a bomb?"),
                  tr("Play them together, take all four and steal junk."),
                  {},
                  {{"bomb", tr("Bomb (Y)"), Qt::Key_Y, Move::bomb(card.month()), true}}};
    } else {
        prompt = {tr("Shake?"),
                  tr("Show these cards to everyone, then play one."),
                  {},
                  {{"shake", tr("Shake (Y)"), Qt::Key_Y, Move::shake(card), true}}};
    }
    if (doubles)
        prompt.body += ' ' + tr("If you win, you are paid double.");
    prompt.answers << Answer{"justPlay", tr("Just play it (P)"), Qt::Key_P, Move::play(card)};
    prompt.spotlit = held;
    return prompt;
}

void Prompts::addHint(Prompt& prompt, const Advice& advice, const Rules& rules)
{
    constexpr int kMovesShown = 3;
    prompt.advised = advice.best();
    prompt.body = AdviceText::reason(advice.reason);
    prompt.lines.clear();
    for (const Prospect& prospect : advice.prospects) {
        if (prompt.lines.size() < kMovesShown) {
            prompt.lines << Line{Words::move(prospect.move, rules),
                                 AdviceText::expectedPoints(prospect.expectedPoints),
                                 prompt.lines.isEmpty()};
        }
    }
    prompt.note = tr("The figures are the points that you would end with, on average.");
}

QString Prompts::endingText(const Position& position)
{
    switch (position.ending) {
    case Ending::Chongtong: return tr("All four of a month were dealt together (chongtong).");
    case Ending::ThreePpeoks: return tr("A third ppeok wins the deal.");
    case Ending::OutOfCards: return tr("The cards ran out before anyone stopped.");
    case Ending::FourOnTable: return tr("All four of a month were dealt to the table.");
    case Ending::RivalChongtongs: return tr("More than one player was dealt all four of a month.");
    default: return {};
    }
}

Prompt Prompts::result(const Position& position, const Names& names, bool byName,
                       std::uint64_t number)
{
    const Settlement settlement = settle(position);
    Prompt prompt{tr("A draw (nagari)"), endingText(position)};
    if (position.winner != kNobody) {
        prompt.title = position.winner == 0 && !byName ? tr("You win!")
                                                       : tr("%1 wins").arg(names[position.winner]);
    } else if (const int carry = position.rules.carry(position.draws + 1); carry > 1) {
        prompt.body += ' ' + tr("The next deal pays ×%1.").arg(carry);
    }
    // A stop is itemised on the receipt instead.
    if (position.ending != Ending::Stop) {
        if (position.winner != kNobody) {
            prompt.lines << Line{tr("Fixed win"), Words::points(settlement.points)};
            prompt.lines += Receipt::paymentLines(position, settlement, names);
        }
        prompt.lines += Receipt::sidePaymentLines(position, names);
    }
    for (int seat = 0; seat < position.rules.players; ++seat) {
        if (settlement.net[seat] != 0)
            prompt.lines << Line{names[seat], Words::signedNumber(settlement.net[seat]), true};
    }
    prompt.momentous = true;
    prompt.note = tr("Deal no. %1").arg(number);
    prompt.answers = {{"deal", tr("Next deal"), Qt::Key_Return, Request::Deal, true},
                      {"replay", tr("Same deal again (R)"), Qt::Key_R, Request::Replay}};
    return prompt;
}

} // namespace ui::gostop
