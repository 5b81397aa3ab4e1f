#include "ui/omok/history/OmokStatistics.h"

#include "core/omok/StoredGame.h"
#include "core/omok/engine/Levels.h"
#include "core/omok/practice/Rating.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>

namespace ui::omok {

using core::common::GameStore;
using core::common::OpponentTally;
using core::omok::kGameKey;

namespace {

constexpr int kChartedRatings = 100;
constexpr std::size_t kListedOpponents = 100;

QString winRate(const core::common::Tally& tally)
{
    if (tally.games() == 0)
        return QStringLiteral("–");
    return QString::number(qRound(100.0 * tally.wins / tally.games())) + '%';
}

} // namespace

void OmokStatistics::addTo(kit::StatisticsView& view, GameStore& store)
{
    view.addFigures(figures(store));
    view.addChart(tr("Results by level"), resultsByLevel(store));
    view.addChart(tr("Rating over time"), ratingOverTime(store));
    view.addTable(tr("LAN opponents"),
                  {tr("Opponent"), tr("Wins"), tr("Losses"), tr("Draws"), tr("Win rate")},
                  headToHead(store));
}

QList<kit::StatisticsView::Figure> OmokStatistics::figures(GameStore& store)
{
    const auto tally = store.tally({.game = kGameKey, .mode = core::omok::kComputerMode});
    const int rating = core::omok::practice::currentRating(store);
    return {{tr("Games against the computer"), QLocale().toString(tally.games())},
            {tr("Win rate"), winRate(tally)},
            {tr("Rating"), QString::number(rating)},
            {tr("Suggested level"), QString::number(core::omok::practice::suggestedLevel(rating))}};
}

kit::ChartData OmokStatistics::resultsByLevel(GameStore& store)
{
    const auto tallies =
        store.tallyByOpponent({.game = kGameKey, .mode = core::omok::kComputerMode});
    kit::ChartData chart{kit::ChartData::Kind::Bars, tr("Level"), tr("Games")};
    if (tallies.empty())
        return chart;

    chart.series = {{tr("Wins"), {}}, {tr("Losses"), {}}, {tr("Draws"), {}}};
    for (int level = core::omok::engine::kLowestLevel; level <= core::omok::engine::kTopLevel;
         ++level) {
        core::common::Tally tally;
        for (const OpponentTally& each : tallies) {
            if (each.opponent == std::to_string(level))
                tally = each.tally;
        }
        chart.labels << QString::number(level);
        chart.series[0].values << tally.wins;
        chart.series[1].values << tally.losses;
        chart.series[2].values << tally.draws;
    }
    return chart;
}

kit::ChartData OmokStatistics::ratingOverTime(GameStore& store)
{
    kit::ChartData chart{kit::ChartData::Kind::Lines, tr("Latest rated games"), tr("Rating")};
    kit::ChartSeries ratings{tr("Rating"), {}};
    for (const auto& saved : store.finished(core::omok::practice::ratedGames(), kChartedRatings)) {
        if (const std::optional<int> rating = core::omok::practice::storedRating(saved)) {
            const QDate date = QDateTime::fromMSecsSinceEpoch(saved.updatedAt).date();
            //: A date format: MMM is the month's short name, and d the day.
            chart.labels.prepend(QLocale().toString(date, tr("MMM d")));
            ratings.values.prepend(*rating);
        }
    }
    chart.series = {ratings};
    return chart;
}

QList<QStringList> OmokStatistics::headToHead(GameStore& store)
{
    auto tallies = store.tallyByOpponent({.game = kGameKey, .mode = core::omok::kLanMode});
    std::stable_sort(tallies.begin(), tallies.end(),
                     [](const OpponentTally& a, const OpponentTally& b) {
                         return a.tally.games() > b.tally.games();
                     });
    tallies.resize(std::min(tallies.size(), kListedOpponents));

    QList<QStringList> rows;
    for (const OpponentTally& each : tallies) {
        rows << QStringList{each.opponent.empty() ? tr("No nickname")
                                                  : QString::fromStdString(each.opponent),
                            QString::number(each.tally.wins), QString::number(each.tally.losses),
                            QString::number(each.tally.draws), winRate(each.tally)};
    }
    return rows;
}

} // namespace ui::omok
