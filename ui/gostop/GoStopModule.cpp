#include "ui/gostop/GoStopModule.h"

#include "core/gostop/StoredGame.h"
#include "ui/gostop/GoStopPage.h"
#include "ui/gostop/Guide.h"
#include "ui/gostop/OptionsSheet.h"
#include "ui/gostop/history/GoStopReplay.h"
#include "ui/gostop/history/GoStopStatistics.h"
#include "ui/gostop/table/CardArt.h"
#include "ui/kit/Theme.h"

#include <QPainter>

namespace ui::gostop {

std::string GoStopModule::id() const
{
    return std::string(kGameKey);
}

QString GoStopModule::title() const
{
    return tr("Go-Stop");
}

QString GoStopModule::tagline() const
{
    return tr("Flower cards for two or three");
}

void GoStopModule::paintCover(QPainter& painter, const QRectF& square) const
{
    const double side = square.width();
    painter.setPen(Qt::NoPen);
    painter.setBrush(kit::colors().blanket);
    painter.drawRoundedRect(square, side * 0.05, side * 0.05);
    for (const auto& [month, angle] : {std::pair(1, -20), {3, 20}, {8, 0}}) {
        const QRectF card = cardRect({0, -side * 0.62}, side * 0.35);
        painter.save();
        painter.translate(square.center() + QPointF(0, side * 0.59));
        painter.rotate(angle);
        painter.setBrush(QColor(0, 0, 0, 70));
        painter.drawRoundedRect(card.adjusted(-1.5, 0, 1.5, 3), side * 0.03, side * 0.03);
        paintFace(painter, card, Card(month, 0).index());
        painter.restore();
    }
}

QString GoStopModule::summary(kit::Services& services) const
{
    core::common::Tally tally;
    for (const char* mode : {kMatgoMode, kThreeMode})
        tally += services.store.tally({.game = id(), .mode = mode});
    if (tally.games() == 0)
        return {};
    return tr("%1 over %n deal(s)", nullptr, tally.games())
        .arg(Words::signedNumber(tally.totalScore));
}

kit::GamePage* GoStopModule::createPage(kit::Services& services) const
{
    return new GoStopPage(services);
}

QList<kit::GuideSection> GoStopModule::guide() const
{
    return Guide::sections();
}

QList<kit::KeyHelp> GoStopModule::keys() const
{
    return Guide::keys();
}

QWidget* GoStopModule::createSettings(kit::Services& services) const
{
    auto* fields = new QWidget;
    QFormLayout* form = kit::form();
    fields->setLayout(form);
    OptionsSheet::addLookFields(form, services.preferences);
    return fields;
}

QString GoStopModule::opponentName(const std::string& mode, const std::string& opponent) const
{
    if (mode == kSharedMode)
        return tr("Two at one screen");
    if (mode == kLessonMode)
        return tr("Guided deal");
    return (mode == kThreeMode ? tr("Three players, %1") : tr("Matgo, %1"))
        .arg(Words::level(opponent));
}

QString GoStopModule::describe(const core::common::SavedGame& game) const
{
    return tr("%1 points · deal no. %2").arg(Words::signedNumber(game.score)).arg(game.seed);
}

QString GoStopModule::resultName(const core::common::SavedGame& game) const
{
    using core::common::Result;
    if (game.result == Result::Void && game.assisted)
        return tr("Practice");
    if (game.mode != kSharedMode || (game.result != Result::Won && game.result != Result::Lost))
        return {};
    return tr("%1 won").arg(SeatNames::of(game.mode)[game.result == Result::Won ? 0 : 1]);
}

kit::ReplayView* GoStopModule::createReplay(const core::common::SavedGame& game,
                                            kit::Services& services) const
{
    const std::optional<Game> played = loadGame(game);
    return played ? new GoStopReplay(*played, game.mode, services) : nullptr;
}

void GoStopModule::addStatistics(kit::StatisticsView& view, kit::Services& services) const
{
    GoStopStatistics(*this, services).addTo(view);
}

} // namespace ui::gostop
