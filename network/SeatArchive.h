#pragma once

#include "core/common/GameStore.h"
#include "network/Effects.h"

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
    struct Resumable {
        SeatRecord record;
        quint16 listeningPort; ///< A guest who comes back dials this one.
    };

    /// `store` must outlive the archive.
    SeatArchive(core::common::GameStore& store, QString lockFolder);

    /// An unfinished game that no other window is playing; or else the game hosted last, whose
    /// guest may have missed the result.
    std::optional<Resumable> claimLastSeat();
    /// claimLastSeat() passed over an unfinished game that the rules refuse.
    bool foundDamagedGame() const { return m_foundDamagedGame; }

    void save(const SeatRecord& record, quint16 listeningPort);

private:
    std::vector<core::common::SavedGame> candidates() const;
    bool lock(std::int64_t id);

    core::common::GameStore& m_store;
    QString m_lockFolder;
    std::unique_ptr<QLockFile> m_lock;
    core::common::SavedGame m_saved;
    bool m_foundDamagedGame = false;
};

} // namespace network
