// The ways to hide a fleet. docs/reference/levels.md describes each.
#pragma once

#include <memory>
#include <span>

#include "protocol/event.hpp"
#include "protocol/fleet.hpp"
#include "protocol/random.hpp"

namespace seabattle::bots {

/// The half of a level that hides the fleet. One object plays one match.
class Placer {
public:
    Placer() = default;
    virtual ~Placer() = default;
    Placer(const Placer&) = delete;
    Placer& operator=(const Placer&) = delete;

    /// The fleet for a new game.
    virtual Fleet place() = 0;

    /// The events of the game of the last fleet, as they come. The placer is seat 0.
    virtual void hear(std::span<const Event> /*events*/) {}
};

// `rules` must outlive the placer.
std::unique_ptr<Placer> sequential_placer(const Rules& rules, Random random);
std::unique_ptr<Placer> uniform_placer(const Rules& rules, Random random);
std::unique_ptr<Placer> perimeter_placer(const Rules& rules, Random random);
std::unique_ptr<Placer> outskirts_placer(const Rules& rules, Random random);
std::unique_ptr<Placer> adaptive_placer(const Rules& rules, Random random);

/// `perimeter` where one-cell ships gain from the room that it leaves, otherwise `outskirts`.
std::unique_ptr<Placer> edge_placer(const Rules& rules, Random random);

}  // namespace seabattle::bots
