#include "ui/kit/GameModule.h"

namespace ui::kit {

QWidget* GameModule::createSettings(Services& /*services*/) const
{
    return nullptr;
}

QString GameModule::resultName(const core::common::SavedGame& /*game*/) const
{
    return {};
}

QString GameModule::reviewAction(const core::common::SavedGame& /*game*/) const
{
    return {};
}

bool GameModule::opensFile(const QString& /*path*/) const
{
    return false;
}

} // namespace ui::kit
