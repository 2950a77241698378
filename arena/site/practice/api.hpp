// What is under /api/practice: an entrant's runs against the built-in levels, which never count.
#pragma once

#include <deque>

#include "arena/site/ladder_visit.hpp"
#include "arena/site/practice/run.hpp"
#include "arena/site/practice/sessions.hpp"

namespace seabattle::site {

/// A request that may practise, or play in the browser.
struct PracticeVisit {
    /// Throws HttpError unless the site offers that, and to this visitor.
    PracticeVisit(const SiteParts& parts, const Snapshot& snapshot, const Visitor& who);

    /// The named levels that play this contest's game.
    std::vector<std::string> levels() const;

    /// One of those, or a `skill:N`, in its usual spelling. Throws HttpError for anything else.
    std::string level_named(const std::string& given) const;

    /// The contest's rules and limits, and nothing else of it.
    model::Settings settings() const;

    const SiteParts& site;
    const Snapshot& now;
    const Visitor& visitor;
    std::string owner;
};

/// Safe to share between threads.
class PracticeApi {
public:
    explicit PracticeApi(const SiteParts& parts);

    Response list(const PracticeVisit& visit);
    Response start_remote(const PracticeVisit& visit, const Request& request);
    Answer answer(const PracticeVisit& visit, const Request& request, const std::string& id) const;
    Answer put_upload(const PracticeVisit& visit, const Request& request, const std::string& file);
    Response stop(const PracticeVisit& visit, const std::string& id);

    /// Throws HttpError unless it is the visitor's own.
    std::shared_ptr<PracticeRun> run_of(const PracticeVisit& visit, const std::string& id);

private:
    class TrialReader;

    /// What one owner has done lately.
    struct Account {
        struct Use {
            std::time_t started = 0;
            std::int64_t games = 0;
            bool is_upload = false;
        };

        std::vector<Use> of_last_hour() const;

        std::deque<std::shared_ptr<PracticeRun>> runs;  ///< The latest first.
        std::vector<Use> forgotten;
        int transfers = 0;
    };

    static std::shared_ptr<PracticeRun> new_run(const PracticeVisit& visit, const Request& request,
                                                const std::string& file);
    void require_allowance(const std::string& owner, const PracticeRun& run, const Terms& terms);
    Response start(const std::string& owner, const std::shared_ptr<PracticeRun>& run, const Terms& terms,
                   std::function<void(const SessionSide&)> work);

    std::string obstacle_;  ///< To uploads.
    std::mutex mutex_;
    std::map<std::string, Account> accounts_;
    Sessions remote_bots_;
    Sessions uploads_;
};

}  // namespace seabattle::site
