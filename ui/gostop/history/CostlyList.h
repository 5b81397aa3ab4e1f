#pragma once

#include "core/gostop/player/Review.h"
#include "ui/gostop/table/Words.h"
#include "ui/kit/Widgets.h"

#include <optional>
#include <vector>

namespace ui::gostop {

/// The decisions of a deal that cost the most expected points, each a button that leads to it.
class CostlyList : public kit::Panel {
    Q_OBJECT

public:
    CostlyList();

    void showProgress(std::size_t judged, std::size_t total);
    /// Call it once. `names` is given when the decisions are those of more than one person.
    void showVerdicts(const Game& game, const std::vector<Verdict>& verdicts,
                      const std::optional<PerSeat<QString>>& names);

signals:
    void stepPicked(int step);

private:
    QLabel* m_status;
};

} // namespace ui::gostop
