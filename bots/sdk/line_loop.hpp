// The part of a bot that is the same for every game: lines in, lines out.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "protocol/value.hpp"

namespace seabattle::sdk {

using wire::Value;

/// Thrown while answering `hello`, it declines the rules. `what()` says why.
class Unsupported : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// The answer to `hello` that says so.
    std::string reply() const;
};

/// A bot's side of the protocol, for any game.
class Responder {
public:
    Responder() = default;
    virtual ~Responder() = default;
    Responder(const Responder&) = delete;
    Responder& operator=(const Responder&) = delete;

    /// Appends one JSON object to the empty `reply`, or nothing if the message is not a request.
    virtual void respond(std::string_view type, const Value& message, std::string& reply) = 0;
};

/// Gives lines to a responder, with no pipes: the way to test a bot in one process.
class Conversation {
public:
    explicit Conversation(Responder& responder) : responder_(&responder) {}

    /// The reply with its line end, or nothing. It is valid until the next call.
    std::string_view answer(std::string_view line);

    /// Gives it each of several lines, and returns its answer to the last.
    std::string_view answer_last(std::string_view lines);

private:
    Responder* responder_;
    wire::MessageParser parser_;
    std::string reply_;
};

/// Serves stdin and stdout until the end of input, and returns the exit status. An exception is reported on
/// stderr, and gives 1.
int serve(Responder& responder);

}  // namespace seabattle::sdk
