#include "tests/ui/baseball/Ballpark.h"

#include "core/baseball/StoredGame.h"
#include "ui/baseball/BaseballModule.h"
#include "ui/baseball/OptionsPanel.h"
#include "ui/baseball/SheetView.h"

#include <QTest>

namespace tests {

using namespace ui::baseball;

Ballpark::Ballpark(Mode mode) : App({std::make_shared<BaseballModule>()}, {.game = "baseball"})
{
    std::uint64_t seed = 0;
    while (Game({}, seed).hiddenSecret().text() != "472")
        ++seed;
    services().preferences.set(kModePreference, QString::fromStdString(modeKey(mode)));
    find<Page>()->launch({.seed = seed});
}

void Ballpark::reopen()
{
    restart({.game = "baseball"});
}

const Game& Ballpark::game()
{
    return find<Page>()->game();
}

SheetScene Ballpark::sheet()
{
    return find<SheetView>("sheet")->scene();
}

QString Ballpark::said()
{
    const auto* notice = find<Page>()->findChild<ui::kit::Notice*>();
    return notice->title() + '\n' + notice->body();
}

void Ballpark::type(const QString& keys)
{
    for (const QChar key : keys)
        press(key == ' ' ? Qt::Key_Return : static_cast<Qt::Key>(key.toUpper().unicode()));
}

bool Ballpark::tap(const QString& keys)
{
    return std::all_of(keys.begin(), keys.end(), [this](QChar key) {
        return click("key/" + (key == ' ' ? QString("enter") : QString(key)));
    });
}

void Ballpark::clickItem(const QString& canvasName, int index)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    auto* canvas = find<ui::kit::ItemCanvas>(canvasName);
    QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->item(index).rect.center().toPoint());
}

void Ballpark::choose(const QString& option, const QString& text)
{
    find<QComboBox>("baseball/" + option)->setCurrentText(text);
}

bool Ballpark::waitForComputer()
{
    return QTest::qWaitFor([this] { return game().phase() != Phase::ComputerGuess; }, 30'000);
}

Feedback Ballpark::answerFor(const char* secret)
{
    return score(parseCode(secret, game().rules()).code, game().pendingGuess().value());
}

bool Ballpark::clickAnswer(Feedback feedback)
{
    return click(QString("answer/%1/%2").arg(feedback.strikes).arg(feedback.balls));
}

std::vector<core::common::SavedGame> Ballpark::finishedGames()
{
    return store().finished({}, 100);
}

} // namespace tests
