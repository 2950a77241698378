#pragma once

#include <exception>

namespace seabattle::host {

/// Unwinds work that was stopped from outside. It is nobody's forfeit.
class Interrupted : public std::exception {
public:
    const char* what() const noexcept override { return "interrupted"; }
};

/// From now on SIGINT, SIGTERM and SIGHUP only make is_interrupted() true.
void catch_interrupts();
bool is_interrupted();

}  // namespace seabattle::host
