#include "arena/formats/round_robin/merge.hpp"

#include <fmt/format.h>

#include "arena/contest/play_out.hpp"
#include "arena/contest/verify_games.hpp"
#include "arena/formats/round_robin/shards.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

void require_same_tournament(const store::Database& one, const store::Database& other) {
    if (const std::optional<std::string> difference = shard_difference(one, other)) {
        throw InputError(fmt::format("{} and {} are not parts of one tournament: {}",
                                     printable(one.folder().string()), printable(other.folder().string()),
                                     *difference));
    }
}

store::Database open_whole(const fs::path& folder, const store::Database& first_part) {
    if (!store::Database::exists(folder)) {
        model::Plan plan = first_part.plan();
        plan.settings.shard.reset();
        plan.complete = false;
        return store::Database::create(folder, plan);
    }
    store::Database whole = store::Database::open_to_write(folder);
    require_same_tournament(whole, first_part);
    if (whole.plan().settings.shard) {
        throw InputError(
            fmt::format("{} is itself a shard; choose another --out", printable(folder.string())));
    }
    return whole;
}

}  // namespace

Merged merge_shards(const store::Submissions& submissions, const std::vector<fs::path>& parts,
                    const fs::path& folder) {
    const store::Database first = store::Database::open_to_read(parts.front());
    const contest::Format& format = contest::format_of(first);
    if (format.stops_early(first.plan())) {
        throw InputError(
            fmt::format("{} stops early, so it has no shards to merge", printable(first.folder().string())));
    }
    if (!format.why_not(contest::Change::shards, first.plan()).empty()) {
        throw InputError(
            fmt::format("{} has no shards to merge: its system is {}, and only a round robin can be sharded",
                        printable(first.folder().string()), format.system()));
    }
    // All are checked before anything is written, and opened one at a time, as there may be thousands.
    int shard_count = 1;
    for (const fs::path& path : parts) {
        const store::Database part = store::Database::open_to_read(path);
        require_same_tournament(first, part);
        contest::require_on_schedule(part);
        shard_count = std::max(shard_count, part.plan().settings.shard.value_or(model::Shard()).count);
    }
    store::Database whole = open_whole(folder, first);
    for (const fs::path& path : parts) {
        const store::Database part = store::Database::open_to_read(path);
        // Two parts may each agree with the first, in which a bot never played, and not with each other.
        require_same_tournament(whole, part);
        merge_into(whole, part);
    }
    std::vector<std::string> missing;
    for (const int index : missing_shards(whole, shard_count)) {
        missing.push_back(fmt::format("{}/{}", index, shard_count));
    }
    model::Plan plan = whole.plan();
    plan.complete = missing.empty();
    whole.save_plan(plan);
    contest::note_stored_bots(submissions, whole);
    return {contest::publish(whole), missing};
}

}  // namespace seabattle::formats
