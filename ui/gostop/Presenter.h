#pragma once

#include "core/gostop/player/Advice.h"
#include "ui/gostop/Controller.h"
#include "ui/gostop/Prompt.h"
#include "ui/gostop/table/TableScene.h"

namespace ui::gostop {

/// Decides what the table shows and what the panel beside it says, from the controller's deal and
/// the few things that belong to the screen rather than to the game. It touches no widget.
class Presenter {
    Q_DECLARE_TR_FUNCTIONS(ui::gostop::Presenter)

public:
    /// What has come up during the present decision.
    struct Deliberation {
        /// The card that the player is being asked to shake or bomb with.
        std::optional<Card> askedAbout;
        bool hintPending = false;
        std::optional<Advice> advice;

        bool empty() const { return !askedAbout && !hintPending && !advice; }
    };

    /// A newcomer is offered the guided deal.
    Presenter(const Controller& controller, bool newcomer);

    void noteDamage() { m_foundDamage = true; }
    bool foundDamage() const { return m_foundDamage; }
    void beginDeal();
    /// The table has shown every move so far.
    void catchUp();
    void showMoversHand();
    void turnLessonPage() { ++m_lessonPage; }
    Deliberation& deliberation() { return m_deliberation; }

    void log(const QString& line);
    void clearLog();
    /// The lines logged since the last call.
    QStringList takeUnspoken();
    void setLogLength(int lines) { m_logLength = lines; }

    /// The deal as play sees it: hands closed, and the totals from before it.
    TableScene look(const PlayOptions& beforeAnyDeal) const;
    /// For a table at rest.
    Prompt prompt() const;
    /// For a table that has got only as far as `shown`.
    Prompt promptWhileWatching(const Position& shown) const;
    QString heading() const;

    bool isShared() const { return m_controller.options().mode == kSharedMode; }
    bool isLesson() const { return m_controller.options().mode == kLessonMode; }
    /// False while hands are covered or the lesson's introduction is being read.
    bool allowsPlay() const { return !handsCovered() && !inLessonIntro(); }

private:
    PerSeat<QString> names() const { return SeatNames::of(m_controller.options().mode); }
    bool inLessonIntro() const;
    bool handsCovered() const;
    Prompt decisionPrompt() const;
    QString latestLog() const;

    const Controller& m_controller;
    Deliberation m_deliberation;
    QStringList m_log;
    QStringList m_unspoken;
    int m_logLength = 0;
    /// At a shared screen: whose hand is at the bottom, and whether it is face up.
    int m_nearSeat = 0;
    bool m_handShown = false;
    int m_lessonPage = 0;
    bool m_newcomer;
    bool m_foundDamage = false;
};

} // namespace ui::gostop
