#pragma once

#include "core/common/GameStore.h"
#include "core/common/Resume.h"
#include "core/gostop/Game.h"
#include "core/gostop/Series.h"
#include "ui/gostop/PlayOptions.h"
#include "ui/kit/JobRunner.h"

#include <QElapsedTimer>

namespace ui::gostop {

/// Runs a series of deals: takes the people's moves, makes the computer's, and stores each one.
/// It never waits for an animation, so the computer thinks while the cards are still moving.
class Controller : public QObject {
    Q_OBJECT

public:
    explicit Controller(core::common::GameStore& store) : m_store(store) {}

    /// Takes up the unfinished deal, without a signal.
    core::common::Resumed resume();

    /// Deals on in the series that has this mode and opponent. A given `number` fixes the whole
    /// deal, so its dealer is drawn afresh and it has no carry.
    void deal(const PlayOptions& options, std::optional<std::uint64_t> number = {});
    /// The same, with the totals back at zero.
    void dealInNewSeries(const PlayOptions& options);
    /// The same cards again, for practice: the result counts for nothing.
    void replay();
    void dealLesson();
    /// Drops the deal from the store, if it is unfinished. Deal another straight afterwards.
    void abandon();

    /// A person's move. Returns false, and changes nothing, if it is illegal or not their turn.
    bool play(Move move);
    /// Records that the deal was played with help.
    void markAssisted();

    bool hasDeal() const { return m_hasDeal; }
    bool inProgress() const { return m_hasDeal && !position().isOver(); }
    /// Whether a person has made a move in an unfinished deal.
    bool hasMovesToLose() const;
    bool awaitsPerson() const { return inProgress() && isPerson(position().mover); }
    bool isPractice() const { return m_practice; }
    const PlayOptions& options() const { return m_options; }
    const Game& game() const { return m_game; }
    const Position& position() const { return m_game.position(); }
    const Series& seriesBefore() const { return m_series; }
    /// Includes this deal once it is over.
    Series series() const;

signals:
    /// `draw` is set when the dealer was drawn for.
    void dealt(const core::gostop::Steps& steps,
               const std::optional<core::gostop::DealerDraw>& draw);
    void moved(const core::gostop::Steps& steps);

private:
    bool isPerson(int seat) const { return seat == 0 || m_options.mode == kSharedMode; }
    bool takeUp(const core::common::SavedGame& saved);
    std::optional<core::common::SavedGame> lastFinished(const PlayOptions& options) const;
    Series seriesFor(const PlayOptions& options) const;
    void dealInSeries(const PlayOptions& options, const Series& series, std::uint64_t number,
                      bool drawsForDealer);
    void start(const DealSetup& setup, const std::optional<DealerDraw>& draw = {});
    void commit(Move move);
    void save();
    void letComputerMove();

    core::common::GameStore& m_store;
    PlayOptions m_options;
    Game m_game;
    Series m_series;
    core::common::SavedGame m_saved;
    QElapsedTimer m_sinceSave;
    kit::JobRunner m_thinker;
    bool m_hasDeal = false;
    bool m_practice = false;
};

} // namespace ui::gostop
