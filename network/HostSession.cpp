#include "network/HostSession.h"

#include "core/omok/StoredGame.h"

#include <array>
#include <utility>

namespace network {

using core::omok::Ending;
using core::omok::opponent;
using core::omok::Point;
using core::omok::Refusal;
using core::omok::Stone;

namespace {

std::optional<MoveFault> faultOfGuestMove(const Table& table, std::optional<Point> point)
{
    if (!point)
        return MoveFault::Invalid;
    if (!table.match || !table.isPlaying() ||
        table.match->game.sideToMove() != table.match->guestSide)
        return MoveFault::Turn;
    switch (table.match->game.check(*point)) {
    case Refusal::None: return std::nullopt;
    case Refusal::Occupied: return MoveFault::Occupied;
    case Refusal::Overline:
    case Refusal::DoubleFour:
    case Refusal::DoubleThree: return MoveFault::Forbidden;
    default: return MoveFault::Invalid;
    }
}

std::optional<Command> verdictOf(const Match& match)
{
    const bool resigned = match.game.outcome().ending == Ending::Resigned;
    switch (match.guestResult()) {
    case Result::Won: return resigned ? Command::HostResigned : Command::GuestWon;
    case Result::Lost: return resigned ? Command::GuestResigned : Command::GuestLost;
    case Result::Drawn: return Command::Drawn;
    default: return std::nullopt;
    }
}

} // namespace

HostSession::HostSession(Clock clock, QRandomGenerator& random)
    : Session(Role::Host, std::move(clock)), m_random(random)
{
}

void HostSession::setAdmission(Admission admission)
{
    m_admission = admission;
    if (admission == Admission::Nobody)
        dismissAsker(Rejection::Busy);
}

bool HostSession::isBusy() const
{
    if (m_admission == Admission::Anyone && canAbandon())
        return false;
    return m_admission == Admission::Nobody || phase() != Phase::Alone;
}

void HostSession::onStranger(ConnectionId id, const Message& message)
{
    if (const auto* hello = std::get_if<message::Hello>(&message))
        greet(id, *hello);
    else if (const auto* back = std::get_if<message::Back>(&message))
        takeBackSeat(id, *back);
}

void HostSession::greet(ConnectionId id, const message::Hello& hello)
{
    if (hello.version != kProtocolVersion) {
        reject(id, Rejection::Version);
        return;
    }
    if (isBusy()) {
        reject(id, Rejection::Busy);
        return;
    }
    abandon();
    setPartner(id);
    setPhase(Phase::Asking);
    m_askerName = hello.name;
    m_askedAt = now();
    if (m_admission == Admission::Anyone)
        admit(true);
    else
        report({.kind = Event::Kind::Asked, .text = m_askerName});
}

void HostSession::admit(bool accept)
{
    if (phase() != Phase::Asking)
        return;
    if (!accept) {
        send(message::Reject{Rejection::Declined});
        vacate();
        return;
    }
    setToken(randomHex());
    setOpponentName(m_askerName);
    editTable() = {m_wishedOptions, {}, std::nullopt};
    welcome(Event::Kind::Joined);
}

void HostSession::takeBackSeat(ConnectionId id, const message::Back& back)
{
    if (back.version != kProtocolVersion) {
        reject(id, Rejection::Version);
    } else if (token().isEmpty() || back.token != token()) {
        reject(id, Rejection::Token);
    } else if (m_admission == Admission::Nobody) {
        reject(id, Rejection::Busy);
    } else {
        dismissAsker(Rejection::Busy);
        setPartner(id);
        welcome(Event::Kind::Resumed);
    }
}

void HostSession::welcome(Event::Kind arrival)
{
    seat();
    m_requestMayBeStale = false;
    report({.kind = arrival});
    m_resultState = table().match ? ResultState::Unconfirmed : ResultState::Known;
    send(message::Welcome{kProtocolVersion, token(), name()});
    sendState();
    sendWaitingChat();
    applyWishes();
}

void HostSession::reject(ConnectionId id, Rejection reason)
{
    sendTo(id, message::Reject{reason});
    close(id);
}

void HostSession::dismissAsker(Rejection reason)
{
    if (phase() != Phase::Asking)
        return;
    send(message::Reject{reason});
    vacate();
    report({.kind = Event::Kind::AskLapsed, .text = m_askerName});
}

void HostSession::hearAsker(const Message& message)
{
    const auto* command = std::get_if<Command>(&message);
    if (command && *command == Command::Leave)
        dismissAsker(Rejection::Declined);
}

void HostSession::onPartner(const Message& message)
{
    if (phase() == Phase::Asking) {
        hearAsker(message);
        return;
    }
    checkClock();
    if (const auto* move = std::get_if<message::Move>(&message))
        judgeMove(move->point);
    else if (const auto* command = std::get_if<Command>(&message))
        hearCommand(*command);
    handleShared(message);

    if (m_resultState == ResultState::Probing && pingsAnswered()) {
        m_resultState = ResultState::Known;
        applyWishes();
    }
}

void HostSession::hearCommand(Command command)
{
    if (command == Command::RequestStart && canStart()) {
        const bool trusted = !m_requestMayBeStale;
        if (trusted)
            m_resultState = ResultState::Known;
        requestStart();
        m_requestMayBeStale = !trusted;
    } else if (command == Command::Resign && isLive()) {
        m_requestMayBeStale = false;
        finish({Ending::Resigned, mySide()});
    }
}

void HostSession::onPartnerLost(Millis lastAlive)
{
    if (phase() == Phase::Asking) {
        dismissAsker(Rejection::Declined);
    } else if (table().isPlaying()) {
        holdSeat(lastAlive);
    } else {
        // The token stays good until someone else sits: this guest may have missed the result.
        vacate();
        report({.kind = Event::Kind::Dropped});
    }
}

void HostSession::vacate()
{
    Session::vacate();
    m_wishesStart = false;
}

void HostSession::onTime()
{
    if (phase() == Phase::Asking && now() >= m_askedAt + kDecisionTimeout)
        dismissAsker(Rejection::Declined);
    if (const auto deadline = abandonDeadline(); deadline && now() >= *deadline)
        allowAbandon();
    checkClock();
}

std::optional<Millis> HostSession::ownDeadline() const
{
    if (phase() == Phase::Asking)
        return m_askedAt + kDecisionTimeout;
    return earliest(abandonDeadline(), flagFall());
}

std::optional<Millis> HostSession::flagFall() const
{
    return isLive() && match().options.clock.isTimed() ? match().clock.flagFall() : std::nullopt;
}

void HostSession::checkClock()
{
    if (const auto fall = flagFall(); fall && now() >= *fall)
        finish({Ending::Time, opponent(match().game.sideToMove())});
}

void HostSession::judgeMove(std::optional<Point> point)
{
    if (const auto fault = faultOfGuestMove(table(), point)) {
        send(message::RefuseMove{*fault});
        sendState();
    } else if (point) {
        m_requestMayBeStale = false;
        submitMove(*point);
    }
}

void HostSession::submitMove(Point point)
{
    checkClock();
    if (isLive())
        announceMove(point);
    while (isLive() && match().game.mustPass())
        announceMove(core::omok::kPass);
}

void HostSession::announceMove(Point point)
{
    send(message::Move{point});
    applyMove(point);
    if (isLive())
        sendTime();
}

void HostSession::onAgreed(const Offer& offer)
{
    if (offer.kind == OfferKind::Draw) {
        finish({Ending::Agreed, Stone::None});
        return;
    }
    const Stone asker = offer.mine ? mySide() : opponent(mySide());
    match().game = match().game.after(match().takeBackLength(asker).value());
    resumeClock();
    store();
    sendState();
    report({.kind = Event::Kind::TookBack});
}

void HostSession::resign()
{
    if (isLive())
        finish({Ending::Resigned, opponent(mySide())});
}

void HostSession::onGameEnded()
{
    m_resultState = ResultState::Unconfirmed;
    sendTime();
    if (const auto verdict = verdictOf(match()))
        send(*verdict);
    sendState();
    applyWishes();
}

void HostSession::setOptions(const TableOptions& options)
{
    m_wishedOptions = options;
    if (!table().match && phase() != Phase::Seated)
        editTable().options = options;
    applyWishes();
}

void HostSession::requestStart()
{
    if (!canStart())
        return;
    m_wishesStart = true;
    applyWishes();
}

void HostSession::applyWishes()
{
    const bool newOptions = m_wishedOptions != table().options;
    if (!canStart() || (!newOptions && !m_wishesStart))
        return;
    if (m_resultState != ResultState::Known) {
        if (std::exchange(m_resultState, ResultState::Probing) == ResultState::Unconfirmed)
            ping();
        return;
    }
    if (newOptions) {
        editTable().options = m_wishedOptions;
        sendState();
        report({.kind = Event::Kind::OptionsChanged});
    }
    if (std::exchange(m_wishesStart, false))
        startGame();
}

void HostSession::startGame()
{
    const Stone guestSide = nextGuestSide();
    m_requestMayBeStale = true;
    editTable().match.emplace(randomHex(), guestSide, table().options);
    resumeClock();
    store();
    send(guestSide == Stone::Black ? Command::StartAsBlack : Command::StartAsWhite);
    sendState();
    report({.kind = Event::Kind::GameStarted, .mySide = mySide()});
}

Stone HostSession::nextGuestSide() const
{
    return table().match ? core::omok::nextColour(match().guestSide, match().guestResult())
                         : Stone::White;
}

void HostSession::sendState()
{
    send(message::Data{Snapshot::of(table())});
    if (table().isPlaying())
        sendTime();
}

void HostSession::sendTime()
{
    const GameClock& clock = match().clock;
    if (match().options.clock.isTimed())
        send(message::Time{clock.left(Stone::Black, now()), clock.left(Stone::White, now())});
}

QString HostSession::randomHex()
{
    std::array<quint32, kTokenLength / 8> words{};
    m_random.generate(words.begin(), words.end());
    QString hex;
    for (const quint32 word : words)
        hex += QStringLiteral("%1").arg(word, 8, 16, QLatin1Char('0'));
    return hex;
}

} // namespace network
