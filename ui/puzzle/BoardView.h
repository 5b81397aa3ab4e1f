#pragma once

#include "ui/kit/ItemCanvas.h"
#include "ui/puzzle/TilePainter.h"

#include <optional>
#include <vector>

namespace ui::kit {
class Tween;
}

namespace ui::puzzle {

/// Shows a board and reports clicks on it. Its items are the cells.
class BoardView : public kit::ItemCanvas {
    Q_OBJECT

public:
    static constexpr int kSlideMs = 120;

    explicit BoardView(QWidget* parent = nullptr);

    /// The tiles glide there from wherever they are, even in mid-slide.
    void setBoard(const Board& board, int milliseconds = kSlideMs);
    const Board& board() const { return m_board; }

    void setLook(const TileLook& look);
    const TileLook& look() const { return m_look; }
    void setHint(std::optional<Move> hint);
    std::optional<Move> hint() const { return m_hint; }
    /// Hides the tiles, from screen readers too.
    void setCovered(bool covered);
    /// Whether tiles invite a click.
    void setPlayable(bool playable);

    int itemCount() const override;
    Item item(int index) const override;
    void pressItem(int index) override;
    int currentItem() const override;

signals:
    void pressed(int cell);
    /// The pointer has come onto a tile that can be pushed.
    void pointedAt(int cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    TilePainter tilePainter() const;
    QPointF placeNow(int tile, const TilePainter& tiles) const;
    bool canPush(int cell) const;
    bool isLit(int cell) const;
    void setHoveredCell(int cell);
    void paintCover(QPainter& painter, const TilePainter& tiles) const;

    Board m_board;
    TileLook m_look;
    std::optional<Move> m_hint;
    /// By tile: where its glide began.
    std::vector<QPointF> m_origins;
    kit::Tween* m_glide;
    int m_hoveredCell = core::puzzle::kNoCell;
    bool m_covered = false;
    bool m_playable = false;
};

} // namespace ui::puzzle
