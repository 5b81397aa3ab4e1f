#include "ui/puzzle/RecordsPanel.h"

#include "ui/kit/Format.h"
#include "ui/kit/Theme.h"
#include "ui/puzzle/Words.h"

#include <QGridLayout>

namespace ui::puzzle {

RecordsPanel::RecordsPanel(core::common::GameStore& store)
    : m_store(store), m_title(kit::label(kit::LabelRole::Strong)),
      m_best(kit::label(kit::LabelRole::Strong)), m_ofFive(kit::label(kit::LabelRole::Strong)),
      m_ofTwelve(kit::label(kit::LabelRole::Strong)), m_chart(new kit::Chart)
{
    auto* figures = new QGridLayout;
    figures->setVerticalSpacing(0);
    const auto add = [figures](int place, QLabel* value, const char* name, const kit::Text& words) {
        value->setObjectName(name);
        figures->addWidget(kit::label(kit::LabelRole::Caption, words), 0, place);
        figures->addWidget(value, 1, place);
    };
    add(0, m_best, "best", [] { return tr("Best"); });
    add(1, m_ofFive, "averageOf5", [] { return tr("Avg of 5"); });
    add(2, m_ofTwelve, "averageOf12", [] { return tr("Avg of 12"); });
    column()->addWidget(m_title);
    column()->addLayout(figures);
    column()->addWidget(m_chart);
    kit::onThemeChange(this, [this] { m_chart->setFixedHeight(kit::scaled(96)); });
    kit::onRetranslate(this, [this] { refresh(); });
}

void RecordsPanel::load(Size size)
{
    m_size = size;
    m_records = Records::load(m_store, core::puzzle::formatSize(size));
    refresh();
}

kit::ChartData RecordsPanel::timesChart(const Records& records)
{
    kit::ChartData chart;
    chart.format = [](double seconds) { return kit::formatDuration(qRound64(seconds * 1000)); };
    chart.series.append({tr("Time"), {}});
    for (auto time = records.recent.rbegin(); time != records.recent.rend(); ++time) {
        chart.labels.append(QString::number(chart.labels.size() + 1));
        chart.series.first().values.append(static_cast<double>(*time) / 1000);
    }
    return chart;
}

void RecordsPanel::refresh()
{
    m_title->setText(tr("%1 records").arg(Words::size(m_size)));
    m_best->setText(Words::time(m_records.best));
    m_ofFive->setText(Words::time(m_records.averageOf(5)));
    m_ofTwelve->setText(Words::time(m_records.averageOf(12)));
    for (QLabel* average : {m_ofFive, m_ofTwelve})
        average->setToolTip(tr("Of your latest solves, without the best and the worst"));
    m_chart->setAccessibleName(tr("Latest times"));
    m_chart->setData(timesChart(m_records));
    m_chart->setVisible(m_records.recent.size() > 1);
}

} // namespace ui::puzzle
