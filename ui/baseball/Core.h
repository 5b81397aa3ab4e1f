#pragma once

#include "core/baseball/Game.h"
#include "core/baseball/Memo.h"
#include "core/baseball/solver/Coach.h"

// The core's vocabulary, which every file of this folder speaks.
namespace ui::baseball {

using core::baseball::Code;
using core::baseball::Feedback;
using core::baseball::Game;
using core::baseball::Hint;
using core::baseball::InningReview;
using core::baseball::Level;
using core::baseball::Mark;
using core::baseball::Memo;
using core::baseball::Mode;
using core::baseball::Move;
using core::baseball::Options;
using core::baseball::Phase;
using core::baseball::Refusal;
using core::baseball::Rules;
using core::baseball::Scoresheet;
using core::baseball::Standing;
using core::baseball::Verdict;

} // namespace ui::baseball
