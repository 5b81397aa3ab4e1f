#pragma once

#include "core/common/Random.h"
#include "network/GuestSession.h"
#include "network/HostSession.h"

#include <QRandomGenerator>

#include <map>
#include <memory>

namespace tests::lan {

/// Both state machines, played by random players over a link that delays, splits, stalls and
/// breaks. Either program may be killed, and comes back with only what it had stored.
class Simulation {
public:
    /// A program: what survives a kill, and its session while it runs.
    struct Side {
        std::map<QString, core::common::SavedGame> games; ///< By game id.
        QString lastGame;
        std::unique_ptr<network::Session> session;
        network::Millis restartAt{};
    };

    struct Counts {
        int cuts = 0;
        int kills = 0;
        int takeBacks = 0;
        int liesAlleged = 0;
    };

    explicit Simulation(std::uint64_t seed);

    /// Plays until both sides have stored this many games, then lets the link heal.
    void run(int games);

    const Side& host() const { return m_host; }
    const Side& guest() const { return m_guest; }
    const Counts& counts() const { return m_counts; }

private:
    struct Pipe {
        QByteArray toHost;
        QByteArray toGuest;
        bool hostOpen = false;
        bool guestOpen = true;
        bool accepted = false;
        bool isReset = false;
        network::ConnectionId guestId = 0;
    };

    bool oneIn(int n) { return m_random.below(n) == 0; }
    bool linkIsUp() const { return m_now >= m_linkUpAt; }

    /// While `healing`, nothing breaks and the players sit still.
    void step(bool healing);
    void breakSomething();
    void kill(Side& side);
    void restart(Side& side);
    void deliver();
    void deliver(Side& side, network::ConnectionId id, QByteArray& bytes, bool farEndOpen);
    void carryOut(Side& side);
    void perform(Side& side, const network::WireAction& action);
    void letPlayerAct(network::Session& session);
    core::omok::Point randomMove(const core::omok::Game& game);
    network::TableOptions randomOptions();

    core::common::Random m_random;
    QRandomGenerator m_tokens;
    network::Millis m_now{};
    network::Millis m_linkUpAt{};
    Side m_host;
    Side m_guest;
    std::map<network::ConnectionId, Pipe> m_pipes; ///< By the host's id.
    network::ConnectionId m_lastPipe = 0;
    Counts m_counts;
};

} // namespace tests::lan
