#include "app/cli/Commands.h"
#include "app/cli/OmokInput.h"
#include "app/store/Folders.h"
#include "app/store/SqliteStore.h"
#include "core/common/Random.h"
#include "core/omok/engine/Levels.h"
#include "network/Peer.h"
#include "network/SeatArchive.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QRandomGenerator>
#include <QtConcurrentRun>

#include <algorithm>
#include <limits>
#include <optional>

namespace app::cli {

namespace {

constexpr int kDefaultServeLevel = 4;

/// The host's player: moves on its turn, grants take-backs and plays on instead of drawing.
class ComputerSeat : public QObject {
public:
    ComputerSeat(network::Peer& peer, const core::omok::engine::MoveRequest& request)
        : m_peer(peer), m_request(request)
    {
        connect(&peer, &network::Peer::happened, this, &ComputerSeat::react);
        connect(&peer, &network::Peer::changed, this, &ComputerSeat::think);
        connect(&m_search, &QFutureWatcherBase::finished, this, &ComputerSeat::playResult);
    }

private:
    void react(const network::Event& event)
    {
        using Kind = network::Event::Kind;
        if (event.kind == Kind::Chat && !event.mine) {
            const QString& name = m_peer.session().opponentName();
            printLine(((name.isEmpty() ? "Guest" : name) + '\t' + event.text).toStdString());
        } else if (event.kind == Kind::Offered && !event.mine) {
            m_peer.act([](network::Session& session) {
                const std::optional<network::Offer>& offer = session.openOffer();
                session.answerOffer(offer && offer->kind == network::OfferKind::TakeBack);
            });
        } else if (event.kind == Kind::GameStarted) {
            m_request.seed = core::common::mixSeed(m_request.seed, 1);
        }
    }

    bool searchIsCurrent() const
    {
        const network::Session& session = m_peer.session();
        return session.isMyTurn() && m_searched == session.table().match.value().game;
    }

    void think()
    {
        if (m_searched) {
            if (!searchIsCurrent())
                m_stop.requestStop();
            return;
        }
        if (!m_peer.session().isMyTurn())
            return;
        const network::Match& match = m_peer.session().table().match.value();
        m_searched = match.game;
        m_stop = {};
        m_search.setFuture(
            QtConcurrent::run([game = match.game, request = requestFor(match), stop = m_stop] {
                return core::omok::engine::chooseMove(game, request, stop);
            }));
    }

    core::omok::engine::MoveRequest requestFor(const network::Match& match) const
    {
        constexpr int kMovesToAllowFor = 20;
        core::omok::engine::MoveRequest request = m_request;
        if (match.options.clock.isTimed()) {
            const auto share =
                match.clock.left(match.game.sideToMove(), network::steadyNow()) / kMovesToAllowFor;
            request.milliseconds =
                static_cast<int>(std::clamp<std::int64_t>(share.count(), 1, request.milliseconds));
        }
        return request;
    }

    void playResult()
    {
        const bool usable = searchIsCurrent() && !m_stop.stopRequested();
        m_searched.reset();
        if (usable)
            m_peer.act([this](network::Session& session) { session.play(m_search.result()); });
        else
            think();
    }

    network::Peer& m_peer;
    core::omok::engine::MoveRequest m_request;
    std::optional<core::omok::Game> m_searched; ///< Set while a search runs.
    core::common::StopFlag m_stop;
    QFutureWatcher<core::omok::Point> m_search;
};

network::ListenOptions listenOptions(const QCommandLineParser& parser)
{
    network::ListenOptions options;
    options.port = static_cast<quint16>(integerOption(parser, "port", network::kDefaultPort, 0,
                                                      std::numeric_limits<quint16>::max()));
    if (parser.isSet("bind") && !options.address.setAddress(parser.value("bind").trimmed())) {
        throw InputError("--bind must be an IP address, not " +
                         quotedInput(parser.value("bind").toStdString()));
    }
    return options;
}

network::TableOptions tableOptions(const QCommandLineParser& parser)
{
    const auto clock = network::TimeControl::parse(parser.value("clock"));
    if (!clock) {
        throw InputError("--clock must be seconds plus increment, such as 300+5, not " +
                         quotedInput(parser.value("clock").toStdString()));
    }
    network::TableOptions options{omokOptions(parser), !parser.isSet("no-hints"), *clock};
    options.game.quickFinish = parser.isSet("quick");
    return options;
}

int runServe(const QCommandLineParser& parser)
{
    namespace engine = core::omok::engine;
    engine::MoveRequest request;
    request.level =
        integerOption(parser, "level", kDefaultServeLevel, engine::kLowestLevel, engine::kTopLevel);
    request.seed = seedOption(parser, QRandomGenerator::system()->generate64());

    std::optional<store::SqliteStore> games;
    std::optional<network::SeatArchive> archive;
    if (parser.isSet("data-dir")) {
        const store::Folders folders = store::Folders::locate(parser.value("data-dir"));
        archive.emplace(games.emplace(folders.databaseFile()), folders.data);
        QObject::connect(&*games, &store::SqliteStore::problem,
                         [](auto /*problem*/, const QString& detail) {
                             printError("trouble with the database: " + detail.toStdString());
                         });
    }

    network::Peer peer;
    peer.setName(parser.value("name"));
    peer.setOptions(tableOptions(parser));
    peer.setAdmission(network::Admission::Anyone);
    const network::ListenOptions options = listenOptions(parser);
    if (!(archive ? archive->open(peer, options, parser.isSet("port")) : peer.listen(options))) {
        const QString where = parser.isSet("bind") ? " on " + parser.value("bind") : QString();
        throw InputError(("cannot listen" + where + ": " + peer.listenError()).toStdString());
    }
    const ComputerSeat computer(peer, request);
    printLine("listening " + std::to_string(peer.port()));
    return QCoreApplication::exec();
}

} // namespace

Command omokServeCommand()
{
    return {"omok serve",
            {},
            "Host LAN games with the computer playing, and print the guest's chat.",
            {{"port", "TCP port: 47015 by default, 0 to pick one. If taken, another is used.", "N"},
             {"bind", "Listen, and answer discovery, on this address only.", "ADDRESS"},
             {"level", "The computer's level, 1 to 8 (default 4).", "N"},
             {"name", "The computer's nickname.", "NAME", "Noripan"},
             omokRuleOption(),
             omokSizeOption(),
             {"quick", "Play with quick finish."},
             {"clock", "Seconds for each player plus increment, such as 300+5.", "TIME", "0"},
             {"no-hints", "Do not allow the guest hints."},
             {"data-dir", "Store the games in DIR, and resume one after a restart.", "DIR"},
             {"seed", "Make the computer's choices repeatable.", "N"}},
            runServe};
}

} // namespace app::cli
