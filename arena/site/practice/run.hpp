// One run of practice games, by a bot on its entrant's machine or by an upload. It is kept in memory only.
#pragma once

#include <ctime>
#include <map>
#include <mutex>

#include "arena/host/captured_text.hpp"
#include "arena/model/check_result.hpp"
#include "arena/site/games_api.hpp"
#include "arena/tools/guest/guest.hpp"

namespace seabattle::site {

/// Safe to share between threads.
class PracticeRun {
public:
    enum class State { waiting, checking, playing, done, stopped };

    /// `file` is the upload's name, or empty. `terms` has no opponent yet.
    PracticeRun(tools::GuestTerms terms, std::string against, std::string file);

    const std::string id;
    const tools::GuestTerms terms;
    const std::string against;
    const std::string file;
    const std::time_t started = std::time(nullptr);

    /// A run that has ended stays so.
    void set_state(State state);
    bool has_ended() const;

    void set_check(const model::CheckResult& check);
    void add_warning(const std::string& warning);
    void add_stderr(std::string_view text);

    /// It takes the place of what was known of that match.
    void set_match(const model::MatchRecord& match);

    /// What it counts for in its owner's allowance: until it has ended, all that it may play.
    std::int64_t games_used() const;

    Json summary_json() const;
    Json json() const;

    /// Each throws HttpError if there is no such game.
    VisibleGame game(const std::string& number) const;
    std::string input_of(const std::string& number) const;

private:
    std::shared_ptr<const report::Results> names_;
    mutable std::mutex mutex_;
    State state_ = State::waiting;
    model::CheckResult check_;
    host::CapturedText stderr_;
    std::map<std::int64_t, model::MatchRecord> matches_;  ///< By id.
};

}  // namespace seabattle::site
