#pragma once

#include "network/LocalAddresses.h"
#include "network/Session.h"
#include "ui/kit/Language.h"

#include <QCoreApplication>

namespace ui::omok {

/// The network's enums and events in the player's language.
class LanWording {
    Q_DECLARE_TR_FUNCTIONS(ui::omok::LanWording)

public:
    /// The nickname, or "Host" or "Guest" for an empty one.
    static QString playerName(const QString& nickname, network::Role role);
    static QString myName(const network::Session& session);
    static QString opponentName(const network::Session& session);

    /// "5 min + 5 s a move".
    static QString clock(const network::TimeControl& clock);
    /// Every option of the table in two lines.
    static QString options(const network::TableOptions& options);
    static QString addressKind(network::AddressKind kind);

    static QString failureTitle(network::Failure failure);
    /// What to try next.
    static QString failureAdvice(network::Failure failure, const network::Endpoint& host);

    /// The line that an event leaves in the log, if any. It copies what it needs from `session`.
    static kit::Text logLine(const network::Event& event, const network::Session& session);

private:
    struct Scene {
        network::Event event;
        QString opponent; ///< The nickname, which may be empty.
        network::Role opponentRole;
        network::TableOptions options;
    };

    static QString describe(const Scene& scene);
    static QString describeOffer(const network::Event& event, const QString& opponent);
};

} // namespace ui::omok
