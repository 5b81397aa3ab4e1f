#include "ui/kit/GamePage.h"

#include <QRandomGenerator>

namespace ui::kit {

std::uint64_t freshSeed()
{
    return QRandomGenerator::system()->bounded(Q_UINT64_C(1'000'000'000'000'000));
}

} // namespace ui::kit
