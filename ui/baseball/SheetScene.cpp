#include "ui/baseball/SheetScene.h"

#include "core/baseball/Candidates.h"
#include "ui/baseball/Review.h"
#include "ui/baseball/Words.h"

#include <algorithm>

namespace ui::baseball {

namespace {

/// Longer games grow a row at a time.
constexpr int kUsualRows = 9;

int nextInningOf(const Game& game)
{
    const bool halfPlayed =
        game.options().mode == Mode::Duel && game.phase() == Phase::ComputerGuess;
    const bool hasNext = game.phase() != Phase::Over && game.phase() != Phase::Contradiction;
    return game.mainSheet().innings() + (hasNext && !halfPlayed ? 1 : 0);
}

} // namespace

SheetScene SheetScenes::main(const Game& game)
{
    const Scoresheet& sheet = game.mainSheet();
    SheetScene scene = plain(sheet, nextInningOf(game));
    const bool over = game.phase() == Phase::Over;
    if (game.options().mode == Mode::Reverse) {
        scene.title = tr("Your secret");
        if (over && sheet.standing() == Standing::Solved)
            scene.secret.digits = textOf(sheet.clues.back().guess);
        if (game.pendingGuess())
            scene.rows[sheet.innings()].digits = textOf(*game.pendingGuess());
    } else {
        scene.title = game.options().mode == Mode::Duel ? tr("Their secret") : Words::secret();
        if (over)
            scene.secret.digits = textOf(game.hiddenSecret());
    }
    return scene;
}

std::optional<SheetScene> SheetScenes::rival(const Game& game)
{
    if (game.options().mode != Mode::Duel)
        return std::nullopt;
    SheetScene scene = plain(game.computerSheet(), nextInningOf(game));
    scene.title = tr("Your secret");
    if (game.playerSecret())
        scene.secret.digits = textOf(*game.playerSecret());
    if (game.phase() == Phase::ComputerGuess)
        scene.current = game.computerSheet().innings();
    return scene;
}

void SheetScenes::addCounts(SheetScene& scene, const std::vector<int>& left)
{
    scene.hasNotes = true;
    for (int inning = 0; inning < std::ssize(left) && inning < scene.rows.size(); ++inning) {
        if (scene.rows[inning].feedback != scene.rules.allStrikes())
            scene.rows[inning].detail = Words::candidates(left[inning]);
    }
}

void SheetScenes::addReview(SheetScene& scene, const Review& review)
{
    scene.hasNotes = true;
    for (int inning = 0; inning < scene.rows.size() && scene.rows[inning].feedback; ++inning) {
        SheetRow& row = scene.rows[inning];
        scene.pickable = inning + 1;
        const InningReview* found = review.inning(inning);
        if (!found) {
            row.detail = "…";
            continue;
        }
        row.note = Words::verdict(found->verdict);
        row.warning = found->verdict >= Verdict::Inaccuracy;
        if (found->verdict != Verdict::Best)
            row.detail = tr("Best: %1").arg(textOf(found->bestGuess));
    }
}

void SheetScenes::addSuspects(SheetScene& scene, const std::vector<int>& suspects)
{
    for (const int inning : suspects) {
        scene.rows[inning].note = tr("Check this");
        scene.rows[inning].warning = true;
    }
}

void SheetScenes::addCorrections(SheetScene& scene, const Scoresheet& sheet, const Code& secret)
{
    scene.secret.digits = textOf(secret);
    for (const int inning : wrongInnings(sheet, secret)) {
        const Feedback right = score(secret, sheet.clues[inning].guess);
        scene.rows[inning].note = tr("Should be %1").arg(Words::shortAnswer(right));
        scene.rows[inning].warning = true;
    }
}

/// `nextInning` counts from 1, and has a row even beyond the usual ones.
SheetScene SheetScenes::plain(const Scoresheet& sheet, int nextInning)
{
    SheetScene scene;
    scene.rules = sheet.rules;
    for (const core::baseball::Clue& clue : sheet.clues)
        scene.rows.append({textOf(clue.guess), clue.feedback});
    const int limit = sheet.rules.guessLimit;
    const int fewest =
        limit == core::baseball::kNoGuessLimit ? kUsualRows : std::min(limit, kUsualRows);
    scene.rows.resize(std::max(fewest, nextInning));
    return scene;
}

} // namespace ui::baseball
