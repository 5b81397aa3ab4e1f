#include "ui/puzzle/PuzzleModule.h"

#include "ui/kit/StatisticsView.h"
#include "ui/puzzle/Guide.h"
#include "ui/puzzle/PuzzlePage.h"
#include "ui/puzzle/PuzzleReplay.h"
#include "ui/puzzle/RecordsPanel.h"
#include "ui/puzzle/TilePainter.h"
#include "ui/puzzle/Words.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace ui::puzzle {

std::string PuzzleModule::id() const
{
    return core::puzzle::kGameKey;
}

void PuzzleModule::paintCover(QPainter& painter, const QRectF& square) const
{
    const Board board({3, 3}, std::array{1, 2, 3, 4, 0, 6, 7, 5, 8});
    TilePainter(board.size(), square).paintBoard(painter, board);
}

QString PuzzleModule::summary(kit::Services& services) const
{
    const Size size = Settings(services.preferences).size();
    if (const auto best = Records::load(services.store, formatSize(size), 1).best)
        return tr("%1 best %2").arg(Words::size(size), Words::time(best));
    const int solved = services.store.tally({.game = id()}).wins;
    return solved > 0 ? tr("%n solved", nullptr, solved) : QString();
}

kit::GamePage* PuzzleModule::createPage(kit::Services& services) const
{
    return new PuzzlePage(services);
}

QList<kit::GuideSection> PuzzleModule::guide() const
{
    return Guide::sections();
}

QList<kit::KeyHelp> PuzzleModule::keys() const
{
    return Guide::keys();
}

QWidget* PuzzleModule::createSettings(kit::Services& services) const
{
    return Settings(services.preferences).createEditor();
}

QString PuzzleModule::opponentName(const std::string& /*mode*/, const std::string& opponent) const
{
    return Words::size(opponent);
}

QString PuzzleModule::describe(const core::common::SavedGame& game) const
{
    const QString solve =
        Words::time(game.durationMs) + " · " + Words::moveCount(static_cast<int>(game.score));
    return game.assisted ? tr("%1 · practice").arg(solve) : solve;
}

QString PuzzleModule::resultName(const core::common::SavedGame& game) const
{
    return game.result == core::common::Result::Won ? tr("Solved") : QString();
}

kit::ReplayView* PuzzleModule::createReplay(const core::common::SavedGame& game,
                                            kit::Services& services) const
{
    const std::optional<Game> restored = core::puzzle::restore(game);
    return restored ? new PuzzleReplay(*restored, services) : nullptr;
}

void PuzzleModule::addStatistics(kit::StatisticsView& view, kit::Services& services) const
{
    constexpr int kChartedSolves = 50;
    constexpr qsizetype kChartedSizes = 4;
    core::common::GameStore& store = services.store;
    const core::common::Tally all = store.tally({.game = id()});
    auto sizes = store.tallyByOpponent({.game = id(), .assisted = false});
    std::stable_sort(sizes.begin(), sizes.end(),
                     [](const auto& a, const auto& b) { return a.tally.wins > b.tally.wins; });

    int unaided = 0;
    QList<QStringList> rows;
    QList<std::pair<QString, kit::ChartData>> charts;
    for (const core::common::OpponentTally& size : sizes) {
        const Records records = Records::load(store, size.opponent, kChartedSolves);
        const auto fewest =
            store.finished(Records::filter(size.opponent), 1, core::common::GameOrder::LowestScore);
        if (fewest.empty())
            continue;
        unaided += size.tally.wins;
        rows.append({Words::size(size.opponent), QString::number(size.tally.wins),
                     Words::time(records.best), Words::time(records.averageOf(5)),
                     Words::time(records.averageOf(12)), QString::number(fewest.front().score)});
        kit::ChartData chart = RecordsPanel::timesChart(records);
        chart.xTitle = tr("Latest solves, oldest first");
        chart.yTitle = tr("Time");
        charts.append({tr("%1 times").arg(Words::size(size.opponent)), chart});
    }

    view.addFigures({{tr("Puzzles solved"), QLocale().toString(all.wins)},
                     {tr("Without help"), QLocale().toString(unaided)},
                     {tr("Tiles moved"), QLocale().toString(qlonglong{all.totalScore})}});
    view.addTable(tr("Records by size"),
                  {tr("Size"), tr("Solves"), tr("Best"), tr("Average of 5"), tr("Average of 12"),
                   tr("Fewest moves")},
                  rows);
    for (const auto& chart : charts.mid(0, kChartedSizes))
        view.addChart(chart.first, chart.second);
}

bool PuzzleModule::opensFile(const QString& path) const
{
    // Kinds that Qt may be unable to read are taken too, so that the page can say what to do.
    static const QStringList kSuffixes{"jpg", "jpeg", "jfif", "png",  "bmp",  "gif",
                                       "tif", "tiff", "webp", "heic", "heif", "avif"};
    return kSuffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace ui::puzzle
