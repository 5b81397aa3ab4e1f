#pragma once

#include "core/gostop/player/Advice.h"
#include "ui/gostop/LineTable.h"
#include "ui/gostop/table/Words.h"

#include <optional>
#include <variant>

namespace ui::gostop {

/// What a button can ask of the page, other than a move.
enum class Request { Deal, Replay, ShowHand, StartLesson, ReadOn };

struct Answer {
    /// The button's object name.
    QString name;
    QString text;
    Qt::Key key;
    std::variant<Move, Request> effect;
    bool primary = false;
};

/// What the panel beside the table says and offers.
struct Prompt {
    QString title;
    QString body{};
    QList<Line> lines{};
    /// At most two.
    QList<Answer> answers{};
    /// In small print.
    QString note{};
    /// Cards to light on the table.
    CardSet spotlit{};
    /// The move to point out on the table.
    std::optional<Move> advised{};
    /// The title is set larger, for the moments that decide a deal.
    bool momentous = false;
};

/// The prompt for each thing that the table can be waiting for.
struct Prompts {
    Q_DECLARE_TR_FUNCTIONS(ui::gostop::Prompts)

public:
    using Names = PerSeat<QString>;

    static Prompt welcome(bool afterDamage);
    static Answer lessonOffer();
    /// Nothing is wanted of the player: cards are moving, or the computer is thinking.
    static Prompt watching(const Position& position, const Names& names, bool mayBeYou);
    static Prompt covered(const QString& name);
    /// For whichever decision the person to move faces.
    static Prompt decision(const Deal& deal, const Names& names, bool byName);
    /// Asks whether `card` is to be played with a shake or as a bomb.
    static Prompt shakeOrBomb(const Deal& deal, Card card);
    /// Turns the prompt for a decision into its hint; the answers stay.
    static void addHint(Prompt& prompt, const Advice& advice, const Rules& rules);
    /// `byName` is for two people at one screen; otherwise seat 0 is "you".
    static Prompt result(const Position& position, const Names& names, bool byName,
                         std::uint64_t number);
    /// Why the deal ended; empty after a stop.
    static QString endingText(const Position& position);

private:
    static Prompt choice(const Position& position);
    static Prompt goOrStop(const Position& position, const Names& names);
};

} // namespace ui::gostop
