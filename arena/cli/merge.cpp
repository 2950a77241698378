#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/formats/round_robin/merge.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int merge_shards(const Arguments& arguments) {
    if (!arguments.has("out")) {
        arguments.refuse("out", "is needed: the folder for the whole tournament");
    }
    const formats::Merged merged = formats::merge_shards(
        user_store(), {arguments.operands.begin(), arguments.operands.end()}, *read_out_folder(arguments));
    show_standings(arguments, merged.standings);
    if (!merged.missing.empty()) {
        throw std::runtime_error(fmt::format("missing or unfinished shards: {}; merge them into {} too",
                                             fmt::join(merged.missing, ", "),
                                             printable(merged.standings.folder.string())));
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
