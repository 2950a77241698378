// The error that is the user's to mend.
#pragma once

#include <stdexcept>

namespace seabattle {

/// Bad usage or input, which ends a command with exit status 2. Any other exception gives 1.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace seabattle
