#pragma once

#include "core/common/GameStore.h"
#include "ui/omok/analysis/Study.h"

#include <QTimer>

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
    QTimer m_pause;
};

} // namespace ui::omok::analysis
