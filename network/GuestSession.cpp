#include "network/GuestSession.h"

#include <algorithm>
#include <utility>

namespace network {

using core::omok::Ending;
using core::omok::Point;
using core::omok::Stone;

namespace {

constexpr Millis kDialTimeout{8'000};
constexpr Millis kRedialTimeout{4'000};
constexpr Millis kRedialPause{1'000};
constexpr Millis kAnswerTimeout = kDecisionTimeout + kPingAfter;

Failure failureFor(Rejection reason)
{
    switch (reason) {
    case Rejection::Busy: return Failure::Busy;
    case Rejection::Version: return Failure::Version;
    case Rejection::Token: return Failure::SeatGone;
    default: return Failure::Declined;
    }
}

bool isTakeBack(const Offer& offer)
{
    return offer.kind == OfferKind::TakeBack;
}

} // namespace

GuestSession::GuestSession(Clock clock) : Session(Role::Guest, std::move(clock)) {}

void GuestSession::join(const Endpoint& host)
{
    if (phase() != Phase::Alone)
        return;
    m_host = host;
    editTable() = {};
    setToken({});
    setOpponentName({});
    setPhase(Phase::Connecting);
    dial(kDialTimeout);
}

void GuestSession::restore(const SeatRecord& record)
{
    m_host = record.host;
    Session::restore(record);
    if (phase() != Phase::Dropped)
        return;
    m_restarted = true;
    dial(kRedialTimeout);
}

void GuestSession::dial(Millis patience)
{
    m_dialling = ++m_lastConnection;
    m_attemptDeadline = now() + patience;
    effects().wire.push_back(
        {.kind = WireAction::Kind::Dial, .connection = m_lastConnection, .target = m_host});
}

void GuestSession::dialFailed(ConnectionId id, Failure failure)
{
    if (id == m_dialling)
        attemptFailed(failure);
}

void GuestSession::onOpened(ConnectionId id)
{
    if (id != m_dialling) {
        close(id);
        return;
    }
    m_dialling.reset();
    setPartner(id);
    if (phase() == Phase::Dropped) {
        m_attemptDeadline = now() + kDropAfter;
        send(message::Back{kProtocolVersion, token()});
    } else {
        setPhase(Phase::Asking);
        m_attemptDeadline = now() + kAnswerTimeout;
        send(message::Hello{kProtocolVersion, name()});
    }
}

void GuestSession::endAttempt()
{
    if (const auto dialling = std::exchange(m_dialling, std::nullopt))
        close(*dialling);
    hangUp();
    m_attemptDeadline.reset();
}

void GuestSession::attemptFailed(Failure failure)
{
    const bool seatGone = failure == Failure::SeatGone;
    if (phase() != Phase::Dropped || (seatGone && !table().isPlaying())) {
        fail(failure);
        return;
    }
    // Even a host that does not know the token may be another window that took the port for now.
    endAttempt();
    m_attemptDeadline = now() + kRedialPause;
    if (seatGone && !canAbandon()) {
        report({.kind = Event::Kind::Failed, .failure = failure});
        allowAbandon();
    }
}

void GuestSession::fail(Failure failure)
{
    if (table().isPlaying())
        finish({Ending::Abandoned, Stone::None});
    vacate();
    report({.kind = Event::Kind::Failed, .failure = failure});
}

void GuestSession::vacate()
{
    endAttempt();
    Session::vacate();
    m_restarted = false;
    onGameEnded();
}

void GuestSession::onPartnerLost(Millis lastAlive)
{
    if (phase() != Phase::Seated) {
        attemptFailed(Failure::NoGreeting);
        return;
    }
    // Between games too: the host may have started one that this side never heard of.
    holdSeat(lastAlive);
    m_attemptDeadline = now() + kRedialPause / 4;
}

void GuestSession::onTime()
{
    if (const auto deadline = abandonDeadline(); deadline && now() >= *deadline) {
        if (table().isPlaying())
            allowAbandon();
        else
            fail(Failure::LinkLost);
    }
    if (!m_attemptDeadline || now() < *m_attemptDeadline)
        return;
    if (m_dialling || partner())
        attemptFailed(m_dialling ? Failure::TimedOut : Failure::NoGreeting);
    else
        dial(kRedialTimeout);
}

std::optional<Millis> GuestSession::ownDeadline() const
{
    return earliest(m_attemptDeadline, abandonDeadline());
}

void GuestSession::onPartner(const Message& message)
{
    if (phase() != Phase::Seated) {
        hearGreeting(message);
    } else if (const auto* move = std::get_if<message::Move>(&message)) {
        hearMove(move->point);
    } else if (const auto* data = std::get_if<message::Data>(&message)) {
        if (!data->snapshot || !adopt(*data->snapshot))
            fail(Failure::BrokeRules);
    } else if (const auto* time = std::get_if<message::Time>(&message)) {
        if (table().match && match().options.clock.isTimed())
            match().clock.set(time->black, time->white, now());
    } else if (std::holds_alternative<message::RefuseMove>(message)) {
        if (std::exchange(m_proposal, std::nullopt))
            report({.kind = Event::Kind::MoveRefused});
    } else {
        // Starts and results are taken from the DATA that follows them, which can be checked.
        handleShared(message);
    }
}

void GuestSession::hearGreeting(const Message& message)
{
    if (const auto* rejection = std::get_if<message::Reject>(&message)) {
        attemptFailed(failureFor(rejection->reason));
    } else if (const auto* welcome = std::get_if<message::Welcome>(&message)) {
        if (welcome->version != kProtocolVersion || welcome->token.isEmpty()) {
            attemptFailed(Failure::Version);
            return;
        }
        setToken(welcome->token);
        setOpponentName(welcome->name);
    } else if (const auto* data = std::get_if<message::Data>(&message)) {
        if (!token().isEmpty())
            sitDown(data->snapshot);
    }
}

void GuestSession::sitDown(const std::optional<Snapshot>& snapshot)
{
    const bool resuming = phase() == Phase::Dropped;
    const bool unchanged = resuming && snapshot && snapshot->game == Snapshot::of(table()).game;
    report({.kind = resuming ? Event::Kind::Resumed : Event::Kind::Joined});
    if (!snapshot || !adopt(*snapshot)) {
        fail(Failure::BrokeRules);
        return;
    }
    m_attemptDeadline.reset();
    m_restarted = false;
    m_startRequested = false;
    if (!unchanged)
        m_proposal.reset();
    m_agreedOffers.clear();
    seat();
    if (resuming)
        send(message::Name{name()}); // BACK carries none, and it may have changed.
    sendWaitingChat();
    // Still unanswered, so these were lost with the old connection.
    if (m_proposal)
        send(message::Move{m_proposal});
    if (m_resigned)
        send(Command::Resign);
}

void GuestSession::hearMove(std::optional<Point> point)
{
    if (!point || !table().isPlaying() || match().game.check(*point) != core::omok::Refusal::None) {
        fail(Failure::BrokeRules);
        return;
    }
    if (match().game.sideToMove() == mySide() && point != core::omok::kPass) {
        if (point != m_proposal) {
            fail(Failure::BrokeRules);
            return;
        }
        // The host read every earlier offer before this move, which made them lapse there too.
        m_proposal.reset();
        m_agreedOffers.clear();
    }
    m_acceptanceInFlight = false;
    applyMove(*point);
}

bool GuestSession::adopt(const Snapshot& snapshot)
{
    const bool isKnown = snapshot.game && table().match && snapshot.game->id == match().id;
    // A running game can give way to another only while this side was not there to see it end.
    const bool mayBeReplaced = !table().isPlaying() || (phase() != Phase::Seated && snapshot.game);
    if (!isKnown && !mayBeReplaced)
        return false;
    if (isKnown && table().isPlaying() && !adoptRunningGame(snapshot))
        return false;
    if (!isKnown && snapshot.game && !adoptNewGame(snapshot.options, *snapshot.game))
        return false;

    editTable().guestScore = snapshot.guestScore;
    const bool changed = std::exchange(editTable().options, snapshot.options) != snapshot.options;
    if (changed && phase() != Phase::Asking)
        report({.kind = Event::Kind::OptionsChanged});
    m_acceptanceInFlight = false;
    return true;
}

bool GuestSession::adoptRunningGame(const Snapshot& snapshot)
{
    const GameClaim& claim = snapshot.game.value();
    if (claim.result == Result::Unfinished && snapshot.options != match().options)
        return false;
    const std::optional<AuditedGame> audited = audit(match(), claim, consent());
    if (audited)
        catchUp(*audited);
    return audited.has_value();
}

bool GuestSession::adoptNewGame(const TableOptions& options, const GameClaim& claim)
{
    if (claim.result != Result::Unfinished && phase() != Phase::Dropped)
        return true; // A game that this player had no part in.
    Match fresh(claim.id, claim.guestSide, options);
    const std::optional<AuditedGame> audited =
        audit(fresh, claim, {.afterDrop = phase() == Phase::Dropped, .afterRestart = m_restarted});
    if (!audited)
        return false;
    if (table().isPlaying())
        finish({Ending::Abandoned, Stone::None});
    editTable().match = std::move(fresh);
    m_startRequested = false;
    resumeClock();
    store();
    report({.kind = Event::Kind::GameStarted, .mySide = mySide()});
    catchUp(*audited);
    return true;
}

void GuestSession::catchUp(const AuditedGame& audited)
{
    if (audited.keptMoves < match().game.moveCount()) {
        for (int used = 0; used < audited.takeBacksUsed; ++used) {
            const auto spent =
                std::find_if(m_agreedOffers.begin(), m_agreedOffers.end(), isTakeBack);
            if (spent != m_agreedOffers.end())
                m_agreedOffers.erase(spent);
        }
        match().game = match().game.after(audited.keptMoves);
        lapseOffer();
        resumeClock();
        store();
        report({.kind = Event::Kind::TookBack});
    }
    const std::vector<Point>& moves = audited.game.moves();
    for (auto move = moves.begin() + audited.keptMoves; move != moves.end(); ++move) {
        if (*move == m_proposal)
            m_proposal.reset();
        applyMove(*move);
    }
    if (table().isPlaying() && audited.outcome.ending != Ending::None)
        finish(audited.outcome);
}

Consent GuestSession::consent() const
{
    const auto takeBacks = std::count_if(m_agreedOffers.begin(), m_agreedOffers.end(), isTakeBack);
    return {.move = m_proposal,
            .takeBacks = static_cast<int>(takeBacks),
            .draw = takeBacks < std::ssize(m_agreedOffers),
            .resignation = m_resigned,
            .afterDrop = phase() == Phase::Dropped,
            .afterRestart = m_restarted};
}

void GuestSession::requestStart()
{
    // Only once: a second request that arrived after a short game would start another.
    if (canStart() && !std::exchange(m_startRequested, true))
        send(Command::RequestStart);
}

void GuestSession::submitMove(Point point)
{
    m_proposal = point;
    send(message::Move{point});
}

void GuestSession::resign()
{
    if (isLive() && !std::exchange(m_resigned, true))
        send(Command::Resign);
}

void GuestSession::onOffered(const Offer& offer)
{
    m_agreedOffers.push_back(offer);
}

void GuestSession::onAgreed(const Offer& offer)
{
    if (!offer.mine)
        m_agreedOffers.push_back(offer);
    m_acceptanceInFlight = true;
}

void GuestSession::onDeclined(qint64 number)
{
    std::erase_if(m_agreedOffers,
                  [number](const Offer& offer) { return offer.mine && offer.number == number; });
}

void GuestSession::onGameEnded()
{
    m_proposal.reset();
    m_agreedOffers.clear();
    m_acceptanceInFlight = false;
    m_resigned = false;
}

bool GuestSession::isAwaitingConfirmation() const
{
    return m_proposal || m_acceptanceInFlight || m_resigned;
}

} // namespace network
