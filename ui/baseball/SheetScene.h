#pragma once

#include "ui/baseball/Core.h"

#include <QCoreApplication>
#include <QList>

namespace ui::baseball {

class Review;

struct SheetRow {
    QString digits{};
    std::optional<Feedback> feedback{};
    /// The digits are being typed.
    bool typing = false;
    /// The feedback is being typed.
    bool answering = false;
    QString note{};
    /// A second, quieter line under the note.
    QString detail{};
    bool warning = false;
};

/// All that a SheetView shows.
struct SheetScene {
    static constexpr int kSecretRow = -1;
    static constexpr int kNoRow = -2;

    Rules rules;
    QString title;
    /// With no digits and not being typed, it is shown as question marks.
    SheetRow secret;
    /// Played innings, then empty ones.
    QList<SheetRow> rows;
    int current = kNoRow;
    /// The first this many rows can be picked.
    int pickable = 0;
    bool hasNotes = false;

    SheetRow& row(int index) { return index == kSecretRow ? secret : rows[index]; }
    const SheetRow& row(int index) const { return index == kSecretRow ? secret : rows[index]; }
};

class SheetScenes {
    Q_DECLARE_TR_FUNCTIONS(ui::baseball::SheetScenes)

public:
    /// The sheet of whoever guesses; in a duel, the player's.
    static SheetScene main(const Game& game);
    /// The computer's sheet in a duel; otherwise nothing.
    static std::optional<SheetScene> rival(const Game& game);

    static void addCounts(SheetScene& scene, const std::vector<int>& left);
    static void addReview(SheetScene& scene, const Review& review);
    static void addSuspects(SheetScene& scene, const std::vector<int>& suspects);
    static void addCorrections(SheetScene& scene, const Scoresheet& sheet, const Code& secret);

private:
    static SheetScene plain(const Scoresheet& sheet, int nextInning);
};

} // namespace ui::baseball
