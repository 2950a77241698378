#include "arena/site/terms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/formats/ladder/closing.hpp"
#include "arena/intake/context.hpp"
#include "arena/store/database.hpp"
#include "arena/support/described.hpp"
#include "arena/support/times.hpp"
#include "protocol/text.hpp"

namespace seabattle::site {

// The fields that are stored as they are.
BOOST_DESCRIBE_STRUCT(Terms, (), (urls, max_upload_mb, uploads_per_hour, quota_mb, practice_per_hour))

namespace {

using TimesByName = std::map<std::string, std::time_t>;

std::time_t stored_time(const Json& json) {
    const std::optional<std::time_t> moment = parse_time(json);
    return moment ? *moment
                  : throw InputError(fmt::format("{} is damaged: a time cannot be read", Terms::file));
}

TimesByName stored_times(const Json& json) {
    TimesByName times;
    for (const auto& [name, moment] : json.get_ref<const Json::object_t&>()) {
        times[name] = stored_time(moment);
    }
    return times;
}

Json times_json(const TimesByName& times) {
    Json json = Json::object();
    for (const auto& [name, moment] : times) {
        json[name] = utc_text(moment);
    }
    return json;
}

}  // namespace

Terms Terms::from_json(const Json& json) {
    Terms terms{.deadline = json.at("deadline").is_null() ? Deadline() : stored_time(json.at("deadline")),
                .extensions = stored_times(json.at("extensions")),
                .refused_late = stored_times(json.at("refused_late"))};
    read_described(json, terms, MissingField::keeps_its_default);
    if (std::min({terms.max_upload_mb, terms.uploads_per_hour, terms.quota_mb, terms.practice_per_hour + 1}) <
        1) {
        throw InputError(fmt::format("{} is damaged: a limit is below 1", file));
    }
    return terms;
}

Json Terms::to_json() const {
    Json json = described_json(*this);
    json.update({{"deadline", time_json(deadline)},
                 {"extensions", times_json(extensions)},
                 {"refused_late", times_json(refused_late)}});
    return json;
}

Deadline Terms::deadline_of(const std::vector<std::string>& names) const {
    Deadline latest = deadline;
    for (const std::string& name : names) {
        latest = deadline && extensions.contains(name) ? std::max(*latest, extensions.at(name)) : latest;
    }
    return latest;
}

bool Terms::has_every_deadline_passed() const {
    return has_passed(deadline) &&
           std::ranges::all_of(extensions, [](const auto& own) { return has_passed(own.second); });
}

bool has_passed(Deadline deadline) {
    return deadline && std::time(nullptr) >= *deadline;
}

Json time_json(Deadline moment) {
    return moment ? Json(utc_text(*moment)) : Json();
}

Deadline read_deadline(const std::string& text) {
    const Deadline deadline = parse_time(text);
    if (!deadline && lower_case(text) != "none") {
        throw intake::BadField(
            "deadline", fmt::format("must be a date and time such as 2027-01-31T18:00, or none, not \"{}\"",
                                    printable(text, 40)));
    }
    return deadline;
}

bool set_deadline(const fs::path& ladder, const std::vector<std::string>& names, Deadline deadline) {
    bool gives_time = false;
    TermsFile(ladder).change([&](Terms& terms) {
        const auto is_later_than = [&](Deadline before) {
            return deadline > before && !has_passed(deadline);
        };
        for (const std::string& name : names) {
            gives_time = gives_time || (terms.deadline && is_later_than(terms.deadline_of({name})));
            terms.extensions.erase(name);
            if (deadline) {
                terms.extensions[name] = *deadline;
            }
        }
        if (names.empty()) {
            gives_time = deadline ? is_later_than(terms.deadline) : has_passed(terms.deadline);
            terms.deadline = deadline;
            if (gives_time && deadline) {
                terms.refused_late.clear();
            }
        }
    });
    bool has_reopened = false;
    if (gives_time) {
        store::Database::open_to_steer(ladder).change_plan(
            [&](model::Plan& plan) { has_reopened = formats::reopen_ladder(plan); });
    }
    return has_reopened;
}

bool set_extensions(const fs::path& ladder, const store::Submissions& submissions,
                    const std::vector<std::string>& names, Deadline deadline) {
    const bool has_reopened = set_deadline(ladder, names, deadline);
    TermsFile(ladder).change([&](Terms& terms) {
        std::erase_if(terms.extensions, [&](const auto& extension) {
            const std::string now = submissions.names_of(extension.first).front();
            return now != extension.first && std::ranges::count(names, now) > 0;
        });
    });
    return has_reopened;
}

bool lift_passed_deadline(const fs::path& ladder) {
    const TermsFile file(ladder);
    const bool is_due = file.read()->has_every_deadline_passed();
    if (is_due) {
        file.change([](Terms& terms) { terms.deadline.reset(); });
    }
    return is_due;
}

}  // namespace seabattle::site
