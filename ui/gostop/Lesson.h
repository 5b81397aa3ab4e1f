#pragma once

#include "core/gostop/Dealing.h"
#include "ui/gostop/Prompt.h"

namespace ui::gostop {

/// The guided first deal. Its words follow the position, so the learner may ignore its advice.
struct Lesson {
    Q_DECLARE_TR_FUNCTIONS(ui::gostop::Lesson)

public:
    static constexpr int kIntroPages = 4;

    /// Basic rules, and cards with which the suggested moves meet most of them and win.
    static DealSetup setup();

    /// Read before the first move; `page` counts from 0.
    static Prompt intro(int page, const Deal& deal);
    static Move suggestion(const Deal& deal);
    /// Adds the teaching to the ordinary prompt for a decision or a result.
    static void explain(Prompt& prompt, const Deal& deal);

private:
    static QString playAdvice(const Deal& deal);
    static QString tip(int turn);
};

} // namespace ui::gostop
