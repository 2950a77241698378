// Which bots have shown that they keep their lanes apart, and which get no more of them.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace seabattle::matches {

/// Bots go by their contender's number. Safe to share between threads.
class LaneTrust {
public:
    bool is_declined(int bot) const;
    bool has_passed_a_check(int bot) const;

    void pass_check(int bot);
    /// From now on it gets a process for each match. Only the first reason is told.
    void decline(int bot, const std::string& name, const std::string& reason);

    /// A batch in its lanes has ended, with a `fault` if no match came of it. Several such in a row decline
    /// it.
    void end_batch(int bot, const std::string& name, const std::string& fault);

    /// What the user has not yet been told. Printable.
    std::vector<std::string> take_notes();

private:
    struct Record {
        bool passed = false;
        bool declined = false;
        int failed_batches = 0;
    };

    mutable std::mutex mutex_;
    std::map<int, Record> records_;
    std::vector<std::string> notes_;
};

}  // namespace seabattle::matches
