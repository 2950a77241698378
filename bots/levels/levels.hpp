// The built-in bots. A level is a shooter plus a placer.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "bots/levels/level_list.hpp"
#include "bots/placers/placer.hpp"
#include "bots/sdk/line_loop.hpp"
#include "bots/shooters/shooter.hpp"

namespace seabattle::bots {

template <typename Part>
struct Strategy {
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Part> (*make)(const Rules&, Random);
};

std::span<const Strategy<Shooter>> shooters();
std::span<const Strategy<Placer>> placers();

// Each takes a name in any letter case, and throws an InputError that lists the choices.
const Level& level_named(std::string_view name);
const Strategy<Shooter>& shooter_named(std::string_view name);
const Strategy<Placer>& placer_named(std::string_view name);

/// A bot for whichever game `hello` names.
std::unique_ptr<sdk::Responder> level_responder(const Level& level);

/// A Battleship bot between the levels, as in bots/skill/care.hpp.
std::unique_ptr<sdk::Responder> careful_responder(const std::function<double(const Rules&)>& care_for);

}  // namespace seabattle::bots
