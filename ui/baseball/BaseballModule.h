#pragma once

#include "ui/kit/GameModule.h"

#include <QCoreApplication>

namespace ui::baseball {

class BaseballModule : public kit::GameModule {
    Q_DECLARE_TR_FUNCTIONS(ui::baseball::BaseballModule)

public:
    std::string id() const override;
    QString title() const override;
    QString shortTitle() const override;
    QString tagline() const override;
    void paintCover(QPainter& painter, const QRectF& square) const override;
    QString summary(kit::Services& services) const override;

    kit::GamePage* createPage(kit::Services& services) const override;
    QList<kit::GuideSection> guide() const override;
    QList<kit::KeyHelp> keys() const override;

    QString opponentName(const std::string& mode, const std::string& opponent) const override;
    QString describe(const core::common::SavedGame& game) const override;
    QString resultName(const core::common::SavedGame& game) const override;
    kit::ReplayView* createReplay(const core::common::SavedGame& game,
                                  kit::Services& services) const override;
    void addStatistics(kit::StatisticsView& view, kit::Services& services) const override;
};

} // namespace ui::baseball
