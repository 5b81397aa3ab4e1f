#include "core/baseball/Game.h"

#include "core/baseball/Candidates.h"

namespace core::baseball {

namespace {

/// In a duel, finding the secret beats not finding it, which beats three outs.
int rankOf(Standing standing)
{
    if (standing == Standing::Solved)
        return 2;
    return standing == Standing::ThreeOuts ? 0 : 1;
}

} // namespace

Game::Game(const Options& options, std::uint64_t seed)
    : m_options(options),
      m_seed(seed), m_playerSheet{options.rules, {}}, m_computerSheet{options.rules, {}}
{
    common::Random random(seed);
    m_hiddenSecret = drawSecret(options.rules, random);
}

Refusal Game::play(const Move& move)
{
    const Refusal refusal = check(move);
    if (refusal == Refusal::None) {
        apply(move);
        m_moves.push_back(move);
    }
    return refusal;
}

Game Game::after(int count) const
{
    Game earlier(m_options, m_seed);
    for (int index = 0; index < count && index < std::ssize(m_moves); ++index)
        earlier.play(m_moves[index]);
    return earlier;
}

Phase Game::phase() const
{
    if (gaveUp())
        return Phase::Over;
    if (m_options.mode == Mode::Duel)
        return duelPhase();
    if (m_contradicted)
        return Phase::Contradiction;
    if (mainSheet().standing() != Standing::Guessing)
        return Phase::Over;
    if (m_options.mode == Mode::Solo)
        return Phase::PlayerGuess;
    return m_pendingGuess ? Phase::PlayerAnswer : Phase::ComputerGuess;
}

common::Result Game::result() const
{
    if (phase() != Phase::Over)
        return common::Result::Unfinished;
    const bool reverse = m_options.mode == Mode::Reverse;
    if (gaveUp())
        return reverse ? common::Result::Void : common::Result::Lost;
    if (m_options.mode == Mode::Duel)
        return duelResult();
    const bool solved = mainSheet().standing() == Standing::Solved;
    return solved != reverse ? common::Result::Won : common::Result::Lost;
}

const Scoresheet& Game::mainSheet() const
{
    return m_options.mode == Mode::Reverse ? m_computerSheet : m_playerSheet;
}

Refusal Game::check(const Move& move) const
{
    const Phase now = phase();
    const auto checkCode = [&](Phase turn) {
        return now == turn ? rules().check(move.code) : Refusal::OutOfTurn;
    };
    const auto checkAnswer = [&](bool inTurn) {
        if (!inTurn)
            return Refusal::OutOfTurn;
        return rules().allows(move.feedback) ? Refusal::None : Refusal::ImpossibleAnswer;
    };
    switch (move.kind) {
    case Move::Kind::Guess: return checkCode(Phase::PlayerGuess);
    case Move::Kind::Secret: return checkCode(Phase::ChooseSecret);
    case Move::Kind::Ask: return checkCode(Phase::ComputerGuess);
    case Move::Kind::Answer: return checkAnswer(now == Phase::PlayerAnswer);
    case Move::Kind::Correct:
        if (move.inning < 0 || move.inning >= m_computerSheet.innings())
            return Refusal::NoSuchInning;
        return checkAnswer(m_options.mode == Mode::Reverse && now != Phase::Over);
    case Move::Kind::GiveUp: break;
    }
    return now == Phase::Over ? Refusal::OutOfTurn : Refusal::None;
}

void Game::apply(const Move& move)
{
    switch (move.kind) {
    case Move::Kind::Guess:
        m_playerSheet.clues.push_back({move.code, score(m_hiddenSecret, move.code)});
        break;
    case Move::Kind::Secret: m_playerSecret = move.code; break;
    case Move::Kind::Ask:
        if (m_playerSecret) {
            m_computerSheet.clues.push_back({move.code, score(*m_playerSecret, move.code)});
        } else {
            m_pendingGuess = move.code;
        }
        break;
    case Move::Kind::Answer:
        m_computerSheet.clues.push_back({*m_pendingGuess, move.feedback});
        reviseComputerSheet();
        break;
    case Move::Kind::Correct:
        m_computerSheet.clues[move.inning].feedback = move.feedback;
        reviseComputerSheet();
        break;
    case Move::Kind::GiveUp: m_pendingGuess.reset(); break;
    }
}

/// A correction can show that the game had ended earlier; the innings after that are struck out.
/// They stay while the answers contradict each other, as the correction may itself be a slip.
void Game::reviseComputerSheet()
{
    m_pendingGuess.reset();
    m_contradicted = !hasCandidate(m_computerSheet);
    for (int count = 1; !m_contradicted && count < m_computerSheet.innings(); ++count) {
        if (m_computerSheet.firstInnings(count).standing() != Standing::Guessing)
            m_computerSheet.clues.resize(count);
    }
}

Phase Game::duelPhase() const
{
    if (!m_playerSecret)
        return Phase::ChooseSecret;
    if (m_computerSheet.innings() < m_playerSheet.innings())
        return Phase::ComputerGuess;
    const bool bothGoOn = m_playerSheet.standing() == Standing::Guessing &&
                          m_computerSheet.standing() == Standing::Guessing;
    return bothGoOn ? Phase::PlayerGuess : Phase::Over;
}

common::Result Game::duelResult() const
{
    const int lead = rankOf(m_playerSheet.standing()) - rankOf(m_computerSheet.standing());
    if (lead == 0)
        return common::Result::Drawn;
    return lead > 0 ? common::Result::Won : common::Result::Lost;
}

} // namespace core::baseball
