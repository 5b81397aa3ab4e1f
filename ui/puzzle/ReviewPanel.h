#pragma once

#include "core/puzzle/solver/Review.h"
#include "ui/kit/Widgets.h"

#include <optional>

namespace ui::kit {
class Chart;
}

namespace ui::puzzle {

/// A finished game against the shortest solution known, and where the moves went.
class ReviewPanel : public kit::Panel {
    Q_OBJECT

public:
    ReviewPanel();

    /// Hidden without one.
    void setReview(std::optional<core::puzzle::Review> review);
    const std::optional<core::puzzle::Review>& review() const { return m_review; }

private:
    void refresh();

    std::optional<core::puzzle::Review> m_review;
    QLabel* m_headline;
    QLabel* m_verdict;
    kit::Chart* m_chart;
};

} // namespace ui::puzzle
