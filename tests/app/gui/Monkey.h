#pragma once

#include "core/common/Random.h"
#include "tests/support/App.h"

namespace tests {

/// Seeded clicks, keys, resizes, and switches of page, theme and language.
class Monkey {
public:
    Monkey(App& app, std::uint64_t seed);

    /// Any one thing that a player could do, short of quitting.
    void act();

    /// Only a click or a key on the game's board.
    void play();

private:
    template <typename Items>
    auto pick(const Items& items)
    {
        return items[m_random.below(static_cast<int>(std::size(items)))];
    }

    void operateControl();
    void clickBoard();
    void pressKey();
    void changeSetting();
    void dismissDialog();

    App& m_app;
    core::common::Random m_random;
    QTimer m_dismisser;
};

} // namespace tests
