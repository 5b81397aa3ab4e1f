#include "ui/kit/StatisticsView.h"

#include "ui/kit/Theme.h"
#include "ui/kit/Widgets.h"

#include <QGridLayout>

namespace ui::kit {

StatisticsView::StatisticsView(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout)
{
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addLayout(m_column);
    outer->addStretch(1);
    m_column->setSpacing(12);
}

void StatisticsView::addFigures(const QList<Figure>& figures)
{
    auto* row = new QHBoxLayout;
    for (const Figure& figure : figures) {
        auto* panel = new Panel;
        panel->column()->setSpacing(2);
        panel->column()->addWidget(paragraph(LabelRole::Caption, verbatim(figure.name)));
        panel->column()->addWidget(paragraph(LabelRole::Title, verbatim(figure.value)));
        row->addWidget(panel, 1);
    }
    m_column->addLayout(row);
}

void StatisticsView::addChart(const QString& title, const ChartData& chartData)
{
    if (chartData.labels.isEmpty())
        return;
    auto* chart = new Chart;
    chart->setAccessibleName(title);
    chart->setData(chartData);
    onThemeChange(chart, [chart] { chart->setFixedHeight(chart->sizeHint().height()); });
    addSection(title, chart);
}

void StatisticsView::addResultsByLevel(const QString& unit, const QList<LevelResults>& levels)
{
    ChartData chart{ChartData::Kind::Bars, tr("Level"), unit};
    chart.series = {{tr("Wins"), {}}, {tr("Losses"), {}}, {tr("Draws"), {}}};
    int games = 0;
    for (const auto& [level, tally] : levels) {
        chart.labels << level;
        chart.series[0].values << tally.wins;
        chart.series[1].values << tally.losses;
        chart.series[2].values << tally.draws;
        games += tally.games();
    }
    if (games > 0)
        addChart(tr("Results by level"), chart);
}

void StatisticsView::addTable(const QString& title, const QStringList& header,
                              const QList<QStringList>& rows)
{
    if (rows.isEmpty())
        return;
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(18);
    for (int column = 0; column < header.size(); ++column) {
        grid->setColumnStretch(column, column == 0 ? 2 : 1);
        grid->addWidget(paragraph(LabelRole::Caption, verbatim(header[column])), 0, column);
        for (int row = 0; row < rows.size(); ++row) {
            grid->addWidget(paragraph(LabelRole::Body, verbatim(rows[row].value(column))), row + 1,
                            column);
        }
    }
    addSection(title, table);
}

void StatisticsView::addSection(const QString& title, QWidget* content)
{
    auto* panel = new Panel;
    panel->column()->addWidget(label(LabelRole::Heading, verbatim(title)));
    panel->column()->addWidget(content);
    m_column->addWidget(panel);
}

} // namespace ui::kit
