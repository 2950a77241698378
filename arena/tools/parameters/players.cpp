#include "arena/tools/parameters/players.hpp"

#include <fmt/format.h>

#include "arena/intake/build.hpp"
#include "arena/intake/working_copy.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {

Players::Players(const intake::Context& context, const host::Job& job, const games::Game& game,
                 const model::Settings& settings, const fs::path& folder, std::vector<model::Entrant> kept,
                 const FindPlayers& find)
    : folder_(folder), all_(std::move(kept)) {
    if (!all_.empty()) {
        for (model::Entrant& one : all_) {
            intake::readmit(job, context.submissions, folder, one);
        }
        intake::note_unconfined(context, all_);
        context.listener.note(fmt::format("note: going on with {} as it was when {} was begun",
                                          printable(bot().name), printable(folder.string())));
        return;
    }
    candidates_ = find();
    for (intake::Candidate& candidate : candidates_) {
        candidate.wants_copy = true;
    }
    const std::string& name = candidates_.front().names.front();
    intake::note_unconfined(context, job, std::span(candidates_).first(1), {name}, settings);
    try {
        all_ = {intake::admit(context, job, candidates_.front(), name, settings)};
    } catch (const intake::NotPlayable& failure) {
        throw InputError(fmt::format("{} cannot play: {}", printable(name), failure.what()));
    }
    const intake::EntryList others{.candidates = {candidates_.begin() + 1, candidates_.end()},
                                   .taken_names = {name}};
    std::ranges::move(intake::line_up(context, job, game, settings, others).bots, std::back_inserter(all_));
}

std::vector<model::Entrant> Players::keep() {
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
        intake::play_from_copy(all_[index], candidates_[index], intake::working_copies(folder_));
    }
    candidates_.clear();
    return all_;
}

}  // namespace seabattle::tools
