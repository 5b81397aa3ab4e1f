#pragma once

#include <QStyledItemDelegate>

namespace ui::omok {

/// Draws a problem as its number on a tile, with a tick once it is solved: hollow if that took
/// help.
class ProblemChip : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Holds the item's ProblemMark as an int.
    static constexpr int kMarkRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace ui::omok
