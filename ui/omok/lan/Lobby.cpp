#include "ui/omok/lan/Lobby.h"

#include "ui/kit/Widgets.h"
#include "ui/omok/lan/AddressCard.h"
#include "ui/omok/lan/HostList.h"
#include "ui/omok/lan/LanController.h"
#include "ui/omok/lan/LanPreferences.h"
#include "ui/omok/lan/NicknameEdit.h"

#include <QComboBox>
#include <QLineEdit>

namespace ui::omok {

using kit::LabelRole;

Lobby::Lobby(const LanController& lan, kit::Preferences& preferences)
    : m_lan(lan), m_ownAddresses(new AddressCard), m_address(new QComboBox), m_hosts(new HostList),
      m_nobodyFound(kit::paragraph(LabelRole::Caption, [] {
          return tr("Searching… A friend who opens LAN play on this network appears here. If not, "
                    "type their address, or check that the firewall allows Noripan.");
      }))
{
    m_nobodyFound->setAlignment(Qt::AlignTop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout((new NicknameEdit(preferences))->labelled());
    column->addWidget(m_ownAddresses);
    column->addWidget(kit::horizontalRule());
    column->addWidget(kit::label(LabelRole::Strong, [] { return tr("Join a friend"); }));
    column->addLayout(addressEntry(preferences));
    column->addWidget(m_hosts, 1);
    column->addWidget(m_nobodyFound, 1);

    connect(m_hosts, &HostList::hostChosen, this, &Lobby::joinRequested);
    connect(&m_finder, &network::Finder::hostsChanged, this, &Lobby::showHosts);
    connect(&m_finder, &network::Finder::asked, this, &Lobby::showOwnAddresses);
    kit::onRetranslate(this, [this] {
        m_address->setAccessibleName(tr("Your friend's address"));
        m_address->lineEdit()->setPlaceholderText(tr("Their IP or name"));
        showHosts();
    });
}

QLayout* Lobby::addressEntry(kit::Preferences& preferences)
{
    m_address->setObjectName("address");
    m_address->setEditable(true);
    m_address->setInsertPolicy(QComboBox::NoInsert);
    m_address->setCompleter(nullptr); // It would turn 192.168.0.1 into a recent 192.168.0.12.
    m_address->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    preferences.watch(kRecentHostsPreference, this, [this, &preferences] {
        m_address->clear();
        m_address->addItems(recentHosts(preferences));
    });

    QPushButton* join = kit::button(kit::ButtonRole::Primary, "join", [] { return tr("Join"); });
    join->setFocusPolicy(Qt::StrongFocus); // So that an input method finishes its syllable.
    const auto joinTyped = [this] { emit joinRequested(m_address->currentText()); };
    connect(join, &QPushButton::clicked, this, joinTyped);
    connect(m_address->lineEdit(), &QLineEdit::returnPressed, this, joinTyped);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_address, 1);
    row->addWidget(join);
    return row;
}

void Lobby::showEvent(QShowEvent* /*event*/)
{
    const network::ListenOptions& options = m_lan.listenOptions();
    showOwnAddresses();
    m_finder.start(options.address, options.discoveryPort, m_lan.peer().port());
}

void Lobby::hideEvent(QHideEvent* /*event*/)
{
    m_finder.stop();
}

void Lobby::showOwnAddresses()
{
    const quint16 port = m_lan.peer().port();
    m_ownAddresses->setHidden(port == 0);
    m_ownAddresses->setAddresses(network::localAddresses(m_lan.listenOptions().address), port);
}

void Lobby::showHosts()
{
    m_hosts->setHosts(m_finder.hosts());
    m_hosts->setHidden(m_hosts->count() == 0);
    m_nobodyFound->setHidden(m_hosts->count() > 0);
}

} // namespace ui::omok
