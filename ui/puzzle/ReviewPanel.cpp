#include "ui/puzzle/ReviewPanel.h"

#include "ui/kit/Chart.h"
#include "ui/kit/Theme.h"

#include <algorithm>

namespace ui::puzzle {

ReviewPanel::ReviewPanel()
    : m_headline(kit::paragraph(kit::LabelRole::Strong)),
      m_verdict(kit::paragraph(kit::LabelRole::Muted)), m_chart(new kit::Chart)
{
    m_chart->setObjectName("waste");
    kit::onThemeChange(this, [this] { m_chart->setFixedHeight(kit::scaled(140)); });
    column()->setSpacing(4);
    column()->addWidget(m_headline);
    column()->addWidget(m_verdict);
    column()->addWidget(m_chart);
    kit::onRetranslate(this, [this] { refresh(); });
}

void ReviewPanel::setReview(std::optional<core::puzzle::Review> review)
{
    m_review = std::move(review);
    refresh();
}

void ReviewPanel::refresh()
{
    using Stretch = core::puzzle::Review::Stretch;
    setVisible(m_review.has_value());
    if (!m_review)
        return;
    const std::vector<Stretch>& stretches = m_review->stretches;
    const int played = stretches.back().end;
    const int shortest = m_review->shortest.length();
    const QString headline = m_review->shortest.isOptimal() ? tr("Moves made %1 · optimal %2")
                                                            : tr("Moves made %1 · best found %2");
    m_headline->setText(headline.arg(played).arg(shortest));
    m_chart->setVisible(played > shortest);
    if (played == shortest) {
        m_verdict->setText(m_review->shortest.isOptimal() ? tr("Not a move was wasted.")
                                                          : tr("The solver found no shorter way."));
        return;
    }

    const auto worst =
        std::max_element(stretches.begin(), stretches.end(),
                         [](const Stretch& a, const Stretch& b) { return a.wasted < b.wasted; });
    const QString most = worst->end == worst->begin + 1
                             ? tr("the most (%1) at move %2").arg(worst->wasted).arg(worst->end)
                             : tr("the most (%1) in moves %2 to %3")
                                   .arg(worst->wasted)
                                   .arg(worst->begin + 1)
                                   .arg(worst->end);
    m_verdict->setText(tr("%1 moves were wasted, %2.").arg(played - shortest).arg(most));
    kit::ChartData chart{kit::ChartData::Kind::Bars, tr("Up to move"), tr("Moves wasted")};
    chart.series.append({tr("Moves wasted"), {}});
    for (const Stretch& stretch : stretches) {
        chart.labels.append(QString::number(stretch.end));
        chart.series.first().values.append(stretch.wasted);
    }
    m_chart->setAccessibleName(tr("Moves wasted"));
    m_chart->setData(chart);
}

} // namespace ui::puzzle
