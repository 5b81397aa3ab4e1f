#pragma once

#include "ui/kit/GameModule.h"

#include <QCoreApplication>

namespace ui::puzzle {

class PuzzleModule : public kit::GameModule {
    Q_DECLARE_TR_FUNCTIONS(ui::puzzle::PuzzleModule)

public:
    std::string id() const override;
    QString title() const override { return tr("Number puzzle"); }
    QString shortTitle() const override { return tr("Puzzle"); }
    QString tagline() const override { return tr("Slide the tiles into order"); }

    void paintCover(QPainter& painter, const QRectF& square) const override;
    QString summary(kit::Services& services) const override;
    kit::GamePage* createPage(kit::Services& services) const override;
    QList<kit::GuideSection> guide() const override;
    QList<kit::KeyHelp> keys() const override;
    QWidget* createSettings(kit::Services& services) const override;

    QString opponentName(const std::string& mode, const std::string& opponent) const override;
    QString describe(const core::common::SavedGame& game) const override;
    QString resultName(const core::common::SavedGame& game) const override;
    kit::ReplayView* createReplay(const core::common::SavedGame& game,
                                  kit::Services& services) const override;
    void addStatistics(kit::StatisticsView& view, kit::Services& services) const override;

    /// An image becomes the puzzle's picture.
    bool opensFile(const QString& path) const override;
};

} // namespace ui::puzzle
