// The shooter and the placer that play from a dossier.
#pragma once

#include "bots/placers/placer.hpp"
#include "bots/shooters/shooter.hpp"
#include "bots/training/attack/dossier.hpp"

namespace seabattle::training {

// `dossier` must outlive them.
std::unique_ptr<bots::Shooter> attacking_shooter(const Dossier& dossier, Random random);
std::unique_ptr<bots::Placer> attacking_placer(const Dossier& dossier, Random random);

}  // namespace seabattle::training
