#pragma once

#include "network/Audit.h"
#include "network/Session.h"

#include <vector>

namespace network {

/// The guest's state machine. It proposes, checks what the host answers against the rules, and
/// dials again by itself after a drop.
class GuestSession final : public Session {
public:
    explicit GuestSession(Clock clock);

    void join(const Endpoint& host);
    /// The answer to a Dial action when no connection came of it.
    void dialFailed(ConnectionId id, Failure failure);

    Endpoint hostEndpoint() const override { return m_host; }
    /// The move that is on its way to the host.
    std::optional<core::omok::Point> proposedMove() const { return m_proposal; }

    void requestStart() override;
    void resign() override;
    void restore(const SeatRecord& record) override;

private:
    void onOpened(ConnectionId id) override;
    void onPartner(const Message& message) override;
    void onPartnerLost(Millis lastAlive) override;
    void onTime() override;
    std::optional<Millis> ownDeadline() const override;
    void submitMove(core::omok::Point point) override;
    void onAgreed(const Offer& offer) override;
    void onOffered(const Offer& offer) override;
    void onDeclined(qint64 number) override;
    void onGameEnded() override;
    bool isAwaitingConfirmation() const override;
    void vacate() override;

    void dial(Millis patience);
    void endAttempt();
    void attemptFailed(Failure failure);
    void fail(Failure failure);
    void hearGreeting(const Message& message);
    void sitDown(const std::optional<Snapshot>& snapshot);

    void hearMove(std::optional<core::omok::Point> point);
    /// False, with the game untouched, if the snapshot cannot be true.
    bool adopt(const Snapshot& snapshot);
    bool adoptRunningGame(const Snapshot& snapshot);
    bool adoptNewGame(const TableOptions& options, const GameClaim& claim);
    void catchUp(const AuditedGame& audited);
    Consent consent() const;

    Endpoint m_host;
    ConnectionId m_lastConnection = 0;
    std::optional<ConnectionId> m_dialling;
    /// When the attempt under way is given up; between attempts, when the next one starts.
    std::optional<Millis> m_attemptDeadline;
    bool m_restarted = false;
    bool m_startRequested = false;

    std::optional<core::omok::Point> m_proposal;
    /// Offers that the host may still carry out. One stays here after it has lapsed on this side,
    /// because it may have crossed the move that made it lapse.
    std::vector<Offer> m_agreedOffers;
    bool m_acceptanceInFlight = false;
    bool m_resigned = false;
};

} // namespace network
