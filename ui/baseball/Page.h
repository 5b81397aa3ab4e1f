#pragma once

#include "ui/baseball/Input.h"
#include "ui/kit/GamePage.h"
#include "ui/kit/Services.h"

class QPushButton;
class QVBoxLayout;

namespace ui::kit {
class Panel;
class Segmented;
} // namespace ui::kit

namespace ui::baseball {

class AnswerPad;
class Field;
class Keypad;
class MemoPad;
class OptionsPanel;
class ReviewPanel;
class Scoreboard;

class Page : public kit::GamePage {
    Q_OBJECT

public:
    explicit Page(kit::Services& services);

    const Game& game() const { return m_controller.game(); }

    void launch(const kit::Launch& request) override;
    bool stepBack() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBoardColumn();
    void fillSideColumn(QVBoxLayout* side);
    void addActions(QVBoxLayout* side);
    QPushButton* addAction(Qt::Key key, const QString& name, const kit::Text& text,
                           const std::function<void()>& act);
    void connectInput();

    Mode preferredMode() const;
    void resumeOrStart(std::optional<Mode> mode);
    void start(Mode mode);
    void askForNewGame();
    void askToGiveUp();
    void applyOptions();
    bool typeKey(const QKeyEvent& event);

    void present();
    void presentSide();
    void presentActions();
    void soundOut(const Move& move);

    kit::Services& m_services;
    Controller m_controller;
    Input m_input;

    kit::Segmented* m_modes = nullptr;
    Field* m_field = nullptr;
    kit::Notice* m_notice = nullptr;
    Scoreboard* m_scoreboard = nullptr;
    OptionsPanel* m_options = nullptr;
    Keypad* m_keypad = nullptr;
    AnswerPad* m_answerPad = nullptr;
    ReviewPanel* m_reviewPanel = nullptr;
    kit::Panel* m_memoPanel = nullptr;
    MemoPad* m_memoPad = nullptr;
    /// The buttons, by the letter that presses each.
    QMap<Qt::Key, QPushButton*> m_actions;
};

} // namespace ui::baseball
