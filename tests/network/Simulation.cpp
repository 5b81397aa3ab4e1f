#include "tests/network/Simulation.h"

#include "network/SeatArchive.h"

#include <stdexcept>

namespace tests::lan {

using network::Millis;
using network::Phase;
using network::Session;

Simulation::Simulation(std::uint64_t seed) : m_random(seed), m_tokens(static_cast<quint32>(seed))
{
    restart(m_host);
    restart(m_guest);
}

void Simulation::run(int games)
{
    constexpr int kStepsPerGameAtMost = 20'000;
    constexpr int kStepsToHeal = 1'000;
    const auto hostIsDone = [&] {
        return std::ssize(m_guest.games) >= games && m_host.games.at(m_host.lastGame).finished();
    };
    for (int steps = 0; !hostIsDone(); ++steps) {
        if (steps > games * kStepsPerGameAtMost)
            throw std::runtime_error("the two sides are stuck");
        step(false);
    }
    for (int steps = 0; steps < kStepsToHeal; ++steps)
        step(true);
}

void Simulation::step(bool healing)
{
    m_now += Millis(20 + m_random.below(200));
    if (!healing)
        breakSomething();
    for (Side* side : {&m_host, &m_guest}) {
        if (!side->session && m_now >= side->restartAt)
            restart(*side);
        if (!side->session)
            continue;
        if (const auto due = side->session->nextDeadline(); due && m_now >= *due)
            side->session->advance();
        if (!healing)
            letPlayerAct(*side->session);
        carryOut(*side);
    }
    if (linkIsUp())
        deliver();
}

void Simulation::breakSomething()
{
    if (oneIn(300) && linkIsUp()) { // Silence, for shorter or longer than it takes to notice.
        m_linkUpAt = m_now + Millis(m_random.below(oneIn(8) ? 120'000 : 25'000));
        ++m_counts.cuts;
    }
    if (oneIn(200)) { // A reset: whatever was on its way is lost.
        for (auto& [id, pipe] : m_pipes) {
            pipe.isReset = true;
            pipe.toHost.clear();
            pipe.toGuest.clear();
        }
        ++m_counts.cuts;
    }
    if (oneIn(300))
        kill(oneIn(2) ? m_host : m_guest);
}

void Simulation::kill(Side& side)
{
    side.session.reset();
    side.restartAt = m_now + Millis(m_random.below(10'000));
    for (auto& [id, pipe] : m_pipes) {
        const bool isHost = &side == &m_host;
        (isHost ? pipe.hostOpen : pipe.guestOpen) = false;
        if (!isHost)
            pipe.guestId = 0; // The next guest counts its connections afresh.
        if (oneIn(2))         // It died between storing and sending.
            (isHost ? pipe.toGuest : pipe.toHost).clear();
    }
    ++m_counts.kills;
}

void Simulation::restart(Side& side)
{
    const network::Clock clock = [this] { return m_now; };
    if (&side == &m_host)
        side.session = std::make_unique<network::HostSession>(clock, m_tokens);
    else
        side.session = std::make_unique<network::GuestSession>(clock);
    if (!side.lastGame.isEmpty())
        side.session->restore(network::restoreSeat(side.games.at(side.lastGame)).value());
}

void Simulation::deliver()
{
    for (auto& [id, pipe] : m_pipes) {
        if (!pipe.accepted && pipe.guestOpen) {
            pipe.accepted = true;
            auto& guest = static_cast<network::GuestSession&>(*m_guest.session);
            pipe.hostOpen = m_host.session != nullptr;
            if (pipe.hostOpen) {
                m_host.session->opened(id);
                guest.opened(pipe.guestId);
            } else {
                guest.dialFailed(pipe.guestId, network::Failure::Refused);
            }
        }
        if (pipe.hostOpen)
            deliver(m_host, id, pipe.toHost, pipe.guestOpen && !pipe.isReset);
        if (pipe.guestOpen)
            deliver(m_guest, pipe.guestId, pipe.toGuest, pipe.hostOpen && !pipe.isReset);
    }
    std::erase_if(m_pipes, [](const auto& entry) {
        return !entry.second.hostOpen && !entry.second.guestOpen;
    });
}

void Simulation::deliver(Side& side, network::ConnectionId id, QByteArray& bytes, bool farEndOpen)
{
    if (bytes.isEmpty() && !farEndOpen) {
        side.session->closed(id);
    } else if (!bytes.isEmpty() && !oneIn(3)) {
        const qsizetype size = oneIn(4) ? 1 + m_random.below(int(bytes.size())) : bytes.size();
        const QByteArray piece = bytes.first(size);
        bytes.remove(0, size);
        side.session->received(id, piece);
    }
    carryOut(side);
}

void Simulation::carryOut(Side& side)
{
    const network::Effects effects = side.session->takeEffects();
    for (const network::SeatRecord& record : effects.records) {
        core::common::SavedGame& saved = side.games[record.match.id];
        if (saved.finished())
            throw std::runtime_error("a finished game was stored again");
        network::storeSeat(record, saved);
        side.lastGame = record.match.id;
    }
    for (const network::WireAction& action : effects.wire)
        perform(side, action);
    for (const network::Event& event : effects.events) {
        m_counts.liesAlleged += event.failure == network::Failure::BrokeRules ? 1 : 0;
        m_counts.takeBacks +=
            &side == &m_host && event.kind == network::Event::Kind::TookBack ? 1 : 0;
    }
}

void Simulation::perform(Side& side, const network::WireAction& action)
{
    using Kind = network::WireAction::Kind;
    if (action.kind == Kind::Dial) {
        m_pipes[++m_lastPipe].guestId = action.connection;
        return;
    }
    const bool isHost = &side == &m_host;
    for (auto& [id, pipe] : m_pipes) {
        if (action.connection != (isHost ? id : pipe.guestId))
            continue;
        if (action.kind == Kind::Close)
            (isHost ? pipe.hostOpen : pipe.guestOpen) = false;
        else if (!pipe.isReset)
            (isHost ? pipe.toGuest : pipe.toHost) += action.bytes;
    }
}

void Simulation::letPlayerAct(Session& session)
{
    if (session.role() == network::Role::Host) {
        auto& host = static_cast<network::HostSession&>(session);
        host.admit(true);
        if (oneIn(30))
            host.setOptions(randomOptions());
        if (oneIn(100))
            host.abandon();
    } else if (session.phase() == Phase::Alone && oneIn(10)) {
        static_cast<network::GuestSession&>(session).join({"host"});
    }

    if (oneIn(15))
        session.requestStart();
    if (oneIn(25))
        session.offer(oneIn(5) ? network::OfferKind::Draw : network::OfferKind::TakeBack);
    if (oneIn(3))
        session.answerOffer(oneIn(2));
    if (oneIn(1'000))
        session.resign();
    if (oneIn(100))
        session.chat("안녕");
    if (session.isMyTurn() && oneIn(2))
        session.play(randomMove(session.table().match.value().game));
}

core::omok::Point Simulation::randomMove(const core::omok::Game& game)
{
    // Each colour favours its own row, so that fives come long before the board is full.
    const int size = game.board().size();
    const int row = game.sideToMove() == core::omok::Stone::Black ? 1 : 3;
    return {m_random.below(std::min(size, 8)), oneIn(2) ? row : m_random.below(size)};
}

network::TableOptions Simulation::randomOptions()
{
    constexpr std::array kSizes{5, 7, 15, 19};
    const int size = kSizes.at(static_cast<std::size_t>(m_random.below(4)));
    const auto rule = core::omok::kRules.at(static_cast<std::size_t>(m_random.below(4)));
    const bool quick = oneIn(2);
    return {
        {size, rule, quick}, true, oneIn(4) ? network::TimeControl{4, 0} : network::TimeControl{}};
}

} // namespace tests::lan
