#pragma once

#include "core/common/GameStore.h"
#include "ui/omok/analysis/Study.h"

#include <QTimer>

#include <set>

namespace ui::omok::analysis {

/// Keeps the open game in the store, so that it is still on the board after a quit or a crash.
class StudyKeeper : public QObject {
    Q_OBJECT

public:
    /// Puts the stored game, if there is one, into `study`.
    StudyKeeper(Study& study, core::common::GameStore& store);

    /// Edits are stored after a short pause, so that typing does not commit every letter.
    void flush();

private:
    void write();

    Study& m_study;
    core::common::GameStore& m_store;
    /// The open game, and any others of its file that may hold unsaved work. A file can have too
    /// many to store them all after every edit.
    std::set<std::size_t> m_games;
    QTimer m_pause;
};

} // namespace ui::omok::analysis
