#pragma once

#include "core/omok/engine/Hint.h"
#include "network/Peer.h"
#include "network/SeatArchive.h"
#include "ui/kit/JobRunner.h"
#include "ui/kit/Services.h"

#include <optional>

namespace ui::omok {

/// LAN play without its widgets: a network peer joined to the store, the preferences and the
/// engine's hints.
class LanController : public QObject {
    Q_OBJECT

public:
    explicit LanController(kit::Services& services, network::Clock clock = network::steadyNow);
    /// Says goodbye between games. A running game stays stored, to be resumed.
    ~LanController() override;

    /// Starts listening and takes up a stored game. Connect to peer()'s signals first.
    /// False if nothing can listen; joining still works then.
    bool open();
    bool foundDamagedGame() const { return m_archive.foundDamagedGame(); }

    network::Peer& peer() { return m_peer; }
    const network::Peer& peer() const { return m_peer; }
    const network::Session& session() const { return m_peer.session(); }
    const network::ListenOptions& listenOptions() const { return m_listenOptions; }
    /// There is an opponent, here or expected back.
    bool isAtTable() const;

    /// The opponent is told when the hint is ready, unless the position has changed by then.
    void requestHint();
    bool isFindingHint() const { return m_hintJob.busy(); }

signals:
    void changed();
    void hintFound(const core::omok::engine::Hint& hint);

private:
    void react(const network::Event& event);

    kit::Preferences& m_preferences;
    network::ListenOptions m_listenOptions;
    bool m_portWasGiven;
    network::SeatArchive m_archive;
    network::Peer m_peer;
    kit::JobRunner m_hintJob;
};

} // namespace ui::omok
