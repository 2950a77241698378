#include "arena/site/practice/sessions.hpp"

#include "arena/support/hash.hpp"
#include "arena/tools/guest/guest.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {
namespace {

HttpError session_ended() {
    return {410,
            "this has ended: you have begun another, it was left for too long, or the server was restarted"};
}

}  // namespace

std::string SessionSide::exchange(std::string text) const {
    std::string answer = mailbox.exchange(std::move(text), *context.turn, context.stop, patience);
    context.job({}).await_turn({});
    return answer;
}

std::string new_session_id() {
    return random_token().substr(0, 8);
}

Sessions::Ticket Sessions::start(const std::string& owner, const std::string& id,
                                 std::function<void(const SessionSide&)> work) {
    const Ticket ticket{id, std::make_shared<Mailbox>()};
    const auto run = [this, mailbox = ticket.mailbox, work = std::move(work)](const StopToken& stop,
                                                                              host::Turn& turn) {
        try {
            turn.rest();
            const intake::Context context = context_.under(stop, &turn);
            work({context, *mailbox, patience_});
        } catch (const Interrupted&) {
            mailbox->fail(session_ended());
        } catch (const tools::GuestLeft&) {
            mailbox->fail(session_ended());
        } catch (const InputError& error) {
            mailbox->fail({400, error.what()});
        } catch (const std::exception& error) {
            context_.listener.note("a practice game failed: " + printable(error.what()));
            mailbox->fail({500, "the server failed; its log says why"});
        }
    };
    // Those that leave are awaited once the lock is gone.
    std::vector<Session> leaving;
    const std::lock_guard lock(mutex_);
    if (auto earlier = sessions_.extract(owner)) {
        leaving.push_back(std::move(earlier.mapped()));
    }
    make_room(leaving);
    sessions_[owner] = {ticket, std::make_unique<host::SharedTask>(shares_, owner, context_.stop, run)};
    return ticket;
}

void Sessions::make_room(std::vector<Session>& leaving) {
    constexpr host::Seconds surely_left{300};
    const auto is_running = [](const auto& entry) { return !entry.second.task->has_ended(); };
    if (shares_.has_room(std::ranges::count_if(sessions_, is_running))) {
        return;
    }
    const auto idle_time = [&](const auto& entry) {
        return is_running(entry) ? entry.second.ticket.mailbox->idle_time() : host::Seconds();
    };
    const auto idlest = std::ranges::max_element(sessions_, {}, idle_time);
    if (idle_time(*idlest) < surely_left) {
        throw HttpError(503, "too many are practising at once; try again in a few minutes",
                        {{"Retry-After", "60"}});
    }
    leaving.push_back(std::move(sessions_.extract(idlest).mapped()));
}

std::optional<Sessions::Ticket> Sessions::latest(const std::string& owner) const {
    const std::lock_guard lock(mutex_);
    const auto found = sessions_.find(owner);
    return found == sessions_.end() ? std::nullopt : std::optional(found->second.ticket);
}

std::shared_ptr<Mailbox> Sessions::mailbox_of(const std::string& owner, const std::string& id) const {
    const std::optional<Ticket> ticket = latest(owner);
    return ticket && ticket->id == id ? ticket->mailbox : throw session_ended();
}

void Sessions::stop(const std::string& owner, const std::string& id) {
    Session leaving;
    const std::lock_guard lock(mutex_);
    if (const auto found = sessions_.find(owner); found != sessions_.end() && found->second.ticket.id == id) {
        leaving = std::move(sessions_.extract(found).mapped());
    }
}

}  // namespace seabattle::site
