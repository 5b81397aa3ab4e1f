#pragma once

#include "core/puzzle/Game.h"

namespace ui::puzzle {

using core::puzzle::Board;
using core::puzzle::Game;
using core::puzzle::Move;
using core::puzzle::Moves;
using core::puzzle::Size;

} // namespace ui::puzzle
