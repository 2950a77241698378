#include "arena/formats/grades/students.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "arena/formats/grades/fill.hpp"
#include "arena/formats/grades/grading.hpp"
#include "arena/roster/doubts.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

bool is_graded(const Student& student) {
    return student.bot || !student.excluded.empty();
}

/// What a bot of the plan is called in the store now.
std::pair<std::string, int> stored_as(const store::BotIndex& index, const model::Entrant& bot) {
    const store::Submission* moved = index.moved_version(bot.name_with_version(), bot.hash);
    return moved == nullptr ? std::pair(bot.bare_name(), bot.version.value_or(0))
                            : std::pair(moved->name, moved->version);
}

std::span<const model::Entrant> graded_bots(const model::Plan& plan) {
    return std::span(plan.bots).first(graded_count(plan));
}

/// The store's, with an entry for every graded name. One that it lacks is as the folder remembers it.
store::BotIndex index_for(const store::Submissions& submissions, const model::Plan& plan,
                          const GradesState& state) {
    store::BotIndex index = *submissions.index();
    index.complete_roster();
    std::vector<std::string> names;
    std::ranges::transform(graded_bots(plan), std::back_inserter(names),
                           [&](const model::Entrant& bot) { return stored_as(index, bot).first; });
    std::ranges::transform(plan.excluded, std::back_inserter(names), &model::ExcludedBot::name);
    for (const std::string& name : names) {
        if (index.roster.find(name) == nullptr) {
            const auto known = std::ranges::find(state.students, name, &Student::name);
            index.roster.entries.push_back(
                {name, known == state.students.end() ? std::vector<store::Person>{{name}} : known->people});
        }
    }
    return index;
}

std::map<std::string, Student> students_in(store::BotIndex& index, const model::Plan& plan,
                                           bool is_whole_class) {
    std::map<std::string, Student> students;
    for (const store::RosterEntry& entry : index.roster.entries) {
        students[entry.name] = {entry.name, entry.people};
    }
    for (int number = 0; const model::Entrant& bot : graded_bots(plan)) {
        const auto [name, version] = stored_as(index, bot);
        Student& student = students.at(index.roster.find(name)->name);
        const std::span<const store::Submission> versions = index.versions_of(student.name);
        const int current = versions.empty() ? 0 : store::current_among(versions).version;
        const int other = student.bot ? stored_as(index, plan.bots[*student.bot]).second : -1;
        if (other != current && (version == current || version > other)) {
            student.bot = number;
        }
        ++number;
    }
    for (const model::ExcludedBot& bot : plan.excluded) {
        Student& student = students.at(index.roster.find(bot.name)->name);
        student.excluded = student.bot ? "" : bot.name;
    }
    for (auto& [name, student] : students) {
        if (!is_graded(student)) {
            student.gets_zero = is_whole_class && index.versions_of(name).empty();
            student.missing = !student.gets_zero ? "it was not graded"
                              : std::ranges::count(index.refusals, name, &store::Refusal::name) > 0
                                  ? "its hand-in was refused"
                                  : "nothing was handed in";
            if (const std::string doubt = roster::doubt_about(index, name);
                student.gets_zero && !doubt.empty()) {
                student.gets_zero = false;
                student.missing = doubt;
            }
        }
    }
    return students;
}

bool may_be_same(const store::Person& one, const store::Person& stray) {
    const roster::NameKey name(one.name);
    const roster::NameKey stray_name(stray.name);
    const bool is_only_a_name =
        !stray.is_listed && stray.ids.empty() && stray.email.empty() && stray.tickets.empty();
    const roster::Evidence evidence = roster::compare_people(one, stray, true);
    return evidence == roster::Evidence::same ||
           (evidence == roster::Evidence::none &&
            (is_only_a_name || name.is_empty() || stray_name.is_empty() || name.resembles(stray_name)));
}

/// A graded bot that has no row may belong to somebody who seems to have handed in nothing.
void doubt_zeros(std::map<std::string, Student>& students, const Student& stray) {
    for (auto& [name, student] : students) {
        if (student.gets_zero &&
            std::ranges::find_first_of(student.people, stray.people, may_be_same) != student.people.end()) {
            student.gets_zero = false;
            student.missing = fmt::format(
                "{0} may be theirs. If so: seabattle roster join {1} {0}. If not: seabattle roster add {0} "
                "--id ID",
                stray.name, name);
        }
    }
}

void note_names(intake::Listener& listener, const std::string& what, const std::vector<std::string>& names) {
    if (!names.empty()) {
        listener.note(printable(fmt::format("{}: {}", what, fmt::join(names, ", ")), 2'000));
    }
}

void check_rows(intake::Listener& listener, const roster::ClassList& list,
                const roster::Identities& identities, std::map<std::string, Student>& students) {
    for (const std::string& line : identities.warnings) {
        listener.note("warning: " + line);
    }
    std::set<std::string> listed;
    for (const roster::Identity& identity : identities.of_claims) {
        listed.insert(identity.name);
        if (!identity.problem.empty()) {
            listener.note("warning: a row keeps its cell as it is: " + identity.problem);
        }
    }
    std::vector<std::string> strays;
    bool has_any = false;
    for (const auto& [name, student] : students) {
        has_any = has_any || (is_graded(student) && listed.contains(name));
        if (is_graded(student) && !listed.contains(name)) {
            strays.push_back(name);
            doubt_zeros(students, student);
        }
    }
    if (!has_any) {
        throw InputError(
            printable(fmt::format("no row of {} is about anybody who is graded, such as {}. Give this "
                                  "class's sheet, or say who is who with `seabattle roster`",
                                  list.sheet.source, strays.front())));
    }
    note_names(listener, fmt::format("warning: these are graded, and have no row in {}", list.sheet.source),
               strays);
}

}  // namespace

void find_students(const intake::Context& context, const model::Plan& plan,
                   const std::optional<FillRequest>& fill, GradesState& state) {
    store::BotIndex index = index_for(context.submissions, plan, state);
    const roster::Identities identities =
        fill ? roster::enter_class_list(index, fill->list) : roster::Identities();
    std::map<std::string, Student> students = students_in(index, plan, state.is_whole_class);
    if (fill) {
        check_rows(context.listener, fill->list, identities, students);
        state.sheet = sheet_to_fill(fill->list, fill->column, identities.of_claims);
    }
    std::vector<std::string> zeros;
    std::vector<std::string> outdated;
    state.students.clear();
    for (const auto& [name, student] : students) {
        if (is_graded(student) || state.is_whole_class) {
            state.students.push_back(student);
        }
        if (student.gets_zero && !state.points.empty()) {
            zeros.push_back(name);
        }
        const std::span<const store::Submission> versions = index.versions_of(name);
        if (state.is_whole_class && !versions.empty() && !plan.rounds.empty() &&
            (!student.bot || plan.bots[*student.bot].hash != store::current_among(versions).hash)) {
            outdated.push_back(name);
        }
    }
    note_names(context.listener, "note: these get 0 points, as they have no bot", zeros);
    note_names(context.listener,
               "warning: the version of these that plays now is not the one that was graded", outdated);
}

}  // namespace seabattle::formats
