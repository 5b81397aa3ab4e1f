#include "ui/baseball/Controller.h"

#include "core/baseball/Candidates.h"
#include "core/baseball/StoredGame.h"
#include "ui/kit/Motion.h"

#include <algorithm>

namespace ui::baseball {

namespace {

constexpr int kComputerPauseMs = 550;
/// A longer gap between two moves is a break, not play.
constexpr qint64 kLongestThoughtMs = 5 * 60 * 1000;
constexpr std::uint64_t kGuesserStream = 1;
constexpr const char* kMemoDetail = "memo";

Census censusOf(const Scoresheet& sheet, Census known, const core::common::StopFlag& stop)
{
    while (std::ssize(known.left) < sheet.innings() && !stop.stopRequested())
        known.left.push_back(countCandidates(sheet.firstInnings(std::ssize(known.left) + 1)));
    if (!known.left.empty() && known.left.back() == 0)
        known.suspects = suspectInnings(sheet);
    return known;
}

} // namespace

Controller::Controller(core::common::GameStore& store, QObject* parent)
    : QObject(parent), m_store(store)
{
    m_sinceSave.start();
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Controller::askComputer);
}

bool Controller::isUnderWay() const
{
    return m_game.phase() != Phase::Over && m_game.mainSheet().innings() > 0;
}

core::common::Resumed Controller::resume(std::optional<Mode> mode)
{
    const auto takeUp = [this](const core::common::SavedGame& saved) {
        const auto restored = core::baseball::restoreGame(saved);
        if (restored)
            replace(*restored, saved);
        return restored.has_value();
    };
    const auto key = mode ? std::optional(modeKey(*mode)) : std::nullopt;
    return resumeUnfinished(m_store, core::baseball::kGameKey, key, takeUp);
}

void Controller::start(const Options& options, std::uint64_t seed)
{
    replace(Game(options, seed), {});
}

void Controller::abandon()
{
    if (isUnderWay() && m_game.options().mode != Mode::Reverse) {
        m_game.play(Move::giveUp());
        save();
    } else if (m_saved.id != 0 && !m_saved.finished()) {
        m_store.discard(m_saved);
    }
}

void Controller::save()
{
    storeGame(m_game, m_saved);
    m_saved.details[kMemoDetail] = m_memo.text();
    m_saved.durationMs += std::min(m_sinceSave.restart(), kLongestThoughtMs);
    m_store.save(m_saved);
}

Refusal Controller::play(const Move& move)
{
    if (const Refusal refusal = m_game.play(move); refusal != Refusal::None)
        return refusal;
    if (move.kind != Move::Kind::Ask || m_saved.id != 0)
        save();
    if (move.kind == Move::Kind::Correct)
        m_census = {};
    startThinking();
    emit moved(move);
    return Refusal::None;
}

void Controller::setMemo(const Memo& memo)
{
    m_memo = memo;
    if (m_game.phase() != Phase::Over)
        save();
    emit memoChanged();
}

void Controller::requestHint()
{
    if (m_game.phase() != Phase::PlayerGuess)
        return;
    m_coach.start(
        [sheet = m_game.playerSheet()](const kit::Job& job) { return findHint(sheet, job.stop()); },
        [this](const std::optional<Hint>& hint) {
            if (!hint)
                return;
            m_saved.assisted = true;
            save();
            emit hintFound(*hint);
        });
}

void Controller::hurry()
{
    if (m_pause.isActive())
        m_pause.start(0);
}

void Controller::replace(const Game& game, const core::common::SavedGame& saved)
{
    m_game = game;
    m_saved = saved;
    m_memo = Memo::fromText(core::common::textOf(saved.details, kMemoDetail));
    m_census = {};
    m_sinceSave.restart();
    startThinking();
    hurry();
    emit replaced();
}

void Controller::startThinking()
{
    m_coach.cancel();
    m_guesser.cancel();
    m_pause.stop();
    if (m_game.phase() == Phase::ComputerGuess)
        m_pause.start(kit::motionMs(kComputerPauseMs));
    takeCensus();
}

/// The job is given the computer's sheet and a seed of its own stream, never the game.
void Controller::askComputer()
{
    const Options& options = m_game.options();
    m_guesser.start(
        [sheet = m_game.computerSheet(),
         level = options.mode == Mode::Duel ? options.level : Level::Hard,
         seed = core::common::mixSeed(m_game.seed(), kGuesserStream)](const kit::Job& job) {
            return chooseGuess(sheet, level, seed, job.stop());
        },
        [this](const std::optional<Code>& guess) {
            if (guess)
                play(Move::ask(*guess));
        });
}

void Controller::takeCensus()
{
    m_counter.start([sheet = m_game.mainSheet(), known = m_census](
                        const kit::Job& job) { return censusOf(sheet, known, job.stop()); },
                    [this](Census census) {
                        m_census = std::move(census);
                        emit counted();
                    });
}

} // namespace ui::baseball
