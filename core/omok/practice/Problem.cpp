#include "core/omok/practice/Problem.h"

#include "core/common/Text.h"
#include "core/omok/Notation.h"

namespace core::omok::practice {

std::string problemText(const Problem& problem)
{
    const Game& game = problem.game;
    return common::join({std::string(toText(game.rule())), std::to_string(game.options().size),
                         std::to_string(problem.length), toText(game.moves(), "")},
                        " ");
}

std::optional<Problem> parseProblem(std::string_view text)
{
    const std::vector<std::string> fields = common::split(text, ' ');
    if (fields.size() != 4)
        return std::nullopt;
    const std::optional<Rule> rule = parseRule(fields[0]);
    const int size = common::parseInteger(fields[1]).value_or(0);
    const int length = common::parseInteger(fields[2]).value_or(0);
    const ParsedMoves parsed = parseMoves(fields[3]);
    if (!rule || !Board::isValidSize(size) || length < 1 || !parsed.ok())
        return std::nullopt;

    Problem problem{Game({size, *rule, false}), length};
    for (const Point move : parsed.moves) {
        if (problem.game.play(move) != Refusal::None || problem.game.isOver())
            return std::nullopt;
    }
    return problem;
}

std::vector<Problem> builtInProblems()
{
    std::vector<Problem> problems;
    for (const char* text : {
#include "core/omok/practice/Problems.inc"
         })
        problems.push_back(parseProblem(text).value());
    return problems;
}

} // namespace core::omok::practice
