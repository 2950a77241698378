#include "arena/contest/seeding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "arena/intake/relocation.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {
namespace {

/// The very version that played, under the new tournament's limits.
intake::Candidate candidate_again(const intake::Context& context, const fs::path& folder,
                                  model::Entrant bot) {
    if (bot.origin == model::Origin::level) {
        return intake::find_bot(bot.launch.command.back(), "/", context.submissions);
    }
    const bool is_submitted = bot.origin == model::Origin::submitted;
    const bool is_in_store = fs::path(bot.launch.folder).filename() == bot.hash;
    if (!is_in_store || file_stamp(context.submissions.folder(bot.hash))) {
        intake::follow_store(context.submissions, bot);
        intake::follow_project(folder, bot);
    }
    return {.names = {bot.bare_name(), bot.name_with_version()},
            .origin = bot.origin,
            .manifest = {.run = bot.launch.command, .env = bot.launch.env},
            .folder = bot.launch.folder,
            .owns_folder = bot.launch.owns_folder,
            .readable = bot.launch.readable,
            .version = is_submitted ? bot.version : std::nullopt,
            .hash = is_in_store ? bot.hash : ""};
}

/// Its place in the ranking: that of the same version if there is one, or else the best of its name.
std::size_t place_of(const intake::Candidate& candidate, const std::vector<model::Entrant>& ranked) {
    for (const std::string& name : std::views::reverse(candidate.names)) {
        const auto found = std::ranges::find_if(ranked, [&](const model::Entrant& bot) {
            return bot.name_with_version() == name || bot.bare_name() == name;
        });
        if (found != ranked.end()) {
            return found - ranked.begin();
        }
    }
    return ranked.size();
}

}  // namespace

void seed_entries(const intake::Context& context, RunRequest& request) {
    const report::Results earlier = sum_up(store::Database::open_to_read(*request.seeding));
    const std::string source = printable(request.seeding->string());
    if (!earlier.plan.complete) {
        context.listener.note(
            fmt::format("warning: {} is not complete, and seeds the bots as it stands", source));
    }
    std::vector<model::Entrant> ranked;
    std::vector<model::Entrant> withdrawn;
    ranked.reserve(earlier.summary.ratings.ranked.size());
    for (const stats::Rating& rating : earlier.summary.ratings.ranked) {
        ranked.push_back(earlier.plan.bots[rating.bot]);
    }
    std::ranges::copy_if(earlier.plan.bots, std::back_inserter(withdrawn), &model::Entrant::withdrawn);
    const auto is_unranked = [&](const intake::Candidate& candidate) {
        return place_of(candidate, ranked) == ranked.size();
    };

    std::vector<intake::Candidate>& candidates = request.entries.candidates;
    if (request.enters_submitted) {
        const auto named = std::ssize(candidates);
        intake::add_submitted(candidates, context.submissions);
        const auto was_withdrawn = [&](const intake::Candidate& candidate) {
            return is_unranked(candidate) && place_of(candidate, withdrawn) < withdrawn.size();
        };
        candidates.erase(std::remove_if(candidates.begin() + named, candidates.end(), was_withdrawn),
                         candidates.end());
    } else if (candidates.empty()) {
        for (const model::Entrant& bot : ranked) {
            if (!bot.absent && bot.origin != model::Origin::person) {
                candidates.push_back(candidate_again(context, *request.seeding, bot));
            }
        }
    }
    std::ranges::stable_sort(candidates, {},
                             [&](const intake::Candidate& candidate) { return place_of(candidate, ranked); });
    candidates.resize(std::min(candidates.size(), request.top.value_or(SIZE_MAX)));
    for (const intake::Candidate& candidate : candidates) {
        if (is_unranked(candidate)) {
            context.listener.note(
                fmt::format("note: {} has no rank in {}, and is seeded after those that have",
                            printable(candidate.names.front()), source));
        }
    }
}

}  // namespace seabattle::contest
