#include "ui/omok/OmokGuide.h"

#include "core/omok/Notation.h"
#include "ui/kit/Theme.h"
#include "ui/omok/board/BoardPainter.h"

#include <QKeySequence>
#include <QPainter>

namespace ui::omok {

using core::omok::Rule;

namespace {

constexpr int kDiagramLines = 7;

/// Stones on a small board, after which Black plays `move` if there is one. The marks come from
/// the rules, so a diagram cannot disagree with them.
BoardScene diagram(const char* black, const char* white, const char* move = "",
                   core::omok::Options options = {kDiagramLines, Rule::Korean, false})
{
    core::omok::Game game(options, {core::omok::parseMoves(black).moves,
                                    core::omok::parseMoves(white).moves, core::omok::Stone::Black});
    if (const auto point = core::omok::parseMove(move))
        game.play(*point);
    return BoardScene::of(game);
}

void paintDiagram(QPainter& painter, const QRectF& area, const BoardScene& scene)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const int side = static_cast<int>(std::min(area.width(), area.height()) * ratio);
    const QPointF corner = area.center() * ratio - QPointF(side, side) / 2;
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(corner.toPoint());
    BoardPainter({side, scene.board.size(), BoardGeometry::Border::Plain}, kit::colors().wood,
                 painter.font())
        .paint(painter, scene);
    painter.restore();
}

kit::Illustration illustrate(const BoardScene& scene)
{
    return [scene](QPainter& painter, const QRectF& area) { paintDiagram(painter, area, scene); };
}

} // namespace

void OmokGuide::paintCover(QPainter& painter, const QRectF& square)
{
    paintDiagram(painter, square, diagram("c3 d4 e4 d6", "c4 d3 e3 d5 f4", "e5"));
}

QList<kit::GuideSection> OmokGuide::sections()
{
    BoardScene openThree = diagram("c4 d4 e4", "d5 c3");
    openThree.labels = {{{1, 3}, "!", BoardLabel::Tone::Good},
                        {{5, 3}, "!", BoardLabel::Tone::Good}};
    BoardScene hinted = diagram("d4 e3 c5", "d3 d5 b6");
    hinted.hint = core::omok::Point{5, 1};

    return {
        {tr("Five in a row"),
         tr("Omok (오목, “five stones”) is Korea's five-in-a-row. Black and White take turns to "
            "put a stone on a crossing, and Black begins. The first to line up five across, down "
            "or "
            "diagonally wins, and takes White in the next game."),
         illustrate(diagram("b2 c3 d4 e5 d5", "c4 d3 e4 d6 e3", "f6"))},
        {tr("Threes and fours"),
         tr("A four threatens five, so block it at once. Three stones with both ends free are an "
            "open three: block that too, or it becomes an open four, which nobody can stop."),
         illustrate(openThree)},
        {tr("The four-three"),
         tr("Games are won by making two threats with one stone. Make a four and an open three "
            "together: your opponent has to block the four, and the three then wins."),
         illustrate(diagram("b4 c4 d4 e3 e5", "a4 c3 d5 d2 c6", "e4"))},
        {tr("The Korean rule"),
         tr("Under the usual rule neither side may make two open threes with one stone (3-3). Such "
            "a point is marked with a cross, and if you try it you simply move again. Six or more "
            "in a row is allowed, but does not win."),
         illustrate(diagram("c4 e4 d3 d5", "c3 e5 e3 b6"))},
        {tr("Other rules"),
         tr("Renju offsets the first move's advantage: only Black is barred from 3-3, 4-4 and six "
            "in a row, and White wins with five or more. Standard forbids nothing and needs "
            "exactly five. Freestyle forbids nothing, and five or more wins."),
         illustrate(
             diagram("a4 b4 c4 e4 f4", "b5 c3 e5 f3 d6", "", {kDiagramLines, Rule::Renju, false}))},
        {tr("Quick finish"),
         tr("With this option a four-three or double four wins on the spot, if it cannot be "
            "stopped. Numbered stones show how the game would have ended."),
         illustrate(diagram("b4 c4 d4 e3 e5", "a4 c3 d5 d2 c6", "e4",
                            {kDiagramLines, Rule::Korean, true}))},
        {tr("Playing over the LAN"),
         tr("Open LAN on two computers on the same network. One of you clicks the other's name, or "
            "types the address under My IP; the other accepts and chooses the options. If the "
            "connection drops, the game is kept and goes on by itself."),
         illustrate(diagram("d4 e3 c3", "d5 e4"))},
        {tr("Getting better"),
         tr("Hint shows a good point and says why. Games against the computer without hints or "
            "undos give you a rating, and the level to try next. Practice has “win in N” problems, "
            "where N counts your own moves up to the five, and collects the wins that you missed."),
         illustrate(hinted)},
    };
}

QList<kit::KeyHelp> OmokGuide::keys()
{
    const QString undo = QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText);
    return {
        {QStringLiteral("← ↑ → ↓"), tr("Move the cursor")},
        {"Enter, Space", tr("Place a stone")},
        {"N", tr("New game, or next problem")},
        {"H", tr("Hint")},
        {"U, " + undo, tr("Undo")},
        {"R", tr("Resign, or start a problem over")},
        {"V", tr("Review the finished game")},
        {"S", tr("Show a problem's solution")},
        {"D, T", tr("LAN: offer a draw, type a message")},
        {"Y, X", tr("LAN: accept or decline")},
        {"Page Up, Page Down", tr("Analysis: previous or next move")},
        {"X", tr("Analysis: next variation")},
        {"M, R, H", tr("Review: next mistake, try again, better move")},
        {QKeySequence::listToString({QKeySequence::Open, QKeySequence::Save},
                                    QKeySequence::NativeText),
         tr("Open or save a record")},
        {QKeySequence::listToString({QKeySequence::Copy, QKeySequence::Paste},
                                    QKeySequence::NativeText),
         tr("Copy or paste the moves")},
    };
}

} // namespace ui::omok
