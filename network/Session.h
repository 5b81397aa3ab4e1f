#pragma once

#include "network/Connections.h"
#include "network/Table.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace network {

enum class Phase {
    Alone,
    Connecting, ///< Guest only: TCP is not up yet.
    Asking,     ///< The host's player is deciding whether to let the guest sit.
    Seated,
    Dropped, ///< The link is down and the seat is held.
};

struct Offer {
    OfferKind kind;
    bool mine;
    qint64 number;

    bool operator==(const Offer&) const = default;
};

/// One player's side of a table: what host and guest have in common, and all that a window or the
/// computer needs in order to play. An action that is not possible just now does nothing.
class Session : public Connections {
public:
    Role role() const { return m_role; }
    Phase phase() const { return m_phase; }
    const Table& table() const { return m_table; }
    /// Either may be empty.
    const QString& name() const { return m_name; }
    const QString& opponentName() const { return m_opponentName; }
    /// Stone::None before the first game.
    core::omok::Stone mySide() const;
    Score myScore() const;
    const std::optional<Offer>& openOffer() const { return m_offer; }

    /// A game is running and both players are present.
    bool isLive() const { return m_phase == Phase::Seated && m_table.isPlaying(); }
    bool isMyTurn() const;
    bool canStart() const { return m_phase == Phase::Seated && !m_table.isPlaying(); }
    bool canOffer(OfferKind kind) const;
    bool canHint() const { return isMyTurn() && m_table.options.hints; }
    bool canAbandon() const { return m_phase == Phase::Dropped && m_mayAbandon; }
    /// While dropped: the time left until canAbandon().
    Millis abandonCountdown() const;

    void setName(const QString& name);
    /// False if there is nobody to talk to. While the link is down the text waits for it.
    bool chat(const QString& text);
    virtual void requestStart() = 0;
    /// Plays on this player's turn. A point that the rules refuse changes nothing.
    void play(core::omok::Point point);
    void offer(OfferKind kind);
    void answerOffer(bool accept);
    /// Tells the opponent that this player looked at a hint.
    void noteHint();
    virtual void resign() = 0;
    /// Ends a dropped game as void and frees the seat.
    void abandon();
    /// Leaves the table, which resigns a live game. A dropped game must be abandoned instead.
    void leave();

    /// Takes up a stored seat, as if the link had just dropped.
    virtual void restore(const SeatRecord& record);

protected:
    Session(Role role, Clock clock);

    virtual void submitMove(core::omok::Point point) = 0;
    /// This side has just agreed to `offer`, or has heard that the other did.
    virtual void onAgreed(const Offer& offer) = 0;
    virtual void onOffered(const Offer& /*offer*/) {}
    virtual void onDeclined(qint64 /*number*/) {}
    /// A running game has just ended, and is stored.
    virtual void onGameEnded() {}
    /// Something sent is still to be confirmed, so the position may be about to change.
    virtual bool isAwaitingConfirmation() const { return false; }
    /// Closes the link and gives up the seat.
    virtual void vacate();
    virtual Endpoint hostEndpoint() const { return {}; }

    /// Chat, names, hints, offers and leaving, which both roles treat alike.
    void handleShared(const Message& message);

    /// Plays a move that has been checked, and ends the game if that was its last.
    void applyMove(core::omok::Point point);
    /// Ends the running game; `outcome` is ignored if the board has already decided it.
    void finish(core::omok::Outcome outcome);
    void resumeClock();
    void store();

    void seat();
    void sendWaitingChat();
    void holdSeat(Millis lastAlive);
    /// Lets the player abandon the game without waiting any longer.
    void allowAbandon();
    std::optional<Millis> abandonDeadline() const;

    /// The running or last game; there must be one.
    Match& match() { return m_table.match.value(); }
    const Match& match() const { return m_table.match.value(); }
    Table& editTable() { return m_table; }
    void setPhase(Phase phase) { m_phase = phase; }
    void lapseOffer() { m_offer.reset(); }
    const QString& token() const { return m_token; }
    void setToken(const QString& token) { m_token = token; }
    void setOpponentName(const QString& name) { m_opponentName = name; }

private:
    void receiveName(const QString& name);
    void receiveOffer(const message::Propose& proposal);
    void receiveAnswer(const message::Answer& answer);
    void receiveLeave();

    Role m_role;
    Phase m_phase = Phase::Alone;
    Table m_table;
    QString m_name;
    QString m_opponentName;
    QString m_token;
    std::optional<Offer> m_offer;
    qint64 m_offersMade = 0;
    Millis m_droppedAt{};
    bool m_mayAbandon = false;
    QStringList m_unsentChat;
};

} // namespace network
