#include "arena/formats/compare/presentation.hpp"

#include <fmt/format.h>

#include "arena/formats/compare/verdict.hpp"
#include "arena/report/findings.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {

std::string ComparePresentation::progress(const report::Results& /*results*/, const std::string& played,
                                          const std::string& scheduled) const {
    return fmt::format("Not finished: {} of at most {}", played, scheduled);
}

std::string ComparePresentation::headline(const report::Results& results) const {
    return comparison_sentence(result_, results.plan.bots[0].name, results.plan.bots[1].name);
}

std::string ComparePresentation::evidence() const {
    return comparison_status(result_);
}

Json ComparePresentation::json(const report::Results& results) const {
    Json json = comparison_json(result_);
    json["complete"] = results.plan.complete;
    json["seed"] = or_null(report::published_seed(results.plan));
    for (const int bot : {0, 1}) {
        json["forfeits"][results.plan.bots[bot].name] = result_.forfeits[bot];
    }
    return json;
}

report::Ending ComparePresentation::ending(const report::Results& results, const fs::path& folder,
                                           bool was_interrupted) const {
    report::Ending ending = RatedPresentation::ending(results, folder, was_interrupted);
    const std::optional<std::int64_t> allowed = result_.settings.max_forfeits;
    for (const int bot : {0, 1}) {
        if (result_.forfeits[bot] > 0 && !was_interrupted) {
            ending.notes.push_back(fmt::format(
                "{}: {} forfeited {} of {}{}", result_.forfeits_too_often(bot) ? "failed" : "warning",
                printable(results.plan.bots[bot].name), with_commas(result_.forfeits[bot]),
                counted(result_.games, "game"),
                allowed ? fmt::format(", and --max-forfeits is {}", *allowed)
                        : "; --max-forfeits N makes that a failure"));
        }
    }
    ending.is_success = !result_.forfeits_too_often(0) && !result_.forfeits_too_often(1) &&
                        (!result_.settings.require || result_.verdict == Verdict::h1);
    return ending;
}

}  // namespace seabattle::formats
