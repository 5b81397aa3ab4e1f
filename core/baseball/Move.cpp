#include "core/baseball/Move.h"

#include "core/common/Text.h"

namespace core::baseball {

namespace {

std::string formatFeedback(Feedback feedback)
{
    return std::to_string(feedback.strikes) + ':' + std::to_string(feedback.balls);
}

std::optional<Move> parseCodeMove(Move::Kind kind, std::string_view digits, const Rules& rules)
{
    const ParsedCode parsed = parseCode(digits, rules);
    if (parsed.refusal != Refusal::None)
        return std::nullopt;
    return Move{kind, parsed.code};
}

/// The strikes and the balls are the last two fields.
std::optional<Move> parseAnswerMove(Move move, const std::vector<std::string>& fields)
{
    const auto strikes = common::parseInteger(fields[fields.size() - 2]);
    const auto balls = common::parseInteger(fields.back());
    if (!strikes || !balls)
        return std::nullopt;
    move.feedback = {*strikes, *balls};
    return move;
}

} // namespace

std::string formatMove(const Move& move)
{
    switch (move.kind) {
    case Move::Kind::Guess: return move.code.text();
    case Move::Kind::Secret: return "secret:" + move.code.text();
    case Move::Kind::Ask: return "ask:" + move.code.text();
    case Move::Kind::Answer: return "answer:" + formatFeedback(move.feedback);
    case Move::Kind::Correct:
        return "correct:" + std::to_string(move.inning + 1) + ':' + formatFeedback(move.feedback);
    case Move::Kind::GiveUp: break;
    }
    return "give-up";
}

std::optional<Move> parseMove(std::string_view text, const Rules& rules)
{
    if (text == "give-up")
        return Move::giveUp();
    const std::vector<std::string> fields = common::split(text, ':');
    if (fields.size() == 2 && fields[0] == "secret")
        return parseCodeMove(Move::Kind::Secret, fields[1], rules);
    if (fields.size() == 2 && fields[0] == "ask")
        return parseCodeMove(Move::Kind::Ask, fields[1], rules);
    if (fields.size() == 3 && fields[0] == "answer")
        return parseAnswerMove(Move::answer({}), fields);
    if (fields.size() == 4 && fields[0] == "correct") {
        const int inning = common::parseInteger(fields[1]).value_or(0);
        return inning > 0 ? parseAnswerMove(Move::correct(inning - 1, {}), fields) : std::nullopt;
    }
    return parseCodeMove(Move::Kind::Guess, text, rules);
}

} // namespace core::baseball
