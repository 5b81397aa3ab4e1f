// libFuzzer target for the LAN message parser and both state machines.
//
// An input is a script that is played to a host and then to a guest. A line that starts with '!'
// is something that happens on this side (see Harness::perform); any other line arrives from the
// network.

#include "core/omok/Notation.h"
#include "network/GuestSession.h"
#include "network/HostSession.h"
#include "network/SeatArchive.h"

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

namespace {

using namespace network;

void require(bool holds, const char* what)
{
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", what);
        std::abort();
    }
}

void checkParser(const QByteArray& line)
{
    const Message message = parseMessage(QString::fromUtf8(line));
    const QByteArray written = formatMessage(message);
    require(written.indexOf('\n') == written.size() - 1, "a message is exactly one line");
    const Message reread = parseMessage(QString::fromUtf8(written.chopped(1)));
    require(reread.index() == message.index(), "a message keeps its kind");
}

class Harness {
public:
    explicit Harness(Role role) : m_role(role) { restart(); }

    void step(const QByteArray& line)
    {
        const std::optional<Match> before = m_session->table().match;
        const bool isLocal = line.size() >= 2 && line.front() == '!';
        if (isLocal)
            perform(line.at(1), line.mid(2));
        else
            m_session->received(m_connection, QByteArray(line + '\n'));
        checkEffects();
        checkGame(before, isLocal);
    }

private:
    void perform(char action, const QByteArray& argument)
    {
        Session& session = *m_session;
        const auto point = core::omok::parseMove(argument.toStdString());
        switch (action) {
        case 'm': session.play(point.value_or(core::omok::kPass)); break;
        case 's': session.requestStart(); break;
        case 'u': session.offer(OfferKind::TakeBack); break;
        case 'd': session.offer(OfferKind::Draw); break;
        case 'y': session.answerOffer(true); break;
        case 'n': session.answerOffer(false); break;
        case 'h': session.noteHint(); break;
        case 'r': session.resign(); break;
        case 'a': session.abandon(); break;
        case 'l': session.leave(); break;
        case 'c': session.chat(QString::fromUtf8(argument)); break;
        case 'N': session.setName(QString::fromUtf8(argument)); break;
        case 'p': session.received(m_connection, argument); break;
        case 'x': session.closed(m_connection); break;
        case 'i': m_connection = argument.toUShort(); break;
        case 'w': wait(Millis(argument.toUShort())); break;
        case 'k': restart(); break;
        default:
            if (m_role == Role::Host)
                performAsHost(static_cast<HostSession&>(session), action, argument);
            else
                performAsGuest(static_cast<GuestSession&>(session), action);
        }
    }

    void performAsHost(HostSession& host, char action, const QByteArray& argument)
    {
        if (action == 'o') {
            m_connection = ++m_lastConnection;
            host.opened(m_connection);
        } else if (action == 'b') {
            host.received(m_connection, formatMessage(message::Back{kProtocolVersion, m_token}));
        } else if (action == 'A') {
            host.admit(argument.isEmpty());
        } else if (action == 'M') {
            host.setAdmission(static_cast<Admission>(argument.toUShort() % 3));
        } else if (action == 'O') {
            host.setOptions(
                Snapshot::parse(QString::fromUtf8(argument)).value_or(Snapshot{}).options);
        }
    }

    void performAsGuest(GuestSession& guest, char action)
    {
        if (action == 'j') {
            guest.join({"host"});
        } else if (action == 'o' && m_dialled) {
            m_connection = *std::exchange(m_dialled, std::nullopt);
            guest.opened(m_connection);
        } else if (action == 'f' && m_dialled) {
            guest.dialFailed(*std::exchange(m_dialled, std::nullopt), Failure::Refused);
        }
    }

    void wait(Millis time)
    {
        m_now += time;
        m_session->advance();
        require(m_session->nextDeadline().value_or(Millis::max()) > m_now, "the timer cannot spin");
    }

    void restart()
    {
        const Clock clock = [this] { return m_now; };
        if (m_role == Role::Host)
            m_session = std::make_unique<HostSession>(clock, m_random);
        else
            m_session = std::make_unique<GuestSession>(clock);
        m_dialled.reset();
        if (m_stored)
            m_session->restore(*m_stored);
    }

    void checkEffects()
    {
        const Effects effects = m_session->takeEffects();
        for (const SeatRecord& record : effects.records) {
            core::common::SavedGame saved;
            storeSeat(record, saved);
            m_stored = restoreSeat(saved);
            require(m_stored && m_stored->match.game == record.match.game, "a stored game replays");
        }
        for (const WireAction& action : effects.wire) {
            if (action.kind == WireAction::Kind::Dial)
                m_dialled = action.connection;
            LineReader reader;
            for (const QString& line : reader.read(action.bytes, m_now))
                checkSent(parseMessage(line));
            require(reader.fault() == LineReader::Fault::None ||
                        reader.fault() == LineReader::Fault::Flood,
                    "what is sent is short, valid UTF-8");
        }
    }

    void checkSent(const Message& sent)
    {
        require(!std::holds_alternative<message::Unknown>(sent), "what is sent can be read");
        if (const auto* welcome = std::get_if<message::Welcome>(&sent))
            m_token = welcome->token;
    }

    void checkGame(const std::optional<Match>& before, bool isLocal) const
    {
        const std::optional<Match>& after = m_session->table().match;
        if (m_session->table().isPlaying()) {
            const Phase phase = m_session->phase();
            require(phase == Phase::Seated || phase == Phase::Dropped, "a game has its players");
            require(m_stored && m_stored->match.game == after->game, "the game is stored");
        }
        if (!before || !after || before->id != after->id)
            return;
        require(!before->game.isOver() || before->game == after->game, "a result is final");
        if (m_role == Role::Host && !isLocal && before->game.sideToMove() != before->guestSide)
            require(after->game.moveCount() <= before->game.moveCount(),
                    "only the host moves for it");
    }

    Role m_role;
    Millis m_now{};
    QRandomGenerator m_random{1};
    std::unique_ptr<Session> m_session;
    std::optional<SeatRecord> m_stored;
    std::optional<ConnectionId> m_dialled;
    ConnectionId m_connection = 0;
    ConnectionId m_lastConnection = 0;
    QString m_token;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QList<QByteArray> lines =
        QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)).split('\n');
    Harness host(Role::Host);
    Harness guest(Role::Guest);
    for (const QByteArray& line : lines) {
        checkParser(line);
        host.step(line);
        guest.step(line);
    }
    return 0;
}
