#include "network/Table.h"

#include "core/omok/StoredGame.h"

#include <QRegularExpression>

namespace network {

using core::omok::Stone;

std::optional<Score> Score::parse(const QString& text)
{
    static const QRegularExpression form(
        QStringLiteral("^([0-9]{1,8}),([0-9]{1,8}),([0-9]{1,8})$"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Score{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
}

QString Score::toText() const
{
    return QStringLiteral("%1,%2,%3").arg(wins).arg(losses).arg(draws);
}

void Score::count(Result result)
{
    wins += result == Result::Won ? 1 : 0;
    losses += result == Result::Lost ? 1 : 0;
    draws += result == Result::Drawn ? 1 : 0;
}

Match::Match(QString gameId, Stone guest, const TableOptions& tableOptions)
    : id(std::move(gameId)), guestSide(guest), options(tableOptions), game(options.game),
      clock(std::chrono::seconds(options.clock.seconds),
            std::chrono::seconds(options.clock.seconds))
{
}

Stone Match::sideOf(Role role) const
{
    return role == Role::Guest ? guestSide : core::omok::opponent(guestSide);
}

Result Match::guestResult() const
{
    return core::omok::resultFor(game.outcome(), guestSide);
}

std::optional<int> Match::takeBackLength(Stone side) const
{
    for (int index = game.moveCount() - 1; index >= 0; --index) {
        const bool isStone = game.moves()[static_cast<std::size_t>(index)] != core::omok::kPass;
        if (isStone && game.sideOfMove(index) == side)
            return index;
    }
    return std::nullopt;
}

} // namespace network
