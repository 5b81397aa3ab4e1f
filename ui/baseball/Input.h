#pragma once

#include "ui/baseball/Controller.h"
#include "ui/baseball/Entry.h"
#include "ui/baseball/Messages.h"
#include "ui/baseball/Review.h"
#include "ui/baseball/SheetScene.h"
#include "ui/baseball/Words.h"

#include <deque>
#include <functional>

namespace ui::baseball {

/// Turns keys and clicks into moves. It holds what the player is in the middle of, which is no
/// part of the game, and says what the page should show. It has no widgets.
class Input : public QObject {
    Q_OBJECT

public:
    /// What digits and Enter mean at the moment.
    enum class Task { Guess, ChooseSecret, Answer, TellSecret, Review, None };

    explicit Input(Controller& controller, QObject* parent = nullptr);

    Task task() const;

    void digit(int digit);
    void notADigit();
    void erase();
    void enter();
    /// Adds a strike or a ball to the answer being typed.
    void addToAnswer(Feedback more);
    void answer(Feedback feedback);
    /// Picks an inning to correct or to review.
    void pick(int row);
    void drawSecret(std::uint64_t seed);

    bool canTellSecret() const;
    void tellSecret();
    /// Whether a secret has been told, and some answers do not fit it.
    bool canFixAnswers() const { return m_toldSecret.has_value(); }
    void fixAnswers();

    bool canReview() const;
    void startReview();
    const Review& review() const { return m_review; }
    std::optional<int> pickedInning() const { return m_picked; }

    /// Shows `why` until the next key or move.
    void warn(const Message& why);

    /// Drops what the player was in the middle of. Returns whether there was anything.
    bool cancel();

    SheetScene mainScene(bool withCounts) const;
    std::optional<SheetScene> rivalScene() const;
    Message message() const;

signals:
    void changed();
    void typed();
    void refused();

private:
    const Game& game() const { return m_controller.game(); }
    bool defer(const std::function<void()>& action);
    void afterMove(const Move& move);
    void reset();
    void edited();
    void enterCode();
    void refuse(const Message& why);
    int answerRow() const;
    void showEntry(SheetScene& scene, int row) const;
    void showAnswering(SheetScene& scene) const;

    Controller& m_controller;
    CodeEntry m_code;
    AnswerEntry m_answer;
    std::optional<int> m_picked;
    bool m_telling = false;
    std::optional<Code> m_toldSecret;
    bool m_reviewing = false;
    Review m_review;
    /// A hint, or failing that the state of the game, is shown when there is no refusal.
    std::optional<Message> m_refusal;
    std::optional<Message> m_hint;
    /// Typed during the computer's half of a duel's inning.
    std::deque<std::function<void()>> m_deferred;
};

} // namespace ui::baseball
