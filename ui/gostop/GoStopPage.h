#pragma once

#include "ui/gostop/Controller.h"
#include "ui/gostop/Presenter.h"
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
    void resume();

    // What the player does.
    void pick(Move move);
    void answer(const Answer& answer);
    void request(Request request);
    void startLesson();
    void askForHint();
    void dropDeliberation();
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
    void announcePrompt();
    TableScene look() const { return m_presenter.look(chosenOptions()); }
    Prompt prompt() const;
    PlayOptions chosenOptions() const { return PlayOptions::chosenIn(m_services.preferences); }
    bool optionsOpen() const;
    /// The person to move can see their hand and the whole position.
    bool readyForMove() const;

    kit::Services& m_services;
    Controller m_controller;
    Presenter m_presenter;
    kit::JobRunner m_adviser;
    TableView* m_table;
    Dock* m_dock;
    Receipt* m_receipt;
    OptionsSheet* m_options = nullptr;

    /// Picked while the computer was still thinking.
    std::optional<Move> m_earlyMove;
};

} // namespace ui::gostop
