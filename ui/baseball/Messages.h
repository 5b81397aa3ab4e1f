#pragma once

#include "ui/baseball/Core.h"
#include "ui/kit/Notice.h"

#include <QCoreApplication>

namespace ui::baseball {

/// Something for the page's notice. Its words follow the language.
struct Message {
    kit::Notice::Tone tone = kit::Notice::Tone::Plain;
    kit::Text title{};
    kit::Text body{};
};

/// The sentences of the page and the coach.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(ui::baseball::Messages)

public:
    /// What has just happened and what to do next, or how the game ended.
    static Message state(const Game& game);
    static Message refusal(Refusal refusal, const Rules& rules);
    static Message damagedSave();
    static Message givingUp();
    static Message triedBefore(int inning);
    static Message noAnswerYet();
    static Message correcting(int inning, const Code& guess);
    static Message contradiction(const std::optional<std::vector<int>>& suspects);
    static Message askForSecret();
    static Message wrongAnswers(const Scoresheet& sheet, const Code& secret);
    static Message hint(const Hint& hint);
    /// `review` is null while the inning is still being worked out.
    static Message review(const Scoresheet& sheet, int inning, const InningReview* review);

private:
    static QString stateTitle(const Game& game);
    static QString stateBody(const Game& game);
    static QString resultTitle(const Game& game);
    static QString resultBody(const Game& game);
    static QString duelResultBody(const Game& game);
    static QString codeRule(const Rules& rules);
    static QString answerRule();
    static QString outRule(const Rules& rules);
    static QString refusalReason(Refusal refusal, const Rules& rules);
    static QString hintReason(const Hint& hint);
    static QString reviewReason(const InningReview& review);
};

} // namespace ui::baseball
