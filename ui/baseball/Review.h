#pragma once

#include "ui/baseball/Core.h"
#include "ui/kit/JobRunner.h"

namespace ui::baseball {

/// Reviews a sheet in the background, inning by inning.
class Review : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start(const Scoresheet& sheet);
    void clear();

    /// Null until that inning (from 0) has been reviewed.
    const InningReview* inning(int index) const;

signals:
    void progressed();

private:
    std::vector<InningReview> m_innings;
    kit::JobRunner m_runner;
};

} // namespace ui::baseball
