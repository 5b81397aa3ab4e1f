#include "ui/baseball/Review.h"

namespace ui::baseball {

void Review::start(const Scoresheet& sheet)
{
    clear();
    const auto add = [this](const InningReview& review) {
        m_innings.push_back(review);
        emit progressed();
    };
    m_runner.start(
        [sheet, add](const kit::Job& job) {
            for (int index = 0; index < sheet.innings() && !job.stop().stopRequested(); ++index)
                job.post([add, review = reviewInning(sheet, index, job.stop())] { add(review); });
            return true;
        },
        [](bool) {});
}

void Review::clear()
{
    m_runner.cancel();
    m_innings.clear();
}

const InningReview* Review::inning(int index) const
{
    return index >= 0 && index < std::ssize(m_innings) ? &m_innings[index] : nullptr;
}

} // namespace ui::baseball
