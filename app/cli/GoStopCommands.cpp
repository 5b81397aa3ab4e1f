#include "app/cli/Commands.h"
#include "core/common/Text.h"
#include "core/gostop/Notation.h"
#include "core/gostop/Settlement.h"

#include <limits>

namespace app::cli {

namespace {

namespace gostop = core::gostop;

gostop::CardSet capturedCards(const std::string& field, gostop::CardSet taken = {})
{
    const gostop::CardList list = gostop::parseCards(field, taken);
    if (list.fault == gostop::CardFault::Unknown) {
        throw InputError(quotedInput(list.item) +
                         " is not a hwatu card; cards are written like 1K, 2A, 3R, 4P, 11D or B2");
    }
    if (list.fault == gostop::CardFault::TooMany)
        throw InputError(quotedInput(list.item) + " is given more often than the deck holds it");
    return list.cards;
}

int countField(const std::string& field, const std::string& meaning, int most)
{
    const std::optional<int> count = core::common::parseInteger(field);
    if (!count || *count < 0 || *count > most) {
        throw InputError(meaning + " must be a whole number from 0 to " + std::to_string(most) +
                         ", not " + quotedInput(field));
    }
    return *count;
}

std::string scoreCase(const std::vector<std::string>& fields)
{
    return std::to_string(gostop::score(capturedCards(fields[0]), {}));
}

std::string settleCase(const std::vector<std::string>& fields)
{
    gostop::Position position;
    const int turns = position.rules.handSize();
    gostop::Seat& winner = position.seats[0];
    gostop::Seat& loser = position.seats[1];
    winner.captured = capturedCards(fields[0]);
    loser.captured = capturedCards(fields[1], winner.captured);
    winner.goCount = countField(fields[2], "the winner's Gos", turns);
    winner.shakes = countField(fields[3], "the winner's shakes and bombs", turns);
    loser.goCount = countField(fields[4], "whether the loser called Go", 1);
    position.draws = countField(fields[5], "the draws before", std::numeric_limits<int>::max());

    const int points = gostop::score(winner.captured, position.rules);
    if (points < position.rules.threshold()) {
        throw InputError("the winner's cards score " + std::to_string(points) +
                         ", and Matgo needs " + std::to_string(position.rules.threshold()) +
                         " to stop");
    }
    return std::to_string(gostop::settleStop(position, 0).winnings());
}

} // namespace

QList<Command> goStopCommands()
{
    return {
        {"gostop score",
         "[CARDS]",
         "Score a pile of captured cards, such as '1K 3K 8K 4P B2'.",
         {},
         [](const QCommandLineParser& parser) { return runCases(parser, 1, scoreCase); }},
        {"gostop settle",
         "[WINNER_CARDS LOSER_CARDS GOS SHAKES_AND_BOMBS LOSER_CALLED_GO DRAWS_BEFORE]",
         "Work out what the loser of a Matgo deal pays.",
         {},
         [](const QCommandLineParser& parser) { return runCases(parser, 6, settleCase); }},
    };
}

} // namespace app::cli
