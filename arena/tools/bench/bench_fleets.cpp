#include "arena/tools/bench/bench_fleets.hpp"

#include <fmt/format.h>

#include <sstream>

#include "arena/intake/languages.hpp"
#include "arena/support/hash.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/reply.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/perimeter.hpp"
#include "protocol/reason.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

constexpr int fleets_format = 1;

/// A bot's reply to `place`, a fleet of an exported game, or just its list of ships.
Fleet fleet_from(const Json& json, const Rules& rules, const std::string& where) {
    if (json.is_object()) {
        Fields::check_format(json, where, fleets_format);
    }
    Json ships = json.is_object() ? json.value("ships", Json()) : json;
    for (Json& ship : ships) {
        ship = ship.is_object() ? ship.value("cells", Json()) : ship;
    }
    try {
        Reply reply;
        reply.parse(json_text(Json{{"ships", ships}}));
        return accept_fleet(rules, reply.cell_lists("ships"), {});
    } catch (const Foul& foul) {
        throw InputError(
            fmt::format("{}: {}", where,
                        foul.reason() == Reason::bad_fleet
                            ? foul.what()
                            : R"(must be {"ships": [[[x, y], ...], ...]}, or a line of `export`)"));
    }
}

void add_fleets(std::vector<Fleet>& fleets, const Json& json, const Rules& rules, const std::string& where) {
    if (!json.is_object() || !json.contains("fleets") || json.contains("ships")) {
        fleets.push_back(fleet_from(json, rules, where));
        return;
    }
    for (const Json& fleet : json["fleets"]) {
        // A bot may have forfeited before it placed.
        if (!fleet.is_null()) {
            fleets.push_back(fleet_from(fleet, rules, where));
        }
    }
}

std::vector<Fleet> read_fleets(const std::string& file, const Rules& rules) {
    constexpr std::size_t most_bytes = 64 << 20;
    const std::string source = printable(file);
    const std::string text = text_of_file(read_file(file, most_bytes), source);
    std::istringstream lines(text);
    std::vector<Fleet> fleets;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (trimmed(line).empty() || trimmed(line).starts_with("//")) {
            continue;
        }
        if (fleets.empty() && trimmed(line).starts_with('[')) {
            int item = 0;
            for (const Json& json : parse_json(text, source)) {
                add_fleets(fleets, json, rules, fmt::format("{}: item {}", source, ++item));
            }
            break;
        }
        add_fleets(fleets, parse_json(line, source, number), rules,
                   fmt::format("{}: line {}", source, number));
    }
    if (fleets.empty()) {
        throw InputError(source + R"(: holds no fleets; write one {"ships": [[[x, y], ...], ...]} a line)");
    }
    return fleets;
}

}  // namespace

bool names_fleets(const std::string& given) {
    if (std::error_code ignored; fs::is_regular_file(given, ignored) || fs::is_other(given, ignored)) {
        return !fs::is_regular_file(given, ignored) || !intake::is_program_like(given);
    }
    return given == "-" || has_pattern(given, R"((?i)\A(?:uniform|sequential|perimeter)\z)");
}

BenchFleets bench_fleets(const std::string& given, const FleetSampler& sampler, const std::string& seed) {
    const Rules& rules = sampler.berths().rules();
    const auto drawn = [&](auto draw) {
        return BenchFleets{[draw, seed](std::int64_t number) {
            Random random(keyed_hash(seed, fmt::format("fleet {}", number)));
            return draw(random);
        }};
    };
    const std::string style = lower_case(given);
    if (style == "uniform") {
        BenchFleets fleets = drawn([&sampler](Random& random) { return sampler.uniform(random); });
        fleets.are_uniform = sampler.is_uniform();
        return fleets;
    }
    if (style == "sequential") {
        return drawn([&sampler](Random& random) { return sampler.sequential(random); });
    }
    if (style == "perimeter") {
        return drawn([&sampler](Random& random) { return perimeter_fleet(sampler, random); });
    }
    const auto fleets = std::make_shared<const std::vector<Fleet>>(read_fleets(given, rules));
    return {[fleets](std::int64_t number) { return (*fleets)[number % std::ssize(*fleets)]; },
            std::ssize(*fleets)};
}

}  // namespace seabattle::tools
