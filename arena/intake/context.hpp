// What a front end lends to a use case. A use case prints nothing, and reads no option or variable itself.
#pragma once

#include <cstdint>
#include <string>

#include "arena/host/host.hpp"
#include "arena/model/plan.hpp"
#include "arena/store/submissions.hpp"
#include "protocol/error.hpp"

namespace seabattle::intake {

struct Progress {
    std::int64_t games_done = 0;
    std::int64_t games = 0;
    std::string status;  ///< How near an early stop is, where there may be one.
    std::string holdup;  ///< Names a bot that is holding things up, if one is.
};

/// Hears of work under way, on the thread that called the use case. All text is printable.
class Listener {
public:
    virtual ~Listener() = default;

    /// One line for the user: a warning, or what is being done.
    virtual void note(const std::string& line) = 0;

    /// About ten times a second while games are played.
    virtual void progress(const Progress& progress) = 0;

    /// No bot is running any more, and all that was played is stored.
    virtual void play_ended() = 0;
};

struct Context {
    host::Host& host;
    const store::Submissions& submissions;
    const StopToken& stop;
    Listener& listener;
    host::Turn* turn = nullptr;  ///< As in a Job.

    /// The same for a part of the work that can be stopped by itself.
    Context under(const StopToken& own_stop, host::Turn* own_turn = nullptr) const {
        return {host, submissions, own_stop, listener, own_turn};
    }

    /// A job whose confined bots cannot see the store.
    host::Job job(const model::Settings& settings) const {
        return {host, stop, settings.strict_cpu, {submissions.home()}, turn};
    }
};

/// One field of a request is at fault. It is named as its flag is; a front end that took it from elsewhere
/// can say so.
class BadField : public InputError {
public:
    BadField(const std::string& field, const std::string& problem)
        : InputError("--" + field + " " + problem), field_(field), problem_(problem) {}

    const std::string& field() const { return field_; }
    const std::string& problem() const { return problem_; }

private:
    std::string field_;
    std::string problem_;
};

/// Such as `1.0.0`.
std::string arena_version();

}  // namespace seabattle::intake
