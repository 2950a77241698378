#include "arena/service/context.hpp"

namespace seabattle::service {

std::string arena_version() {
    return SEABATTLE_VERSION;
}

}  // namespace seabattle::service
