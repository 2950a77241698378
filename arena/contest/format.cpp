#include "arena/contest/format.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/stored_rounds.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::contest {

std::unique_ptr<matches::Schedule> Format::schedule(const model::Plan& plan) const {
    return std::make_unique<StoredRounds>(plan);
}

const Format* format_named(std::string_view name) {
    const auto found = std::ranges::find(all_formats(), name, &Format::name);
    return found == all_formats().end() ? nullptr : *found;
}

const Format& format_of(const store::Database& database) {
    const std::string source = printable((database.folder() / "tournament.db").string());
    const std::string& name = database.plan().settings.format;
    const Format* format = format_named(name);
    if (format == nullptr) {
        throw InputError(
            fmt::format("{} holds a contest of the kind \"{}\", which this version of seabattle does not "
                        "know; use a newer version",
                        source, printable(name, 40)));
    }
    try {
        if (format->is_coherent(database.plan())) {
            return *format;
        }
    } catch (const Json::exception& error) {
        throw InputError(source +
                         " is damaged: its settings cannot be read: " + printable(error.what(), 120));
    }
    throw InputError(source + " is damaged: its settings contradict each other");
}

}  // namespace seabattle::contest
