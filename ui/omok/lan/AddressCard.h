#pragma once

#include "network/LocalAddresses.h"

#include <QWidget>

class QVBoxLayout;

namespace ui::omok {

/// "My IP": the best address in large type, the others below it, each with a Copy button.
/// A long list is folded.
class AddressCard : public QWidget {
    Q_OBJECT

public:
    explicit AddressCard(QWidget* parent = nullptr);

    /// Best first. The port is shown unless it is the usual one.
    void setAddresses(const QList<network::LocalAddress>& addresses, quint16 port);

private:
    void showRows(const QList<network::LocalAddress>& addresses);
    QLayout* addressRow(const network::LocalAddress& local, const QString& address, bool isBest);

    QVBoxLayout* m_column;
    QWidget* m_rows = nullptr;
    QStringList m_shown;
    bool m_unfolded = false;
};

} // namespace ui::omok
