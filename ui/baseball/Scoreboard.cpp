#include "ui/baseball/Scoreboard.h"

#include "ui/baseball/Pieces.h"
#include "ui/baseball/Words.h"
#include "ui/kit/Theme.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace ui::baseball {

namespace {

constexpr int kBoardHeight = 92;
constexpr int kBoardLampPitch = 22;
constexpr int kMostBoardLamps = 4;

} // namespace

Scoreboard::Scoreboard(QWidget* parent) : ItemCanvas(parent)
{
    setObjectName("scoreboard");
    setFocusPolicy(Qt::NoFocus);
    kit::onThemeChange(this, [this] { setFixedHeight(kit::scaled(kBoardHeight)); });
    kit::onRetranslate(this, [this] { setAccessibleName(tr("Scoreboard")); });
}

void Scoreboard::setGame(const Game& game, Inning shown, const QString& remark)
{
    const Scoresheet& sheet = game.mainSheet();
    const bool duel = game.options().mode == Mode::Duel;
    const bool standsStill = shown == Inning::LastPlayed || game.phase() == Phase::Over ||
                             game.phase() == Phase::Contradiction;
    const int finished = duel ? game.computerSheet().innings() : sheet.innings();
    const int inning = std::max(1, standsStill ? sheet.innings() : finished + 1);
    const int limit = game.rules().guessLimit;
    m_inning = limit == core::baseball::kNoGuessLimit ? Words::inning(inning - 1)
                                                      : tr("Inning %1 / %2").arg(inning).arg(limit);
    m_rules = Words::variant(game.rules());
    if (duel)
        m_rules = Words::level(game.options().level) + " · " + m_rules;
    m_remark = remark;
    m_last = sheet.clues.empty() ? Feedback{} : sheet.clues.back().feedback;
    m_outs = sheet.outs();
    m_length = game.rules().length;
    update();
    itemsChanged();
}

Scoreboard::Item Scoreboard::item(int /*index*/) const
{
    QStringList parts{m_inning, tr("%n out(s)", nullptr, m_outs), m_rules, m_remark};
    parts.removeAll(QString());
    return {parts.join(", "), rect()};
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCard(painter, rect(), 12, kBoardColor, kit::colors().dark ? kUnlitOnBoard : kBoardColor);
    const QRectF inside = QRectF(rect()).adjusted(14, 11, -12, -11);
    const int lamps = std::clamp(m_length, core::baseball::kOutsToLose, kMostBoardLamps);
    const double split = inside.right() - (lamps + 0.8) * kit::scaled(kBoardLampPitch);
    const double line = inside.height() / 7;
    const auto band = [&](int first, int lines) {
        return QRectF(inside.left(), inside.top() + first * line, split - inside.left(),
                      lines * line);
    };
    const QFont smallFont = kit::pixelFont(kit::scaled(12));
    paintText(painter, band(0, 3), m_inning, kit::pixelFont(kit::scaled(19), QFont::Bold),
              kBoardText, Qt::AlignLeft);
    paintText(painter, band(3, 2), m_rules, smallFont, kBoardMuted, Qt::AlignLeft);
    paintText(painter, band(5, 2), m_remark, smallFont, kBoardText, Qt::AlignLeft);
    paintCounts(painter, QRectF(QPointF(split, inside.top()), inside.bottomRight()));
}

void Scoreboard::paintCounts(QPainter& painter, const QRectF& area) const
{
    const double pitch = kit::scaled(kBoardLampPitch);
    const int places = std::min(m_length, kMostBoardLamps);
    const std::array counts{m_last.strikes, m_last.balls, m_outs};
    const std::array lamps{places, places, core::baseball::kOutsToLose};
    const QFont font = kit::pixelFont(kit::scaled(13), QFont::Bold);
    for (int line = 0; line < 3; ++line) {
        const QRectF letter(area.left(), area.top() + line * area.height() / 3, 0.8 * pitch,
                            area.height() / 3);
        paintText(painter, letter, QChar("SBO"[line]), font, kBoardMuted, Qt::AlignLeft);
        const bool overflows = counts[line] > lamps[line];
        for (int lamp = 0; lamp < (overflows ? 1 : lamps[line]); ++lamp) {
            const QPointF centre(letter.right() + (lamp + 0.5) * pitch, letter.center().y());
            if (lamp < counts[line])
                paintLamp(painter, centre, 0.41 * pitch, static_cast<Lamp>(line));
            else
                paintUnlitLamp(painter, centre, 0.41 * pitch, kUnlitOnBoard);
        }
        if (overflows) {
            paintText(painter, letter.adjusted(2 * pitch, 0, 3 * pitch, 0),
                      "× " + QString::number(counts[line]), font, kBoardText, Qt::AlignLeft);
        }
    }
}

} // namespace ui::baseball
