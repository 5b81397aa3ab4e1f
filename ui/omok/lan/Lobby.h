#pragma once

#include "network/Discovery.h"
#include "ui/kit/Preferences.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ui::omok {

class AddressCard;
class HostList;
class LanController;

/// Finding an opponent: this computer's addresses, the hosts nearby and an address to type.
/// It searches the network only while it is on screen.
class Lobby : public QWidget {
    Q_OBJECT

public:
    Lobby(const LanController& lan, kit::Preferences& preferences);

signals:
    /// As typed, so it may not be an address at all.
    void joinRequested(const QString& address);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* addressEntry(kit::Preferences& preferences);
    void showOwnAddresses();
    void showHosts();

    const LanController& m_lan;
    network::Finder m_finder;
    AddressCard* m_ownAddresses;
    QComboBox* m_address;
    HostList* m_hosts;
    QLabel* m_nobodyFound;
};

} // namespace ui::omok
