#pragma once

#include "network/Discovery.h"

#include <QListWidget>

namespace ui::omok {

/// The hosts that discovery found, each a card to click or press Enter on.
class HostList : public QListWidget {
    Q_OBJECT

public:
    explicit HostList(QWidget* parent = nullptr);

    void setHosts(const QList<network::FoundHost>& hosts);

signals:
    void hostChosen(const QString& address);
};

} // namespace ui::omok
