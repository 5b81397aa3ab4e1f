#include "ui/omok/lan/AddressCard.h"

#include "network/Endpoint.h"
#include "ui/kit/Accessibility.h"
#include "ui/kit/Widgets.h"
#include "ui/omok/lan/LanWording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace ui::omok {

using kit::LabelRole;

namespace {

constexpr int kRowsBeforeFold = 3;
constexpr std::chrono::milliseconds kCopiedShownFor{1'500};

/// Lets a long IPv6 address wrap after its colons.
QString breakable(QString address)
{
    return address.replace(':', QString(':') + QChar(0x200B));
}

} // namespace

AddressCard::AddressCard(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(2);
    m_column->addWidget(kit::label(LabelRole::Strong, [] { return tr("My IP"); }));
}

void AddressCard::setAddresses(const QList<network::LocalAddress>& addresses, quint16 port)
{
    QStringList texts;
    for (const network::LocalAddress& local : addresses)
        texts << network::Endpoint{local.address.toString(), port}.toText();
    if (std::exchange(m_shown, texts) != texts)
        showRows(addresses);
}

void AddressCard::showRows(const QList<network::LocalAddress>& addresses)
{
    if (m_rows) {
        m_rows->hide();
        m_rows->deleteLater();
    }
    m_rows = new QWidget;
    auto* rows = new QVBoxLayout(m_rows);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    const bool folded = !m_unfolded && addresses.size() > kRowsBeforeFold + 1;
    for (int index = 0; index < (folded ? kRowsBeforeFold : addresses.size()); ++index)
        rows->addLayout(addressRow(addresses[index], m_shown[index], index == 0));
    if (folded) {
        QPushButton* more =
            kit::button(kit::ButtonRole::Flat, "moreAddresses", [count = addresses.size()] {
                return tr("Show all %1 addresses").arg(count);
            });
        connect(more, &QPushButton::clicked, this, [this, addresses] {
            m_unfolded = true;
            showRows(addresses);
        });
        rows->addWidget(more);
    }
    if (addresses.value(0).kind == network::AddressKind::Loopback) {
        rows->addWidget(kit::paragraph(LabelRole::Caption, [] {
            return tr("Only another window on this computer can reach this address.");
        }));
    }
    m_column->addWidget(m_rows);
}

QLayout* AddressCard::addressRow(const network::LocalAddress& local, const QString& address,
                                 bool isBest)
{
    QLabel* text = kit::paragraph(
        isBest ? LabelRole::Heading : LabelRole::Caption, [address, isBest, kind = local.kind] {
            return isBest ? breakable(address)
                          : breakable(address) + " · " + LanWording::addressKind(kind);
        });
    text->setObjectName(isBest ? "myAddress" : "otherAddress");
    text->setToolTip(local.interfaceName.toHtmlEscaped());

    QPushButton* copy = kit::button(isBest ? kit::ButtonRole::Normal : kit::ButtonRole::Flat,
                                    "copyAddress", [] { return tr("Copy"); });
    copy->setAccessibleDescription(address);
    connect(copy, &QPushButton::clicked, copy, [copy, address] {
        QGuiApplication::clipboard()->setText(address);
        copy->setText(tr("Copied"));
        kit::announce(copy, copy->text());
        QTimer::singleShot(kCopiedShownFor, copy, [copy] { copy->setText(tr("Copy")); });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(text, 1);
    row->addWidget(copy);
    return row;
}

} // namespace ui::omok
