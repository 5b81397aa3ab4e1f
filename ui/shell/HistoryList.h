#pragma once

#include "ui/shell/Games.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeView;

namespace ui::shell {

class HistoryModel;

/// The finished games with their filters, and the buttons that replay and delete them.
class HistoryList : public QWidget {
    Q_OBJECT

public:
    HistoryList(const Games& games, core::common::GameStore& store);

    /// Reads the store again, keeping the filters where they still apply.
    void reload();

signals:
    void replayRequested(const core::common::SavedGame& game);

private:
    QLayout* filterRow();
    QLayout* buttonRow();
    void listOpponents();
    void applyFilter();
    void updateButtons();
    void replayCurrent();
    void deleteCurrent();
    void deleteAll();

    const Games& m_games;
    core::common::GameStore& m_store;
    HistoryModel* m_model;
    QTreeView* m_view;
    QLabel* m_empty;
    QLabel* m_count = nullptr;
    kit::Choice* m_game = nullptr;
    kit::Choice* m_opponent = nullptr;
    kit::Choice* m_result = nullptr;
    QPushButton* m_replay = nullptr;
    QPushButton* m_delete = nullptr;
    QPushButton* m_deleteAll = nullptr;
};

} // namespace ui::shell
