#pragma once

#include "ui/omok/common/Mode.h"
#include "ui/omok/local/LocalMatch.h"

class QPushButton;

namespace ui::omok {

class MatchOptions;
class MoveList;
class PlayerPanel;

/// Play against the computer, or between two people at one board.
class LocalMode : public Mode {
    Q_OBJECT

public:
    /// `mode` is kComputerMode or kTwoPlayerMode.
    LocalMode(kit::Services& services, const std::string& mode);

    const LocalMatch& match() const { return m_match; }

    void launch(const kit::Launch& request) override;
    std::optional<NamedGame> currentGame() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildColumn();
    void connectMatch();

    MatchSettings nextSettings() const;
    void startGame(std::uint64_t seed);
    void applyOptions();
    void pick(core::omok::Point point);
    void askToResign();

    void welcomeNewcomer();
    void readStandings();
    void refresh();
    void refreshPlayers(const MatchSettings& settings);
    void refreshButtons();
    void showMove();
    void showResult();

    QString firstName() const;
    QString secondName() const;

    LocalMatch m_match;
    core::common::GameFilter m_ownGames;
    core::common::Tally m_tally;
    int m_rating = 0;

    PlayerPanel* m_players;
    MatchOptions* m_options;
    MoveList* m_moves;
    QPushButton* m_start;
    QPushButton* m_review;
    QPushButton* m_hint;
    QPushButton* m_undo;
    QPushButton* m_resign;
};

} // namespace ui::omok
