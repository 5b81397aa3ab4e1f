#include "ui/gostop/Controller.h"

#include "core/common/Random.h"
#include "core/gostop/StoredGame.h"
#include "ui/gostop/Lesson.h"
#include "ui/kit/GamePage.h"

namespace ui::gostop {

namespace {

constexpr const char* kPracticeKey = "practice";
/// A longer pause between moves is time away from the table.
constexpr qint64 kLongestThinkMs = 60'000;

bool wasPractice(const core::common::SavedGame& saved)
{
    return core::common::numberOf(saved.details, kPracticeKey) != 0;
}

/// The totals are worked out from a result itself, so no crash can count it twice.
Series seriesAfter(const core::common::SavedGame& saved, int players)
{
    const Series before = loadSeries(saved.details, players);
    const std::optional<Game> game = loadGame(saved);
    const bool counts = game && game->position().isOver() && !wasPractice(saved) &&
                        game->position().rules.players == players;
    return counts ? before.after(game->position()) : before;
}

} // namespace

core::common::Resumed Controller::resume()
{
    return resumeUnfinished(m_store, std::string(kGameKey), std::nullopt,
                            [this](const core::common::SavedGame& saved) { return takeUp(saved); });
}

bool Controller::takeUp(const core::common::SavedGame& saved)
{
    const std::optional<Game> game = loadGame(saved);
    if (!game || game->position().isOver() ||
        game->position().rules.isMatgo() == (saved.mode == kThreeMode))
        return false;
    m_saved = saved;
    m_game = *game;
    m_options = {saved.mode, parseLevel(saved.opponent).value_or(Level::Easy), game->setup().rules};
    m_series = loadSeries(saved.details, m_options.rules.players);
    // Deals played while this one lay unfinished have moved the totals on.
    if (const auto last = lastFinished(m_options); last && last->updatedAt > saved.updatedAt) {
        m_series = seriesAfter(*last, m_options.rules.players);
        storeSeries(m_series, m_saved.details);
    }
    m_practice = wasPractice(saved);
    m_hasDeal = true;
    m_sinceSave.start();
    letComputerMove();
    return true;
}

void Controller::deal(const PlayOptions& options, std::optional<std::uint64_t> number)
{
    const Series series = seriesFor(options);
    dealInSeries(options, series, number.value_or(kit::freshSeed()),
                 number || series.dealsPlayed == 0);
}

void Controller::dealInNewSeries(const PlayOptions& options)
{
    dealInSeries(options, {}, kit::freshSeed(), true);
}

void Controller::dealInSeries(const PlayOptions& options, const Series& series,
                              std::uint64_t number, bool drawsForDealer)
{
    m_options = options;
    m_series = series;
    m_practice = false;
    std::optional<DealerDraw> draw;
    if (drawsForDealer) {
        draw = drawForDealer(options.rules.players, number);
        m_series.dealer = draw->dealer;
        m_series.draws = 0;
    }
    start({options.rules, number, m_series.dealer, m_series.draws}, draw);
}

void Controller::replay()
{
    m_series = series();
    m_practice = true;
    start(DealSetup(m_game.setup()));
}

void Controller::dealLesson()
{
    const DealSetup setup = Lesson::setup();
    m_options = {kLessonMode, Level::Easy, setup.rules};
    m_series = {};
    m_practice = true;
    start(setup);
}

void Controller::abandon()
{
    if (inProgress())
        m_store.discard(m_saved);
}

bool Controller::play(Move move)
{
    if (!awaitsPerson() || !m_game.deal().isLegal(move))
        return false;
    commit(move);
    return true;
}

void Controller::markAssisted()
{
    if (inProgress() && !std::exchange(m_saved.assisted, true))
        save();
}

bool Controller::hasMovesToLose() const
{
    const Position& now = position();
    return inProgress() &&
           (now.seats[0].turnsTaken > 0 || (isPerson(1) && !m_game.moves().empty()));
}

Series Controller::series() const
{
    return position().isOver() && !m_practice ? m_series.after(position()) : m_series;
}

Series Controller::seriesFor(const PlayOptions& options) const
{
    if (m_hasDeal && options.mode == m_options.mode && options.opponent() == m_options.opponent())
        return series();
    const auto last = lastFinished(options);
    return last ? seriesAfter(*last, options.rules.players) : Series();
}

std::optional<core::common::SavedGame> Controller::lastFinished(const PlayOptions& options) const
{
    const auto last = m_store.finished(
        {.game = std::string(kGameKey), .mode = options.mode, .opponent = options.opponent()}, 1);
    return last.empty() ? std::nullopt : std::optional(last.front());
}

void Controller::start(const DealSetup& setup, const std::optional<DealerDraw>& draw)
{
    m_thinker.cancel();
    Steps steps;
    m_game = Game(setup, &steps);
    m_hasDeal = true;
    m_saved = {};
    m_saved.mode = m_options.mode;
    m_saved.opponent = m_options.opponent();
    m_saved.assisted = m_practice;
    m_saved.details[kPracticeKey] = m_practice ? "1" : "0";
    storeSeries(m_series, m_saved.details);
    m_sinceSave.start();
    save();
    letComputerMove();
    emit dealt(steps, draw);
}

void Controller::commit(Move move)
{
    Steps steps;
    m_game.play(move, &steps);
    save();
    letComputerMove();
    emit moved(steps);
}

void Controller::save()
{
    storeGame(m_game, m_saved);
    if (m_practice && m_saved.finished())
        m_saved.result = core::common::Result::Void;
    m_saved.durationMs += std::min(m_sinceSave.restart(), kLongestThinkMs);
    m_store.save(m_saved);
}

void Controller::letComputerMove()
{
    if (!inProgress() || awaitsPerson())
        return;
    // Streams 0 and 1 of a deal's number belong to the dealing.
    const std::uint64_t seed =
        core::common::mixSeed(m_game.setup().seed, 2 + m_game.moves().size());
    m_thinker.start([level = m_options.level, view = viewOfMover(m_game.deal()),
                     seed](const kit::Job& job) { return decide(level, view, seed, job.stop()); },
                    [this](Move move) { commit(move); });
}

} // namespace ui::gostop
