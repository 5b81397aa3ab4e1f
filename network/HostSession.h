#pragma once

#include "network/Session.h"

#include <QRandomGenerator>

namespace network {

/// Who may take a free seat.
enum class Admission {
    Ask,    ///< The player decides, through admit().
    Anyone, ///< Also gives away a held seat once its game may be abandoned.
    Nobody, ///< This program is a guest elsewhere.
};

/// The host's state machine. It referees: only moves that it accepts reach either board.
class HostSession final : public Session {
public:
    /// `random` makes the tokens and game ids, and must outlive the session.
    explicit HostSession(Clock clock, QRandomGenerator& random = *QRandomGenerator::system());

    void setAdmission(Admission admission);
    /// Answers the guest who is asking.
    void admit(bool accept);
    const QString& askerName() const { return m_askerName; }
    /// A new guest would be told `busy`.
    bool isBusy() const;

    /// Takes effect between games.
    void setOptions(const TableOptions& options);

    void requestStart() override;
    void resign() override;

private:
    void onStranger(ConnectionId id, const Message& message) override;
    void onPartner(const Message& message) override;
    void onPartnerLost(Millis lastAlive) override;
    void onTime() override;
    std::optional<Millis> ownDeadline() const override;
    void submitMove(core::omok::Point point) override;
    void onAgreed(const Offer& offer) override;
    void onGameEnded() override;
    void vacate() override;

    void greet(ConnectionId id, const message::Hello& hello);
    void takeBackSeat(ConnectionId id, const message::Back& back);
    void reject(ConnectionId id, Rejection reason);
    void dismissAsker(Rejection reason);
    void hearAsker(const Message& message);
    void welcome(Event::Kind arrival);

    void hearCommand(Command command);
    void judgeMove(std::optional<core::omok::Point> point);
    void announceMove(core::omok::Point point);
    void checkClock();
    std::optional<Millis> flagFall() const;

    void applyWishes();
    void startGame();
    core::omok::Stone nextGuestSide() const;
    void sendState();
    void sendTime();
    QString randomHex();

    QRandomGenerator& m_random;
    Admission m_admission = Admission::Ask;
    QString m_askerName;
    Millis m_askedAt{};

    // New options or a new game overwrite the last game in `DATA`. They wait as wishes until the
    // guest is known to have its result, so that a drop at that moment cannot lose it.
    enum class ResultState { Known, Unconfirmed, Probing };
    ResultState m_resultState = ResultState::Known;
    TableOptions m_wishedOptions;
    bool m_wishesStart = false;
    /// A guest's request to start proves that it knows the last result, unless the request may
    /// have crossed that game's start and been stuck on the way ever since.
    bool m_requestMayBeStale = false;
};

} // namespace network
