// Puts the files of web/ and a tournament's data together into one page, with as many games as fit.
#include <algorithm>
#include <set>

#include "arena/report/escape.hpp"
#include "arena/report/markup.hpp"
#include "arena/report/page_data.hpp"
#include "arena/report/report.hpp"
#include "arena/report/state.hpp"
#include "arena/report/web_files.hpp"
#include "arena/support/times.hpp"
#include "protocol/json.hpp"
#include "protocol/random.hpp"

namespace seabattle::report {

namespace {

constexpr std::size_t most_page_bytes = 4'000'000;

void fill_slot(std::string& page, std::string_view slot, std::string_view content) {
    page.replace(page.find(slot), slot.size(), content);
}

/// The last match, for the projector. Then by lot, so that all the pairings and rounds get their share, but
/// those that count before the others.
std::vector<std::int64_t> in_order_of_taking(const model::Plan& plan, std::vector<std::int64_t> ids) {
    const std::int64_t last = ids.empty() ? 0 : ids.back();
    std::ranges::sort(ids, {}, [&](std::int64_t id) {
        return std::tuple(id != last, !plan.counts(id), Random(static_cast<std::uint64_t>(id)).next());
    });
    return ids;
}

/// The items of a JSON list, in so many bytes at most.
std::string replays_text(const Results& results, const StoredMatches& matches, std::size_t bytes) {
    std::string text;
    std::set<std::int64_t> taken;
    const auto take = [&](const model::MatchRecord& match, std::int64_t id) {
        if (!taken.insert(id).second) {
            return true;
        }
        const std::string item =
            (text.empty() ? "" : ",") + json_for_script(json_text(replay_data(results, match, id)));
        const bool fits = text.size() + item.size() <= bytes;
        text += fits ? item : "";
        return fits;
    };
    for (const stats::SampledGame& sampled : results.summary.sample) {
        if (!take(matches.of_game(sampled.id), sampled.id)) {
            return text;
        }
    }
    // There may be thousands of shards, and it is the page of their merger that is read.
    if (results.plan.settings.shard.value_or(model::Shard()).count > 1) {
        return text;
    }
    for (const std::int64_t id : in_order_of_taking(results.plan, matches.ids)) {
        const model::MatchRecord match = matches.with_id(id);
        for (std::int64_t game = 0; game < std::ssize(match.games); ++game) {
            if (!take(match, match.first_game + game)) {
                return text;
            }
        }
    }
    return text;
}

}  // namespace

std::string report_html(const Results& results, const StoredMatches& matches) {
    std::string page(web_file("page.html"));
    fill_slot(page, "/* style */", web_file("report.css"));
    fill_slot(page, "/* script */", web_file("report.js"));
    const std::string contest = contest_html(results, Audience::organiser);
    Json report = report_data(results);
    // Any other state holds until somebody acts, and so needs no date.
    report["writtenAt"] = state_of(results) == State::playing ? Json(utc_text(std::time(nullptr))) : Json();
    std::string data = json_for_script(json_text(report));
    data.replace(0, 1, "],");
    const std::string opening = R"({"replays":[)";
    const std::size_t used = page.size() + contest.size() + opening.size() + data.size();
    // Last, and from the bottom up, so that no name is ever searched for a slot.
    fill_slot(
        page, "\"data slot\"",
        opening + replays_text(results, matches, most_page_bytes - std::min(used, most_page_bytes)) + data);
    fill_slot(page, "<!-- contest -->", contest);
    return page;
}

}  // namespace seabattle::report
