#pragma once

#include "core/common/Random.h"
#include "core/omok/engine/Engine.h"
#include "tools/omok-tuner/Files.h"

#include <array>
#include <ostream>

namespace tuner {

struct Player {
    engine::Strategy strategy{};
    engine::Limits limits{};
};

/// Plays the engine against itself, and writes every search down as something to learn from.
class SelfPlay {
public:
    struct Settings {
        omok::Options options;
        std::uint64_t seed = 0;
        /// How often a move is also answered as if a worse one had been played. Searches meet
        /// such lopsided positions far more often than games do.
        int detourPercent = 0;
        std::ostream* episodes = nullptr;
    };

    explicit SelfPlay(const Settings& settings);

    /// A few random stones that `judge` scores within `margin` of even.
    omok::Game findOpening(const Player& judge, int margin);

    /// Plays an opening with each colour. Returns `first`'s points, from 0 to 2.
    double playPair(const omok::Game& opening, const Player& first, const Player& second);
    /// Returns Black's points.
    double playGame(const omok::Game& opening, const Player& black, const Player& white);
    /// A game of the pattern scorer from random stones, to give an untrained network a start.
    void playScorerGame();

private:
    omok::Game randomStones();
    std::optional<engine::Line> think(const omok::Game& game, const Player& player);
    void takeDetour(omok::Game game, const Player& player);
    void record(const Episode& episode) const;

    Settings m_settings;
    core::common::Random m_random;
    std::array<engine::Engine, 2> m_engines;
};

} // namespace tuner
