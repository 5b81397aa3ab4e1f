#include "network/Message.h"

#include "core/omok/Notation.h"
#include "network/PlainText.h"
#include "network/Vocabulary.h"

#include <QStringList>

namespace network {
namespace {

constexpr Vocabulary<Command, 11> kCommandWords{{u"시작요청", u"시작흑", u"시작백", u"니가승리",
                                                 u"니가패배", u"무승부", u"기권요청", u"기권승",
                                                 u"기권패", u"훈수", u"종료함다"}};
constexpr Vocabulary<OfferKind, 2> kOfferWords{{u"무르기요청", u"무승부요청"}};
constexpr Vocabulary<bool, 2> kAnswerWords{{u"거절", u"수락"}};
constexpr Vocabulary<Rejection, 4> kRejectionWords{{u"busy", u"declined", u"version", u"token"}};
constexpr Vocabulary<MoveFault, 4> kFaultWords{{u"turn", u"occupied", u"forbidden", u"invalid"}};
constexpr QStringView kWelcomeWord = u"접속성공";
constexpr QStringView kRejectWord = u"접속거부";
constexpr QStringView kRefuseMoveWord = u"착수거부";

constexpr int kLongestToken = 4 * kTokenLength;

/// Hands out a line's words from the left, then whatever remains of it.
class Words {
public:
    explicit Words(QStringView line) : m_rest(line) {}

    QStringView next()
    {
        const qsizetype space = m_rest.indexOf(u' ');
        const QStringView word = space < 0 ? m_rest : m_rest.first(space);
        m_rest = m_rest.sliced(word.size()).trimmed();
        return word;
    }

    std::optional<qint64> nextNumber()
    {
        bool isNumber = false;
        const qint64 number = next().toLongLong(&isNumber);
        return isNumber && number >= 0 ? std::optional(number) : std::nullopt;
    }

    int nextVersion() { return next().toInt(); }
    QString nextToken() { return cleanChat(next()).left(kLongestToken); }
    QStringView rest() const { return m_rest; }

private:
    QStringView m_rest;
};

Message parseCommand(Words& words)
{
    const QStringView word = words.next();
    if (const auto command = kCommandWords.find(word))
        return *command;
    if (word == kWelcomeWord)
        return message::Welcome{words.nextVersion(), words.nextToken(), cleanName(words.rest())};
    if (word == kRejectWord)
        return message::Reject{kRejectionWords.find(words.next()).value_or(Rejection::Declined)};
    if (word == kRefuseMoveWord)
        return message::RefuseMove{kFaultWords.find(words.next()).value_or(MoveFault::Invalid)};

    const std::optional<qint64> number = words.nextNumber();
    if (const auto kind = kOfferWords.find(word); kind && number)
        return message::Propose{*kind, *number};
    if (const auto accepted = kAnswerWords.find(word); accepted && number)
        return message::Answer{*accepted, *number};
    return message::Unknown{};
}

Message parseTime(Words& words)
{
    const std::optional<qint64> black = words.nextNumber();
    const std::optional<qint64> white = words.nextNumber();
    if (!black || !white || Millis(*black) > kLongestClock || Millis(*white) > kLongestClock)
        return message::Unknown{};
    return message::Time{Millis(*black), Millis(*white)};
}

struct Formatter {
    static QString line(const char* tag, QStringList words)
    {
        words.prepend(QLatin1String(tag));
        return words.join(u' ');
    }

    QString operator()(message::Unknown) const { return {}; }
    QString operator()(message::Ping) const { return line("PING", {}); }
    QString operator()(message::Pong) const { return line("PONG", {}); }
    QString operator()(Command m) const { return line("COMD", {kCommandWords.wordFor(m)}); }
    QString operator()(const message::Chat& m) const { return line("MESS", {cleanChat(m.text)}); }
    QString operator()(const message::Name& m) const { return line("NAME", {cleanName(m.name)}); }

    QString operator()(const message::Hello& m) const
    {
        return line("HELO", {QString::number(m.version), cleanName(m.name)});
    }
    QString operator()(const message::Back& m) const
    {
        return line("BACK", {QString::number(m.version), cleanChat(m.token)});
    }
    QString operator()(const message::Welcome& m) const
    {
        return line("COMD", {kWelcomeWord.toString(), QString::number(m.version),
                             cleanChat(m.token), cleanName(m.name)});
    }
    QString operator()(message::Reject m) const
    {
        return line("COMD", {kRejectWord.toString(), kRejectionWords.wordFor(m.reason)});
    }
    QString operator()(const message::Data& m) const
    {
        return line("DATA", {m.snapshot ? m.snapshot->toText() : QString()});
    }
    QString operator()(const message::Move& m) const
    {
        return line("CURR", {m.point ? fromUtf8(core::omok::toText(*m.point)) : QString()});
    }
    QString operator()(message::Time m) const
    {
        return line("TIME", {QString::number(m.black.count()), QString::number(m.white.count())});
    }
    QString operator()(message::RefuseMove m) const
    {
        return line("COMD", {kRefuseMoveWord.toString(), kFaultWords.wordFor(m.fault)});
    }
    QString operator()(message::Propose m) const
    {
        return line("COMD", {kOfferWords.wordFor(m.kind), QString::number(m.number)});
    }
    QString operator()(message::Answer m) const
    {
        return line("COMD", {kAnswerWords.wordFor(m.accepted), QString::number(m.number)});
    }
};

} // namespace

Message parseMessage(const QString& line)
{
    Words words(line);
    const QStringView tag = words.next();
    if (tag == u"CURR")
        return message::Move{core::omok::parseMove(words.rest().toString().toStdString())};
    if (tag == u"COMD")
        return parseCommand(words);
    if (tag == u"DATA")
        return message::Data{Snapshot::parse(words.rest().toString())};
    if (tag == u"TIME")
        return parseTime(words);
    if (tag == u"MESS")
        return message::Chat{cleanChat(words.rest())};
    if (tag == u"NAME")
        return message::Name{cleanName(words.rest())};
    if (tag == u"HELO")
        return message::Hello{words.nextVersion(), cleanName(words.rest())};
    if (tag == u"BACK")
        return message::Back{words.nextVersion(), words.nextToken()};
    if (tag == u"PING")
        return message::Ping{};
    if (tag == u"PONG")
        return message::Pong{};
    return message::Unknown{};
}

QByteArray formatMessage(const Message& message)
{
    return std::visit(Formatter{}, message).trimmed().toUtf8() + '\n';
}

} // namespace network
