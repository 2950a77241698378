// The files and programs that a bot can see. Whatever a hand-in names is looked up here and nowhere else, so
// that it can learn no more from the arena's messages than it could by looking.
#pragma once

#include "arena/model/launch.hpp"
#include "arena/support/file_view.hpp"

namespace seabattle::host {

class BotView : public FileView {
public:
    /// `hidden` is as in a Job. An unconfined bot sees everything.
    BotView(model::Launch launch, std::vector<std::string> hidden);

    const model::Launch& launch() const { return launch_; }
    /// Of another launch in the same job.
    BotView of(model::Launch launch) const { return {std::move(launch), hidden_}; }

    /// Whether it can run a program of that name: from its PATH, unless the name has a slash.
    bool has_program(const std::string& program) const;

private:
    model::Launch launch_;
    std::vector<std::string> hidden_;
    std::string search_path_;
};

}  // namespace seabattle::host
