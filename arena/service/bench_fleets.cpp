#include "arena/service/bench_fleets.hpp"

#include <fmt/format.h>

#include <sstream>

#include "arena/support/hash.hpp"
#include "arena/support/reply.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/perimeter.hpp"
#include "protocol/reason.hpp"
#include "protocol/text.hpp"

namespace seabattle::service {
namespace {

constexpr int fleets_format = 1;

std::vector<Fleet> read_fleets(const std::string& file, const Rules& rules) {
    constexpr std::size_t most_bytes = 64 << 20;
    const std::string source = printable(file);
    std::istringstream lines(text_of_file(read_file(file, most_bytes), source));
    std::vector<Fleet> fleets;
    Reply reply;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::string where = fmt::format("{}: line {}", source, ++number);
        if (trimmed(line).empty() || trimmed(line).starts_with("//")) {
            continue;
        }
        try {
            const Json json = parse_json(line, source, number);
            Fields::check_format(json, where, fleets_format);
            reply.parse(json_text(json));
            fleets.push_back(accept_fleet(rules, reply.cell_lists("ships"), {}));
        } catch (const Foul& foul) {
            throw InputError(fmt::format("{}: {}", where,
                                         foul.reason() == Reason::bad_fleet
                                             ? foul.what()
                                             : R"(must be {"ships": [[[x, y], ...], ...]})"));
        }
    }
    if (fleets.empty()) {
        throw InputError(source + R"(: holds no fleets; write one {"ships": [[[x, y], ...], ...]} a line)");
    }
    return fleets;
}

}  // namespace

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
        return drawn([&sampler](Random& random) { return sampler.uniform(random); });
    }
    if (style == "sequential") {
        return drawn([&sampler](Random& random) { return sampler.sequential(random); });
    }
    if (style == "perimeter") {
        return drawn([&sampler](Random& random) { return perimeter_fleet(sampler, random); });
    }
    if (std::error_code ignored; given != "-" && !fs::exists(given, ignored)) {
        throw InputError(
            fmt::format("--fleets must be uniform, sequential, perimeter or a file, not \"{}\"{}",
                        printable(given, 80), did_you_mean(given, {"uniform", "sequential", "perimeter"})));
    }
    const auto fleets = std::make_shared<const std::vector<Fleet>>(read_fleets(given, rules));
    return {[fleets](std::int64_t number) { return (*fleets)[number % std::ssize(*fleets)]; },
            std::ssize(*fleets)};
}

}  // namespace seabattle::service
