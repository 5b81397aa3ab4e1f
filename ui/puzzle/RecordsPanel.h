#pragma once

#include "ui/kit/Chart.h"
#include "ui/kit/Widgets.h"
#include "ui/puzzle/Records.h"
#include "ui/puzzle/Types.h"

namespace ui::puzzle {

/// The best time and averages for one size, over a chart of the latest times.
class RecordsPanel : public kit::Panel {
    Q_OBJECT

public:
    explicit RecordsPanel(core::common::GameStore& store);

    /// Reads the store again.
    void load(Size size);
    const Records& records() const { return m_records; }

    /// Oldest on the left.
    static kit::ChartData timesChart(const Records& records);

private:
    void refresh();

    core::common::GameStore& m_store;
    Size m_size;
    Records m_records;
    QLabel* m_title;
    QLabel* m_best;
    QLabel* m_ofFive;
    QLabel* m_ofTwelve;
    kit::Chart* m_chart;
};

} // namespace ui::puzzle
