#pragma once

#include "core/common/GameStore.h"
#include "network/Peer.h"

#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace network {

/// Writes `record` into `saved`, keeping its id: a LAN game as History and `history` show it.
void storeSeat(const SeatRecord& record, core::common::SavedGame& saved);
/// Nothing if `saved` is not a LAN game that the rules can replay.
std::optional<SeatRecord> restoreSeat(const core::common::SavedGame& saved);

/// Keeps a peer's games in the store, one row a game, and finds the seat again after a restart.
/// Two windows may share the store, even to play each other: each locks the game that it is in.
class SeatArchive {
public:
    /// `store` must outlive the archive.
    SeatArchive(core::common::GameStore& store, QString lockFolder);

    /// Has `peer` listen, gives it back its last seat, and stores its games for as long as it
    /// lives; the archive must outlive it. A resumed game listens on the port that it had, except
    /// that a guest obeys a port that the player chose. Returns what Peer::listen() did.
    bool open(Peer& peer, ListenOptions options, bool portWasChosen);
    /// open() found an unfinished game that the rules refuse, and kept it as void.
    bool foundDamagedGame() const { return m_foundDamagedGame; }

private:
    /// An unfinished game that no other window is playing; or else the game hosted last, whose
    /// guest may have missed the result.
    std::optional<SeatRecord> claimLastSeat();
    void save(const SeatRecord& record, quint16 listeningPort);
    std::vector<core::common::SavedGame> candidates() const;
    void setAside(std::int64_t id);
    bool lock(std::int64_t id);

    core::common::GameStore& m_store;
    QString m_lockFolder;
    std::unique_ptr<QLockFile> m_lock;
    core::common::SavedGame m_saved;
    bool m_foundDamagedGame = false;
};

} // namespace network
