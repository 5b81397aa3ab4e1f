#pragma once

#include "tests/support/App.h"
#include "ui/baseball/Page.h"

namespace tests {

/// The application on a baseball game in which the player looks for 472.
class Ballpark : public App {
public:
    explicit Ballpark(ui::baseball::Mode mode = ui::baseball::Mode::Solo);

    /// Opens a new window on the same data, as after a crash.
    void reopen();

    const ui::baseball::Game& game();
    ui::baseball::SheetScene sheet();
    /// The notice's title and body.
    QString said();

    /// Presses a key for each character; a space is Enter.
    void type(const QString& keys);
    /// Clicks the keypad; a space is its Enter.
    [[nodiscard]] bool tap(const QString& keys);
    void clickItem(const QString& canvasName, int index);
    /// Picks from one of the open options.
    void choose(const QString& option, const QString& text);

    [[nodiscard]] bool waitForComputer();
    /// The true answer to the computer's pending guess.
    ui::baseball::Feedback answerFor(const char* secret);
    [[nodiscard]] bool clickAnswer(ui::baseball::Feedback feedback);

    std::vector<core::common::SavedGame> finishedGames();
};

} // namespace tests
