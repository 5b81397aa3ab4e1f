#include "network/Session.h"

#include "network/PlainText.h"

#include <algorithm>
#include <utility>

namespace network {

using core::omok::Ending;
using core::omok::opponent;
using core::omok::Stone;

namespace {

constexpr int kMaxUnsentChat = 50;

} // namespace

Session::Session(Role role, Clock clock) : Connections(std::move(clock)), m_role(role) {}

Stone Session::mySide() const
{
    return m_table.match ? m_table.match->sideOf(m_role) : Stone::None;
}

Score Session::myScore() const
{
    return m_role == Role::Guest ? m_table.guestScore : m_table.guestScore.forOpponent();
}

bool Session::isMyTurn() const
{
    return isLive() && match().game.sideToMove() == mySide() && !isAwaitingConfirmation();
}

bool Session::canOffer(OfferKind kind) const
{
    if (!isLive() || m_offer || isAwaitingConfirmation())
        return false;
    return kind == OfferKind::Draw || match().takeBackLength(mySide()).has_value();
}

Millis Session::abandonCountdown() const
{
    return std::max(abandonDeadline().value_or(now()) - now(), Millis{});
}

std::optional<Millis> Session::abandonDeadline() const
{
    if (m_phase != Phase::Dropped || m_mayAbandon)
        return std::nullopt;
    return m_droppedAt + kAbandonAfter;
}

void Session::setName(const QString& name)
{
    const QString cleaned = cleanName(name);
    if (std::exchange(m_name, cleaned) != cleaned && m_phase == Phase::Seated)
        send(message::Name{m_name});
}

bool Session::chat(const QString& text)
{
    const QString cleaned = cleanChat(text);
    if (cleaned.isEmpty())
        return false;
    if (m_phase == Phase::Seated)
        send(message::Chat{cleaned});
    else if (m_phase == Phase::Dropped && m_unsentChat.size() < kMaxUnsentChat)
        m_unsentChat.append(cleaned);
    else
        return false;
    report({.kind = Event::Kind::Chat, .mine = true, .text = cleaned});
    return true;
}

void Session::play(core::omok::Point point)
{
    if (isMyTurn() && match().game.check(point) == core::omok::Refusal::None)
        submitMove(point);
}

void Session::offer(OfferKind kind)
{
    if (!canOffer(kind))
        return;
    m_offer = Offer{kind, true, ++m_offersMade};
    send(message::Propose{kind, m_offersMade});
    report({.kind = Event::Kind::Offered, .mine = true, .offer = kind});
    onOffered(*m_offer);
}

void Session::answerOffer(bool accept)
{
    if (!m_offer || m_offer->mine || isAwaitingConfirmation())
        return;
    const Offer answered = *m_offer;
    lapseOffer();
    send(message::Answer{accept, answered.number});
    if (accept)
        onAgreed(answered);
    else
        report({.kind = Event::Kind::OfferDeclined, .mine = true, .offer = answered.kind});
}

void Session::noteHint()
{
    if (!canHint())
        return;
    match().assisted = true;
    store();
    send(Command::Hint);
    report({.kind = Event::Kind::HintUsed, .mine = true});
}

void Session::abandon()
{
    if (!canAbandon())
        return;
    if (m_table.isPlaying())
        finish({Ending::Abandoned, Stone::None});
    vacate();
}

void Session::leave()
{
    if (m_phase == Phase::Dropped && m_table.isPlaying())
        return;
    if (isLive())
        finish({Ending::Resigned, opponent(mySide())});
    if (m_phase == Phase::Seated || m_phase == Phase::Dropped) {
        m_token.clear();
        report({.kind = Event::Kind::Left, .mine = true});
    }
    send(Command::Leave);
    vacate();
}

void Session::restore(const SeatRecord& record)
{
    vacate();
    m_token = record.token;
    m_opponentName = record.opponentName;
    m_table = {record.match.options, record.guestScore, record.match};
    if (m_table.isPlaying())
        holdSeat(now());
}

void Session::vacate()
{
    hangUp();
    lapseOffer();
    m_unsentChat.clear();
    m_phase = Phase::Alone;
}

void Session::handleShared(const Message& message)
{
    if (const auto* said = std::get_if<message::Chat>(&message)) {
        if (!said->text.isEmpty())
            report({.kind = Event::Kind::Chat, .text = said->text});
    } else if (const auto* renamed = std::get_if<message::Name>(&message)) {
        receiveName(renamed->name);
    } else if (const auto* proposal = std::get_if<message::Propose>(&message)) {
        receiveOffer(*proposal);
    } else if (const auto* answer = std::get_if<message::Answer>(&message)) {
        receiveAnswer(*answer);
    } else if (const auto* command = std::get_if<Command>(&message)) {
        if (*command == Command::Leave)
            receiveLeave();
        else if (*command == Command::Hint && isLive())
            report({.kind = Event::Kind::HintUsed});
    }
}

void Session::receiveName(const QString& name)
{
    if (name != m_opponentName)
        report({.kind = Event::Kind::Renamed, .text = std::exchange(m_opponentName, name)});
}

void Session::receiveOffer(const message::Propose& proposal)
{
    const bool crossesHostOffer = m_role == Role::Host && m_offer && m_offer->mine;
    if (!isLive() || crossesHostOffer)
        return;
    if (proposal.kind == OfferKind::TakeBack && !match().takeBackLength(opponent(mySide()))) {
        send(message::Answer{false, proposal.number});
        return;
    }
    m_offer = Offer{proposal.kind, false, proposal.number};
    report({.kind = Event::Kind::Offered, .offer = proposal.kind});
}

void Session::receiveAnswer(const message::Answer& answer)
{
    if (!answer.accepted)
        onDeclined(answer.number);
    if (!m_offer || !m_offer->mine || m_offer->number != answer.number)
        return;
    const Offer answered = *m_offer;
    lapseOffer();
    if (!answer.accepted) {
        report({.kind = Event::Kind::OfferDeclined, .offer = answered.kind});
        return;
    }
    match().assisted = match().assisted || answered.kind == OfferKind::TakeBack;
    onAgreed(answered);
}

void Session::receiveLeave()
{
    if (m_table.isPlaying())
        finish({Ending::Resigned, mySide()});
    m_token.clear();
    vacate();
    report({.kind = Event::Kind::Left});
}

void Session::applyMove(core::omok::Point point)
{
    core::omok::Game& game = match().game;
    const Stone mover = game.sideToMove();
    game.play(point);
    lapseOffer();
    report({.kind = Event::Kind::Moved, .mine = mover == mySide(), .point = point});
    if (game.isOver()) {
        finish(game.outcome());
        return;
    }
    resumeClock();
    match().clock.add(mover, std::chrono::seconds(match().options.clock.increment));
    store();
}

void Session::finish(core::omok::Outcome outcome)
{
    Match& ended = match();
    ended.game.end(outcome);
    ended.clock.run(Stone::None, now());
    m_table.guestScore.count(ended.guestResult());
    lapseOffer();
    store();
    report({.kind = Event::Kind::GameEnded, .mySide = mySide(), .outcome = ended.game.outcome()});
    onGameEnded();
}

void Session::resumeClock()
{
    if (m_table.isPlaying())
        match().clock.run(match().game.sideToMove(), now());
}

void Session::store()
{
    SeatRecord record{m_role, m_token, hostEndpoint(), m_opponentName, m_table.guestScore, match()};
    record.match.clock.run(Stone::None, now());
    std::vector<SeatRecord>& records = effects().records;
    if (!records.empty() && records.back().match.id == record.match.id)
        records.pop_back();
    records.push_back(std::move(record));
}

void Session::seat()
{
    m_phase = Phase::Seated;
    lapseOffer();
    resumeClock();
}

void Session::sendWaitingChat()
{
    for (const QString& text : std::exchange(m_unsentChat, {}))
        send(message::Chat{text});
}

void Session::holdSeat(Millis lastAlive)
{
    m_phase = Phase::Dropped;
    m_droppedAt = now();
    m_mayAbandon = false;
    lapseOffer();
    if (m_table.isPlaying()) {
        // Nobody pays for the silence that it took to notice the drop.
        match().clock.run(Stone::None, lastAlive);
        store();
    }
    report({.kind = Event::Kind::Dropped});
}

void Session::allowAbandon()
{
    if (!std::exchange(m_mayAbandon, true))
        report({.kind = Event::Kind::MayAbandon});
}

} // namespace network
