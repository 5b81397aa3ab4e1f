#include "ui/baseball/Input.h"

#include "core/baseball/Candidates.h"

#include <algorithm>
#include <utility>

namespace ui::baseball {

Input::Input(Controller& controller, QObject* parent) : QObject(parent), m_controller(controller)
{
    connect(&controller, &Controller::replaced, this, [this] {
        m_deferred.clear();
        reset();
        emit changed();
    });
    connect(&controller, &Controller::moved, this, &Input::afterMove);
    connect(&controller, &Controller::counted, this, &Input::changed);
    connect(&controller, &Controller::hintFound, this, [this](const Hint& hint) {
        m_refusal.reset();
        m_hint = Messages::hint(hint);
        m_code.offer(hint.choice.guess.text());
        emit changed();
    });
    connect(&m_review, &Review::progressed, this, &Input::changed);
}

Input::Task Input::task() const
{
    if (game().phase() == Phase::Over)
        return m_reviewing ? Task::Review : Task::None;
    if (game().options().mode == Mode::Reverse)
        return m_telling ? Task::TellSecret : Task::Answer;
    return game().phase() == Phase::ChooseSecret ? Task::ChooseSecret : Task::Guess;
}

void Input::digit(int digit)
{
    if (task() == Task::None || task() == Task::Review ||
        defer([this, digit] { this->digit(digit); }))
        return;
    if (task() == Task::Answer)
        m_answer.type(digit);
    else
        m_code.type(digit, game().rules().length);
    edited();
}

void Input::notADigit()
{
    if (task() != Task::None && task() != Task::Review)
        refuse(Messages::refusal(Refusal::NotADigit, game().rules()));
}

void Input::erase()
{
    if (task() == Task::None || task() == Task::Review || defer([this] { erase(); }))
        return;
    m_answer = {};
    m_code.erase();
    edited();
}

void Input::enter()
{
    if (task() == Task::None || task() == Task::Review || defer([this] { enter(); }))
        return;
    if (task() != Task::Answer)
        enterCode();
    else if (m_answer.feedback())
        answer(*m_answer.feedback());
    else if (canFixAnswers())
        fixAnswers();
    else
        refuse(Messages::noAnswerYet());
}

void Input::addToAnswer(Feedback more)
{
    m_answer.add(more, game().rules().length);
    edited();
}

void Input::answer(Feedback feedback)
{
    // An answer to a guess that has not been shown yet can only be a double click.
    if (task() != Task::Answer || (game().phase() == Phase::ComputerGuess && !m_picked))
        return;
    const int row = answerRow();
    const bool isNew = row == game().computerSheet().innings();
    const Refusal refusal =
        m_controller.play(isNew ? Move::answer(feedback) : Move::correct(row, feedback));
    if (refusal != Refusal::None) {
        m_answer = {};
        refuse(Messages::refusal(refusal, game().rules()));
    }
}

void Input::pick(int row)
{
    m_picked = row < game().mainSheet().innings() ? std::optional(row) : std::nullopt;
    m_answer = {};
    m_refusal.reset();
    emit changed();
}

void Input::drawSecret(std::uint64_t seed)
{
    core::common::Random random(seed);
    m_controller.play(Move::secret(core::baseball::drawSecret(game().rules(), random)));
}

bool Input::canTellSecret() const
{
    return game().phase() == Phase::Contradiction && !m_telling;
}

void Input::tellSecret()
{
    if (!canTellSecret())
        return;
    reset();
    m_telling = true;
    emit changed();
}

/// The latest first, so that a false final answer is gone before the rest agree with it.
void Input::fixAnswers()
{
    while (m_toldSecret) {
        const int inning = wrongInnings(game().computerSheet(), *m_toldSecret).back();
        const Feedback right = score(*m_toldSecret, game().computerSheet().clues[inning].guess);
        m_controller.play(Move::correct(inning, right));
    }
}

bool Input::canReview() const
{
    return task() == Task::None && game().playerSheet().innings() > 0;
}

void Input::startReview()
{
    if (!canReview())
        return;
    m_reviewing = true;
    m_review.start(game().playerSheet());
    pick(std::min(1, game().playerSheet().innings() - 1));
}

void Input::warn(const Message& why)
{
    m_refusal = why;
    emit changed();
}

bool Input::cancel()
{
    if (!m_reviewing && !m_telling && !m_toldSecret && !m_picked && !m_answer.feedback() &&
        m_code.digits().empty())
        return false;
    reset();
    emit changed();
    return true;
}

SheetScene Input::mainScene(bool withCounts) const
{
    SheetScene scene = SheetScenes::main(game());
    if (task() == Task::Review) {
        SheetScenes::addReview(scene, m_review);
        scene.current = m_picked.value_or(SheetScene::kNoRow);
        return scene;
    }
    if (withCounts && game().options().mode != Mode::Duel)
        SheetScenes::addCounts(scene, m_controller.census().left);
    if (game().options().mode == Mode::Reverse)
        scene.hasNotes = true;
    if (task() == Task::TellSecret)
        showEntry(scene, SheetScene::kSecretRow);
    else if (task() == Task::Answer)
        showAnswering(scene);
    else if (game().phase() == Phase::PlayerGuess)
        showEntry(scene, game().playerSheet().innings());
    return scene;
}

std::optional<SheetScene> Input::rivalScene() const
{
    auto scene = task() == Task::Review ? std::nullopt : SheetScenes::rival(game());
    if (scene && task() == Task::ChooseSecret)
        showEntry(*scene, SheetScene::kSecretRow);
    return scene;
}

Message Input::message() const
{
    const Scoresheet& sheet = game().mainSheet();
    if (m_refusal)
        return *m_refusal;
    if (task() == Task::Review && m_picked)
        return Messages::review(sheet, *m_picked, m_review.inning(*m_picked));
    if (task() == Task::TellSecret)
        return Messages::askForSecret();
    if (m_toldSecret)
        return Messages::wrongAnswers(sheet, *m_toldSecret);
    if (game().phase() == Phase::Contradiction)
        return Messages::contradiction(m_controller.census().suspects);
    if (m_picked)
        return Messages::correcting(*m_picked, sheet.clues[*m_picked].guess);
    if (task() == Task::Guess && meansGivingUp(m_code.digits(), game().rules()))
        return Messages::givingUp();
    if (std::ssize(m_code.digits()) > game().rules().length)
        return Messages::refusal(Refusal::TooLong, game().rules());
    for (int inning = 0; task() == Task::Guess && inning < sheet.innings(); ++inning) {
        if (sheet.clues[inning].guess.text() == m_code.digits())
            return Messages::triedBefore(inning);
    }
    return m_hint ? *m_hint : Messages::state(game());
}

/// Keeps `action` until the computer has had its turn in a duel, and hurries that turn.
bool Input::defer(const std::function<void()>& action)
{
    if (task() != Task::Guess || game().phase() != Phase::ComputerGuess)
        return false;
    m_deferred.push_back(action);
    m_controller.hurry();
    return true;
}

void Input::afterMove(const Move& move)
{
    const std::optional<Code> told = m_toldSecret;
    const bool isCorrecting = move.kind == Move::Kind::Ask && m_picked;
    if (!isCorrecting)
        reset();
    if (told && game().phase() != Phase::Over &&
        !wrongInnings(game().computerSheet(), *told).empty())
        m_toldSecret = told;
    emit changed();
    for (const auto& action : std::exchange(m_deferred, {}))
        action();
}

void Input::reset()
{
    m_code = {};
    m_answer = {};
    m_picked.reset();
    m_telling = false;
    m_toldSecret.reset();
    m_reviewing = false;
    m_review.clear();
    m_refusal.reset();
    m_hint.reset();
}

void Input::edited()
{
    m_refusal.reset();
    emit typed();
    emit changed();
}

void Input::enterCode()
{
    const std::string digits = m_code.digits();
    const core::baseball::ParsedCode parsed = parseCode(digits, game().rules());
    if (task() == Task::Guess && meansGivingUp(digits, game().rules())) {
        m_controller.play(Move::giveUp());
    } else if (parsed.refusal != Refusal::None) {
        if (parsed.refusal != Refusal::TooShort)
            m_code.offer(digits);
        refuse(Messages::refusal(parsed.refusal, game().rules()));
    } else if (task() == Task::TellSecret) {
        reset();
        m_toldSecret = parsed.code;
        pick(wrongInnings(game().computerSheet(), parsed.code).front());
    } else {
        m_controller.play(task() == Task::Guess ? Move::guess(parsed.code)
                                                : Move::secret(parsed.code));
    }
}

void Input::refuse(const Message& why)
{
    warn(why);
    emit refused();
}

/// The row that an answer would go to. In a contradiction that is the last, until another is
/// picked.
int Input::answerRow() const
{
    const int innings = game().computerSheet().innings();
    return m_picked.value_or(game().phase() == Phase::Contradiction ? innings - 1 : innings);
}

void Input::showEntry(SheetScene& scene, int row) const
{
    scene.current = row;
    scene.row(row).typing = true;
    scene.row(row).digits = QString::fromStdString(m_code.digits());
}

void Input::showAnswering(SheetScene& scene) const
{
    const Scoresheet& sheet = game().computerSheet();
    if (m_toldSecret)
        SheetScenes::addCorrections(scene, sheet, *m_toldSecret);
    else if (const auto& suspects = m_controller.census().suspects)
        SheetScenes::addSuspects(scene, *suspects);
    scene.pickable = sheet.innings() + (game().phase() == Phase::Contradiction ? 0 : 1);
    scene.current = answerRow();
    if (m_answer.feedback()) {
        scene.rows[scene.current].feedback = m_answer.feedback();
        scene.rows[scene.current].answering = true;
    }
}

} // namespace ui::baseball
