// The bot that a guest plays, in all of the guest's matches: as many processes as its own lanes call for.
//
// A guest's games cannot be played again, so a fault in a lane forfeits at once.
#pragma once

#include <list>
#include <map>

#include "arena/matches/bot_channel.hpp"
#include "arena/tools/guest/guest.hpp"

namespace seabattle::tools {

class GuestOpponent {
public:
    /// Both must outlive it.
    GuestOpponent(const host::Job& job, const GuestTerms& terms);

    const matches::Conditions& conditions() const { return conditions_; }

    /// The lane's outbox holds a request.
    void queue(matches::Lane& lane, std::chrono::nanoseconds limit);

    /// Gives lanes whose match has had an answer or a forfeit. Empty once none is queued.
    std::vector<matches::Lane*> serve();

    /// Its match is over.
    void release(matches::Lane& lane);

private:
    struct Process {
        Process(const host::Job& job, host::CoreLease& core, const matches::PreparedMatch& first,
                matches::Conditions& conditions);

        matches::WorkerBot bot;
        matches::BotChannel channel;
        std::vector<matches::Lane*> lanes;  ///< By number. A free one is null.
        std::vector<matches::Lane*> queued;
    };

    Process& process_for(matches::Lane& lane);
    void ask(Process& process);

    const host::Job& job_;
    matches::PreparedMatch contenders_;
    matches::Conditions conditions_;
    host::CoreLease core_;
    std::list<Process> processes_;
    std::map<const matches::Lane*, Process*> homes_;
    std::map<const matches::Lane*, Foul> orphans_;  ///< Their process failed while it owed them nothing.
    std::vector<matches::Lane*> served_;
};

}  // namespace seabattle::tools
