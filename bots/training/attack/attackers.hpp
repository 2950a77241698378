// The shooter and the placer that play from a profile.
#pragma once

#include "bots/placers/placer.hpp"
#include "bots/shooters/shooter.hpp"
#include "bots/training/attack/profile.hpp"

namespace seabattle::training {

// `profile` must outlive them.
std::unique_ptr<bots::Shooter> attacking_shooter(const Profile& profile, Random random);
std::unique_ptr<bots::Placer> attacking_placer(const Profile& profile, Random random);

}  // namespace seabattle::training
