#include "network/SeatArchive.h"

#include "core/omok/StoredGame.h"

#include <QDir>

#include <algorithm>

namespace network {

using core::common::numberOf;
using core::common::Properties;
using core::common::SavedGame;
using core::common::textOf;
using core::omok::Stone;

namespace {

/// The row of the latest game in each role, under the role's name.
constexpr const char* kSeatsGroup = "omok/lan";

QString propertyText(const Properties& properties, std::string_view key)
{
    return QString::fromStdString(textOf(properties, key));
}

Millis storedDuration(std::int64_t milliseconds)
{
    return std::clamp(Millis(milliseconds), Millis{}, kLongestClock);
}

} // namespace

void storeSeat(const SeatRecord& record, SavedGame& saved)
{
    const Match& match = record.match;
    core::omok::storeGame(match.game, match.sideOf(record.role), saved);
    saved.mode = core::omok::kLanMode;
    saved.opponent = record.opponentName.toStdString();
    saved.assisted = match.assisted;
    saved.durationMs = match.clock.played({}).count();
    saved.options["hints"] = match.options.hints ? "1" : "0";
    saved.options["clock"] = match.options.clock.toText().toStdString();

    Properties& details = saved.details;
    details["id"] = match.id.toStdString();
    details["role"] = record.role == Role::Host ? "host" : "guest";
    details["token"] = record.token.toStdString();
    details["guestScore"] = record.guestScore.toText().toStdString();
    details["blackMs"] = std::to_string(match.clock.left(Stone::Black, {}).count());
    details["whiteMs"] = std::to_string(match.clock.left(Stone::White, {}).count());
    if (record.role == Role::Guest)
        details["host"] = record.host.toText().toStdString();
}

std::optional<SeatRecord> restoreSeat(const SavedGame& saved)
{
    const Properties& details = saved.details;
    const Role role = textOf(details, "role") == "host" ? Role::Host : Role::Guest;
    const std::optional<core::omok::Game> game = core::omok::restoreGame(saved);
    const auto clock = TimeControl::parse(propertyText(saved.options, "clock"));
    const auto score = Score::parse(propertyText(details, "guestScore"));
    const auto host = Endpoint::parse(propertyText(details, "host"));
    if (saved.mode != core::omok::kLanMode || !game || !clock || !score ||
        (role == Role::Guest && !host))
        return std::nullopt;

    const Stone mine = core::omok::playerStone(saved);
    Match match(propertyText(details, "id"), role == Role::Guest ? mine : opponent(mine),
                {game->options(), numberOf(saved.options, "hints") != 0, *clock});
    match.game = *game;
    match.assisted = saved.assisted;
    match.clock =
        GameClock(storedDuration(numberOf(details, "blackMs")),
                  storedDuration(numberOf(details, "whiteMs")), storedDuration(saved.durationMs));
    return SeatRecord{role,
                      propertyText(details, "token"),
                      host.value_or(Endpoint{}),
                      QString::fromStdString(saved.opponent),
                      *score,
                      std::move(match)};
}

SeatArchive::SeatArchive(core::common::GameStore& store, QString lockFolder)
    : m_store(store), m_lockFolder(std::move(lockFolder))
{
}

bool SeatArchive::open(Peer& peer, ListenOptions options, bool portWasChosen)
{
    QObject::connect(&peer, &Peer::recordChanged, &peer,
                     [this, &peer](const SeatRecord& record) { save(record, peer.port()); });
    const std::optional<SeatRecord> seat = claimLastSeat();
    // A guest keeps its old port too, so as not to take that of a host on the same machine.
    if (seat && !m_saved.finished() && (seat->role == Role::Host || !portWasChosen))
        options.port = static_cast<quint16>(numberOf(m_saved.details, "port"));
    const bool listening = peer.listen(options);
    if (seat)
        peer.restore(*seat);
    return listening;
}

std::vector<SavedGame> SeatArchive::candidates() const
{
    std::vector<SavedGame> games;
    if (auto latest = m_store.unfinished(core::omok::kGameKey, core::omok::kLanMode))
        games.push_back(std::move(*latest));
    const Properties seats = m_store.progress(kSeatsGroup);
    if (auto joined = m_store.find(numberOf(seats, "guest")); joined && !joined->finished())
        games.push_back(std::move(*joined));
    if (auto hosted = m_store.find(numberOf(seats, "host")))
        games.push_back(std::move(*hosted));
    return games;
}

std::optional<SeatRecord> SeatArchive::claimLastSeat()
{
    for (const SavedGame& saved : candidates()) {
        std::optional<SeatRecord> record = restoreSeat(saved);
        if (record && lock(saved.id)) {
            m_saved = saved;
            return record;
        }
        if (!record && !saved.finished())
            setAside(saved.id);
    }
    return std::nullopt;
}

/// Left unfinished, it would open LAN play at every start.
void SeatArchive::setAside(std::int64_t id)
{
    m_foundDamagedGame = true;
    // Read again, because one game can be a candidate twice.
    if (std::optional<SavedGame> saved = m_store.find(id); saved && !saved->finished()) {
        saved->result = Result::Void;
        m_store.save(*saved);
    }
}

bool SeatArchive::lock(std::int64_t id)
{
    m_lock =
        std::make_unique<QLockFile>(QDir(m_lockFolder).filePath(QString("lan-%1.lock").arg(id)));
    m_lock->setStaleLockTime(0); // Stale only once its process is gone, however long a game takes.
    return m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError;
}

void SeatArchive::save(const SeatRecord& record, quint16 listeningPort)
{
    if (propertyText(m_saved.details, "id") != record.match.id)
        m_saved = {};
    const std::int64_t previousId = m_saved.id;
    storeSeat(record, m_saved);
    m_saved.details["port"] = std::to_string(listeningPort);
    m_store.save(m_saved);
    if (m_saved.id != previousId) {
        lock(m_saved.id);
        m_store.setProgress(kSeatsGroup, textOf(m_saved.details, "role"),
                            std::to_string(m_saved.id));
    }
}

} // namespace network
