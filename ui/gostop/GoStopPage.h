#pragma once

#include "core/gostop/player/Advice.h"
#include "ui/gostop/Controller.h"
#include "ui/gostop/Prompt.h"
#include "ui/gostop/table/Beat.h"
#include "ui/kit/GamePage.h"
#include "ui/kit/Services.h"

namespace ui::gostop {

class Dock;
class OptionsSheet;
class Receipt;
class TableView;

/// Joins the controller to the table and the panel beside it. The controller runs ahead of the
/// animation; the page asks nothing and tells no result until the table has caught up.
class GoStopPage : public kit::GamePage {
    Q_OBJECT

public:
    explicit GoStopPage(kit::Services& services);

    void launch(const kit::Launch& request) override;
    bool stepBack() override;

    const Controller& controller() const { return m_controller; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectParts();

    // What the player does.
    void pick(Move move);
    void answer(const Answer& answer);
    void request(Request request);
    void askForHint();
    void showOptions();
    void closeOptions();
    /// Asks first if moves would be lost.
    bool leaveDeal();
    void dealAnew();

    // What the controller and the table report.
    void showDeal(const Steps& steps, const std::optional<DealerDraw>& draw);
    void showMove(const Steps& steps);
    void animate(const QList<Beat>& beats);
    void log(const QString& line);
    void tableCaughtUp();

    // What is on screen.
    void refresh();
    void placePanels();
    TableScene look() const;
    Prompt prompt() const;
    Prompt decisionPrompt() const;
    QString heading() const;
    PlayOptions chosenOptions() const { return PlayOptions::chosenIn(m_services.preferences); }
    bool isShared() const { return m_controller.options().mode == kSharedMode; }
    bool isLesson() const { return m_controller.options().mode == kLessonMode; }
    bool optionsOpen() const;
    bool inLessonIntro() const;
    bool handsCovered() const;
    /// The person to move can see their hand and the whole position.
    bool readyForMove() const;

    kit::Services& m_services;
    Controller m_controller;
    kit::JobRunner m_adviser;
    TableView* m_table;
    Dock* m_dock;
    Receipt* m_receipt;
    OptionsSheet* m_options = nullptr;

    /// The card that the player is being asked to shake or bomb with.
    std::optional<Card> m_askedAbout;
    /// Picked while the computer was still thinking.
    std::optional<Move> m_earlyMove;
    std::optional<Advice> m_advice;
    QStringList m_log;
    /// How many lines at the end of the log have not been spoken.
    int m_unspoken = 0;
    /// At a shared screen: whose hand is at the bottom, and whether it is face up.
    int m_nearSeat = 0;
    bool m_handShown = false;
    int m_lessonPage = 0;
    bool m_newcomer = false;
    bool m_foundDamage = false;
};

} // namespace ui::gostop
