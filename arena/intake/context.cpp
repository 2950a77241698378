#include "arena/intake/context.hpp"

namespace seabattle::intake {

std::string arena_version() {
    return SEABATTLE_VERSION;
}

}  // namespace seabattle::intake
