// The work that visitors start beside a contest. Each piece has a thread, and takes its turns in its owner's
// time.
#pragma once

#include <map>

#include "arena/host/shared_task.hpp"
#include "arena/intake/context.hpp"
#include "arena/site/practice/mailbox.hpp"

namespace seabattle::site {

/// What a session's work is given.
struct SessionSide {
    const intake::Context& context;
    Mailbox& mailbox;
    std::optional<host::Seconds> patience;

    /// Mailbox::exchange(), which returns once it is this session's turn again.
    std::string exchange(std::string text) const;
};

/// Of one kind, and at most one for each owner. Safe to share between threads.
class Sessions {
public:
    /// With `patience`, one ends when its guest has not answered for so long.
    Sessions(const intake::Context& context, host::TimeShares& shares, std::optional<host::Seconds> patience)
        : context_(context), shares_(shares), patience_(patience) {}

    struct Ticket {
        std::string id;
        std::shared_ptr<Mailbox> mailbox;
    };

    /// Ends the owner's earlier one. An InputError from `work` goes to the guest. Throws a 503 if there is no
    /// room.
    Ticket start(const std::string& owner, const std::string& id,
                 std::function<void(const SessionSide&)> work);

    /// The owner's latest, which may have ended.
    std::optional<Ticket> latest(const std::string& owner) const;

    /// The same if it has that id. Throws HttpError otherwise.
    std::shared_ptr<Mailbox> mailbox_of(const std::string& owner, const std::string& id) const;

    /// Returns once it has ended. Does nothing unless the owner's latest has that id.
    void stop(const std::string& owner, const std::string& id);

private:
    struct Session {
        Ticket ticket;
        std::unique_ptr<host::SharedTask> task;
    };

    void make_room(std::vector<Session>& leaving);

    intake::Context context_;
    host::TimeShares& shares_;
    std::optional<host::Seconds> patience_;
    mutable std::mutex mutex_;
    std::map<std::string, Session> sessions_;
};

/// Short, and not one that an earlier server has given.
std::string new_session_id();

}  // namespace seabattle::site
