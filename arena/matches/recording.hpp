// What one seat answered in a match, kept so that the match can be played again without it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/model/answer.hpp"
#include "protocol/reason.hpp"

namespace seabattle::matches {

class Recording {
public:
    void add(const model::Answer& answer) {
        lines_ += answer.entry != nullptr ? answer.entry->json() : answer.line;
        steps_.push_back({lines_.size(), answer.took});
    }

    /// In place of an answer that never came.
    void add(const Foul& foul) {
        fouls_.emplace(steps_.size(), foul);
        steps_.push_back({lines_.size()});
    }

    /// Throws a Foul where the seat failed, and past the end.
    model::Answer at(std::size_t step) const {
        if (step >= steps_.size()) {
            throw Foul(Reason::bad_reply, "it was never asked that");
        }
        if (fouls_.contains(step)) {
            throw Foul(fouls_.at(step));
        }
        const std::size_t start = step == 0 ? 0 : steps_[step - 1].end;
        return {std::string_view(lines_).substr(start, steps_[step].end - start), steps_[step].took};
    }

private:
    struct Step {
        std::size_t end = 0;  ///< Of its line.
        std::chrono::nanoseconds took{};
    };

    std::string lines_;
    std::vector<Step> steps_;
    std::map<std::size_t, Foul> fouls_;
};

}  // namespace seabattle::matches
