#pragma once

#include "core/gostop/player/Advice.h"
#include "ui/gostop/table/Words.h"

#include <QCoreApplication>
#include <QString>

namespace ui::gostop {

/// The coach's advice in the player's language. Words::move() names the move itself.
struct AdviceText {
    Q_DECLARE_TR_FUNCTIONS(ui::gostop::AdviceText)

public:
    /// One sentence on why the move is good.
    static QString reason(Reason reason);
    /// Signed and to one decimal, such as "+12.4".
    static QString expectedPoints(double points);

private:
    static QString setName(Combination combination);
};

} // namespace ui::gostop
