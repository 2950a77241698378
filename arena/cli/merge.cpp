#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/cli/options.hpp"
#include "arena/cli/playing.hpp"
#include "arena/tournament/shards.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

void require_same_tournament(const store::Database& one, const store::Database& other) {
    if (const std::optional<std::string> difference = tournament::plan_difference(one.plan(), other.plan())) {
        throw InputError(fmt::format("{} and {} are not parts of one tournament: {}",
                                     printable(one.folder().string()), printable(other.folder().string()),
                                     *difference));
    }
}

store::Database open_whole(const fs::path& folder, const store::Database& first_part) {
    if (!store::Database::exists(folder)) {
        store::Plan plan = first_part.plan();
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

int merge_shards(const Arguments& arguments) {
    if (!arguments.has("out")) {
        arguments.refuse("out", "is needed: the folder for the whole tournament");
    }
    const store::Database first = store::Database::open_to_read(arguments.operands.front());
    if (first.plan().settings.comparison || first.plan().settings.curve_precision) {
        throw InputError(
            fmt::format("{} stops early, so it has no shards to merge", printable(first.folder().string())));
    }
    // All are checked before anything is written, and opened one at a time, as there may be thousands.
    int shard_count = 1;
    for (const std::string& folder : arguments.operands) {
        const store::Database part = store::Database::open_to_read(folder);
        require_same_tournament(first, part);
        shard_count = std::max(shard_count, part.plan().settings.shard.value_or(store::Shard()).count);
    }
    store::Database whole = open_whole(*arguments.text("out"), first);
    for (const std::string& folder : arguments.operands) {
        tournament::merge_into(whole, store::Database::open_to_read(folder));
    }
    std::vector<std::string> missing;
    for (const int index : tournament::missing_shards(whole, shard_count)) {
        missing.push_back(fmt::format("{}/{}", index, shard_count));
    }
    store::Plan plan = whole.plan();
    plan.complete = missing.empty();
    whole.save_plan(plan);
    note_stored_bots(whole);
    publish(arguments, whole);
    if (!missing.empty()) {
        throw std::runtime_error(fmt::format("missing or unfinished shards: {}; merge them into {} too",
                                             fmt::join(missing, ", "), printable(whole.folder().string())));
    }
    return exit_done;
}

}  // namespace

Command merge_command() {
    return {"merge",
            "Join the shards of a tournament",
            {"DIR...", "The shards' results folders", 1, many},
            options({{"out", "DIR",
                      "The folder for the whole tournament; merging into it again adds what is new"}},
                    {"json"}),
            merge_shards};
}

}  // namespace seabattle::cli
