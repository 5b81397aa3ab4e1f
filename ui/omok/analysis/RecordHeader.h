#pragma once

#include "ui/kit/Widgets.h"
#include "ui/omok/analysis/Study.h"

class QSpinBox;

namespace ui::omok::analysis {

/// Who played, under which rule and when; for a file of several games, which one is shown.
class RecordHeader : public QWidget {
    Q_OBJECT

public:
    explicit RecordHeader(Study& study);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    QString details() const;

    Study& m_study;
    QLabel* m_players;
    QLabel* m_details;
    QSpinBox* m_game;
};

} // namespace ui::omok::analysis
