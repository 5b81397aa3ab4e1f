#pragma once

#include "ui/kit/GamePage.h"
#include "ui/kit/Language.h"
#include "ui/kit/Services.h"
#include "ui/puzzle/Coach.h"
#include "ui/puzzle/Controller.h"
#include "ui/puzzle/Playback.h"
#include "ui/puzzle/Settings.h"

class QPushButton;

namespace ui::puzzle {

class BoardView;
class Messages;
class PicturePanel;
class PlaybackPanel;
class RecordsPanel;
class ReviewPanel;
class SizeChooser;

/// Joins the player's input, the controller, the coach and the views.
class PuzzlePage : public kit::GamePage {
    Q_OBJECT

public:
    explicit PuzzlePage(kit::Services& services);

    void launch(const kit::Launch& request) override;
    bool stepBack() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QPushButton* actionButton(const QString& name, const kit::Text& text,
                              void (PuzzlePage::*action)());
    void layOut();
    QWidget* createSetUpPanel();
    void connectParts();
    void resumeOrStart();

    bool handleKey(const QKeyEvent& event);
    void push(int cell);
    void slide(Move move, bool repeated);
    void togglePause();
    void takeOver();
    void undo();
    void hint();
    void watch();
    void newPuzzle();
    void restart();
    void copyBoard();
    void pasteBoard();
    void togglePicture();

    bool mayGiveUp(const QString& action);
    void startShuffled(Size size);
    void showNewGame();
    void showSlide(const Moves& moves);
    void showResult();
    void showLook();
    void refresh();

    kit::Services& m_services;
    Settings m_settings;
    Controller m_controller;
    Coach m_coach;
    Playback m_playback;
    bool m_shown = false;

    BoardView* m_board;
    Messages* m_messages;
    PlaybackPanel* m_playbackPanel;
    ReviewPanel* m_review;
    PicturePanel* m_picture;
    RecordsPanel* m_records;
    SizeChooser* m_size;
    QPushButton* m_hint = nullptr;
    QPushButton* m_undo = nullptr;
    QPushButton* m_new = nullptr;
    QPushButton* m_watch = nullptr;
    QPushButton* m_restart = nullptr;
    QPushButton* m_pictureToggle = nullptr;
};

} // namespace ui::puzzle
