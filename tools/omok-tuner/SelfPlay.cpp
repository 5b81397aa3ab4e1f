#include "tools/omok-tuner/SelfPlay.h"

#include "core/omok/engine/Evaluator.h"
#include "core/omok/engine/PatternScorer.h"
#include "core/omok/engine/Tactics.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace tuner {
namespace {

constexpr std::size_t kTableBytes = std::size_t{1} << 19U;
constexpr int kOpeningNodes = 1500;
/// By this share of the board, a game is nearly always drawn.
constexpr int kDrawnAtPercent = 55;
/// A detour takes one of this many moves that the network likes best.
constexpr int kDetourChoices = 12;

bool hasFourChain(engine::Position& position)
{
    if (const int outcome = evidentOutcome(position); outcome != 0)
        return outcome > 0;
    return !position.facesFour() &&
           engine::FourChain(position).find(engine::Strategy{}.chainFours) != 0;
}

} // namespace

SelfPlay::SelfPlay(const Settings& settings)
    : m_settings(settings),
      m_random(settings.seed), m_engines{engine::Engine(kTableBytes), engine::Engine(kTableBytes)}
{
}

omok::Game SelfPlay::randomStones()
{
    const int size = m_settings.options.size;
    const int spread = 2 + m_random.below(4);
    const auto somewhere = [&] { return 1 + m_random.below(size - 2); };
    const auto offset = [&] { return m_random.below(2 * spread + 1) - spread; };
    omok::Game game(m_settings.options);
    const omok::Point centre =
        m_random.below(4) == 0 ? game.board().centre() : omok::Point{somewhere(), somewhere()};
    for (const int stones = 2 + m_random.below(6); game.moveCount() < stones;)
        game.play(centre + omok::Point{offset(), offset()});
    return game;
}

omok::Game SelfPlay::findOpening(const Player& judge, int margin)
{
    Player glance = judge;
    glance.limits = {0, kOpeningNodes};
    for (;;) {
        omok::Game game = randomStones();
        const auto isEven = [&](const Player& player, int within) {
            const std::optional<engine::Line> line = think(game, player);
            return line && std::abs(line->score.value) <= within;
        };
        if (isEven(glance, std::max(margin, 100)) &&
            (judge.limits.nodes < 20 * kOpeningNodes || isEven(judge, margin)))
            return game;
    }
}

std::optional<engine::Line> SelfPlay::think(const omok::Game& game, const Player& player)
{
    engine::AnalysisRequest request{player.limits};
    request.strategy = player.strategy;
    engine::Analysis analysis = m_engines[engine::sideOf(game.sideToMove())].analyse(game, request);
    if (analysis.lines.empty())
        return std::nullopt;
    return std::move(analysis.lines.front());
}

double SelfPlay::playPair(const omok::Game& opening, const Player& first, const Player& second)
{
    const double asBlack = playGame(opening, first, second);
    return asBlack + 1 - playGame(opening, second, first);
}

double SelfPlay::playGame(const omok::Game& opening, const Player& black, const Player& white)
{
    for (engine::Engine& each : m_engines)
        each.forget();
    const int size = opening.board().size();
    Episode episode{opening, {}, {}, 0.5};
    for (omok::Game game = opening; game.moveCount() < size * size * kDrawnAtPercent / 100;) {
        const bool blackToMove = game.sideToMove() == omok::Stone::Black;
        engine::Position position(game);
        if (hasFourChain(position)) {
            episode.blackResult = blackToMove ? 1 : 0;
            break;
        }
        // A forced block teaches nothing, and keeps the score of the four.
        const bool forced = position.facesFour() && !episode.scores.empty();
        const std::optional<engine::Line> line =
            forced ? engine::Line{{engine::pointOf(sensibleMoves(position).front())},
                                  {-episode.scores.back()}}
                   : think(game, blackToMove ? black : white);
        if (!line)
            break;
        if (!forced && !line->score.isDecided() && m_random.below(100) < m_settings.detourPercent)
            takeDetour(game, blackToMove ? white : black);
        episode.moves.push_back(line->moves.front());
        episode.scores.push_back(line->score.value);
        game.play(line->moves.front());
    }
    record(episode);
    return *episode.blackResult;
}

void SelfPlay::playScorerGame()
{
    Episode episode{randomStones(), {}, {}, 0.5};
    engine::Position position(episode.start);
    while (position.ply() < engine::kMaxPly) {
        if (evidentOutcome(position) > 0) {
            episode.blackResult = position.sideToMove() == engine::kBlack ? 1 : 0;
            break;
        }
        const engine::Cell move = bestPatternMove(position, m_random);
        if (move == engine::kNoCell)
            break;
        episode.moves.push_back(engine::pointOf(move));
        episode.scores.push_back(0);
        position.play(move);
    }
    record(episode);
}

void SelfPlay::takeDetour(omok::Game game, const Player& player)
{
    engine::Position position(game);
    const std::vector<engine::Cell> moves = sensibleMoves(position);
    std::vector<int> logits(moves.size());
    const engine::Network* network = player.strategy.network;
    engine::Evaluator(position,
                      network != nullptr ? *network : engine::Network::forRule(game.rule()))
        .rateMoves(moves, logits.data());
    for (int skipped = m_random.below(std::min<int>(kDetourChoices, std::ssize(moves)));
         skipped > 0; --skipped)
        *std::max_element(logits.begin(), logits.end()) = std::numeric_limits<int>::min();

    const engine::Cell move =
        moves[std::max_element(logits.begin(), logits.end()) - logits.begin()];
    game.play(engine::pointOf(move));
    position.play(move);
    if (moves.size() == 1 || position.facesFour() || hasFourChain(position))
        return;
    if (const std::optional<engine::Line> line = think(game, player))
        record({game, {line->moves.front()}, {line->score.value}, std::nullopt});
}

void SelfPlay::record(const Episode& episode) const
{
    if (m_settings.episodes != nullptr && !episode.moves.empty())
        *m_settings.episodes << formatEpisode(episode) << std::endl;
}

} // namespace tuner
