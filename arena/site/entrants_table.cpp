#include "arena/site/entrants_table.hpp"

#include <fmt/format.h>

#include <cmath>
#include "arena/formats/ladder/options.hpp"
#include "arena/intake/twins.hpp"
#include "arena/report/page_data.hpp"
#include "arena/report/sheet.hpp"
#include "arena/roster/people.hpp"

namespace seabattle::site {
namespace {

/// All that is known of one entrant.
struct EntrantFacts {
    store::RosterEntry entry;
    int uploads = 0;
    Deadline extension;
    std::optional<Upload> last_upload;
    Deadline late;  ///< When they last uploaded, or were refused, after the common deadline.
    std::string problem;
    std::optional<int> bot;  ///< On the ladder, and not retired.
    std::vector<store::Submission> versions;
};

std::map<std::string, EntrantFacts> facts_of_entrants(const LadderVisit& visit, const Terms& terms) {
    const model::Plan& plan = visit.now.results.plan;
    const store::Submissions& submissions = visit.site.context.submissions;
    std::map<std::string, EntrantFacts> all;
    const std::shared_ptr<const store::BotIndex> index = submissions.index();
    std::map<std::string, std::string> current_names;
    for (const store::RosterEntry& entry : index->roster.entries) {
        all[entry.name].entry = entry;
        for (const std::string& former : entry.former_names) {
            current_names[former] = entry.name;
        }
    }
    const auto of_link = [&](const std::string& name) -> EntrantFacts& {
        return all[current_names.contains(name) ? current_names.at(name) : name];
    };
    std::ranges::for_each(visit.site.invites.read()->names(), of_link);
    std::ranges::for_each(plan.barred, of_link);
    for (store::Submission& bot : submissions.all()) {
        all[bot.name].versions.push_back(std::move(bot));
    }
    for (const model::ExcludedBot& bot : plan.excluded) {
        if (bot.submitted) {
            all[bot.name].problem = bot.cause;
        }
    }
    for (const store::Refusal& refusal : submissions.refusals()) {
        if (refusal.is_last && !refusal.problems.empty()) {
            all[refusal.name].problem = refusal.problems.front();
        }
    }
    visit.site.uploads.for_each([&](const Upload& upload) {
        if (EntrantFacts& facts = of_link(upload.name); facts.uploads++ == 0) {
            facts.last_upload = upload;
            facts.late = terms.deadline && upload.received >= *terms.deadline ? upload.received : Deadline();
        }
    });
    for (const auto& [name, moment] : terms.refused_late) {
        of_link(name).late = std::max<Deadline>(of_link(name).late, moment);
    }
    for (const auto& [name, moment] : terms.extensions) {
        of_link(name).extension = std::max<Deadline>(of_link(name).extension, moment);
    }
    for (int bot = 0; bot < std::ssize(plan.bots); ++bot) {
        if (plan.bots[bot].origin == model::Origin::submitted && !plan.bots[bot].retired) {
            all[plan.bots[bot].bare_name()].bot = bot;
        }
    }
    return all;
}

std::string status_of(const model::Plan& plan, const std::string& name, const EntrantFacts& facts) {
    if (plan.keeps_out(name)) {
        return "withdrawn";
    }
    if (facts.bot) {
        return plan.bots[*facts.bot].absent ? "removed" : "playing";
    }
    if (facts.last_upload && !facts.last_upload->is_settled()) {
        return "being checked";
    }
    if (!facts.problem.empty() || (facts.last_upload && facts.last_upload->state == UploadState::rejected)) {
        return "rejected";
    }
    if (!facts.versions.empty()) {
        return plan.closed_at_match ? "late" : "entering";
    }
    return facts.late ? "late" : facts.last_upload ? "removed" : "never handed in";
}

report::TableCell cell_of(const Json& value) {
    report::TableCell cell(value.is_null()     ? ""
                           : value.is_string() ? printable(value.get<std::string>(), 300)
                                               : json_text(value));
    cell.value = value;
    return cell;
}

report::Table entrants_table(const LadderVisit& visit) {
    using report::Role;
    const report::Results& results = visit.now.results;
    const store::Submissions& submissions = visit.site.context.submissions;
    const std::shared_ptr<const Terms> terms = visit.site.terms.read();
    const intake::Twins twins(submissions);
    report::Table table{"entrants",
                        "Entrants",
                        {{"name", "Entrant", Role::bot},
                         {"status", "Status", Role::text},
                         {"version", "Version"},
                         {"rank", "Rank"},
                         {"games", "Games"},
                         {"uploads", "Uploads"},
                         {"last_upload", "Last upload", Role::text},
                         {"extension", "Extension", Role::text},
                         {"late", "Late", Role::text},
                         {"stored_mb", "Stored MB"},
                         {"same_as", "Same content as", Role::text},
                         {"problem", "Why the last was rejected", Role::text}}};
    const bool has_nicknames = !visit.now.nicknames.empty();
    if (has_nicknames) {
        table.columns.insert(table.columns.begin() + 1,
                             {{"nickname", "Nickname", Role::text}, {"full_name", "Name", Role::text}});
    }
    for (const auto& [name, facts] : facts_of_entrants(visit, *terms)) {
        const std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
        const auto rating = std::ranges::find(ranked, facts.bot.value_or(model::nobody), &stats::Rating::bot);
        const std::int64_t games = facts.bot ? results.summary.bots[*facts.bot].games() : 0;
        Json values = Json::array(
            {name, status_of(results.plan, name, facts),
             facts.bot ? or_null(results.plan.bots[*facts.bot].version) : Json(),
             rating == ranked.end() || games == 0 ? Json() : Json(rating->rank), games, facts.uploads,
             time_json(facts.last_upload ? facts.last_upload->received : Deadline()),
             time_json(facts.extension), time_json(facts.late),
             std::round(10.0 * submissions.bytes_of(name) / (1 << 20)) / 10,
             text_or_null(twins.of(facts.versions)), text_or_null(printable(facts.problem))});
        if (has_nicknames) {
            values.insert(values.begin() + 1,
                          {text_or_null(facts.entry.nickname),
                           text_or_null(roster::of_each(facts.entry.people, roster::name_of))});
        }
        table.rows.push_back({name});
        std::ranges::transform(values, std::back_inserter(table.rows.back().cells), cell_of);
    }
    return table;
}

}  // namespace

Response list_entrants(const LadderVisit& visit, const std::string& file) {
    visit.visitor.require_organiser();
    const report::Table table = entrants_table(visit);
    if (file.ends_with(".csv")) {
        return attachment(file, "text/csv; charset=utf-8", report::sheet_csv(table));
    }
    if (file.ends_with(".xlsx")) {
        return attachment(file, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                          report::sheet_workbook(table));
    }
    const model::Plan& plan = visit.now.results.plan;
    Json levels = Json::array();
    for (const bots::Level& level : bots::levels) {
        if (std::ranges::count(plan.bots, level.name, &model::Entrant::name) == 0) {
            levels.push_back(level.name);
        }
    }
    return tagged(json_response({{"entrants", report::table_json(table)},
                                 {"closed", plan.closed_at_match.has_value()},
                                 {"precision", formats::precision_of(plan.settings)},
                                 {"games", plan.settings.games},
                                 {"levels_to_add", levels},
                                 {"table", report::table_data(table)}}));
}

}  // namespace seabattle::site
