#include "arena/intake/line_up.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/build.hpp"
#include "arena/intake/fault_finding.hpp"
#include "arena/intake/names.hpp"
#include "arena/intake/working_copy.hpp"
#include "arena/matches/startup_check.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

model::Problem explain(const host::Job& job, const model::Entrant& bot, const matches::Absence& absence) {
    if (absence.reason == Reason::timeout) {
        return {absence.cause, "That is the start-up limit, --startup-ms"};
    }
    const bool ended = absence.reason == Reason::crash || absence.reason == Reason::memory;
    return ended ? with_cause(
                       job,
                       absence.cause + place_text(fault_in(bot.launch, absence.stderr_ending, Stage::start)),
                       {{bot.launch, job.hidden},
                        Stage::start,
                        absence.stderr_ending,
                        absence.reason == Reason::memory})
                 : model::Problem{absence.cause};
}

/// The bot of that name with that version, or else with its latest.
std::optional<int> version_named(const std::vector<model::Entrant>& bots, const std::string& given) {
    const auto [name, version] = split_version(composed(given));
    std::optional<int> found;
    for (int index = 0; index < std::ssize(bots); ++index) {
        const model::Entrant& bot = bots[index];
        if (bot.version && composed(bot.bare_name()) == name &&
            (version ? bot.version == version
                     : !bot.retired && (!found || bot.version > bots[*found].version))) {
            found = index;
        }
    }
    return found;
}

}  // namespace

void add_unless_present(std::vector<Candidate>& candidates, Candidate candidate) {
    if (std::ranges::none_of(candidates,
                             [&](const Candidate& other) { return other.is_same_bot(candidate); })) {
        candidates.push_back(std::move(candidate));
    }
}

void add_submitted(std::vector<Candidate>& candidates, const store::Submissions& submissions) {
    for (const store::Submission& submission : submissions.current()) {
        add_unless_present(candidates, submitted_candidate(submissions, submission));
    }
}

model::Entrant admit(const Context& context, const host::Job& job, const Candidate& candidate,
                     const std::string& name, const model::Settings& settings) {
    Admission admission = admit(job, context.submissions, candidate, name, settings);
    if (candidate.origin == model::Origin::submitted) {
        const std::shared_ptr<const store::BotIndex> index = context.submissions.index();
        const store::RosterEntry* entry = index->roster.find(candidate.names.front());
        admission.bot.nickname = entry == nullptr ? "" : entry->nickname;
    }
    if (admission.decided) {
        context.listener.note(printable(
            fmt::format("note: {} is taken as {}", name, store::manifest_text(*admission.decided))));
    }
    return admission.bot;
}

std::optional<std::string> absence_of(const host::Job& job, const games::Game& game,
                                      const model::Settings& settings, const model::Entrant& bot) {
    const std::optional<matches::Absence> absence =
        matches::startup_check(job, game, settings, {&bot, 1}, 1).front();
    return absence ? std::optional(printable(explain(job, bot, *absence).with_advice())) : std::nullopt;
}

LineUp line_up(const Context& context, const host::Job& job, const games::Game& game,
               const model::Settings& settings, const EntryList& field) {
    const std::vector<std::string> names = assign_names(field.candidates, field.taken_names);
    note_unconfined(context, job, field.candidates, names, settings);
    LineUp result;
    const auto exclude = [&](std::size_t index, const model::Problem& problem) {
        result.excluded.push_back(
            {names[index], problem.text, field.candidates[index].origin == model::Origin::submitted});
        context.listener.note(fmt::format("{} {}: {}", printable(names[index]),
                                          field.skip_broken ? "is left out" : "cannot play",
                                          printable(problem.with_advice())));
    };
    std::vector<model::Entrant> admitted;
    std::vector<std::size_t> indexes;  // Of each among the candidates.
    for (std::size_t index = 0; index < names.size(); ++index) {
        try {
            Candidate candidate = field.candidates[index];
            candidate.wants_copy = candidate.wants_copy || field.copies;
            admitted.push_back(admit(context, job, candidate, names[index], settings));
            indexes.push_back(index);
        } catch (const NotPlayable& failure) {
            exclude(index, failure.problem);
        } catch (const UnfitHandIn& failure) {
            exclude(index, failure.problem);
        }
    }
    const auto absences = matches::startup_check(job, game, settings, admitted, field.jobs);
    std::vector<model::ExcludedBot> excused;
    std::vector<std::size_t> playing;
    for (std::size_t at = 0; at < admitted.size(); ++at) {
        if (!absences[at]) {
            result.bots.push_back(std::move(admitted[at]));
            playing.push_back(indexes[at]);
        } else if (absences[at]->declined && indexes[at] >= field.first_default) {
            excused.push_back({admitted[at].name, absences[at]->cause});
        } else {
            exclude(indexes[at], explain(job, admitted[at], *absences[at]));
        }
    }
    if (!result.excluded.empty() && !field.skip_broken) {
        throw InputError(fmt::format("{} cannot play; mend {}{}", counted(std::ssize(result.excluded), "bot"),
                                     result.excluded.size() == 1 ? "it" : "them",
                                     result.bots.size() + field.taken_names.size() >= 2
                                         ? ", or go on without with --skip-broken"
                                         : ""));
    }
    for (std::size_t at = 0; field.copies && at < playing.size(); ++at) {
        play_from_copy(result.bots[at], field.candidates[playing[at]], *field.copies);
    }
    result.excluded.insert(result.excluded.end(), excused.begin(), excused.end());
    return result;
}

void note_unconfined(const Context& context, const std::vector<model::Entrant>& bots) {
    std::vector<std::string> names;
    for (const model::Entrant& bot : bots) {
        if (bot.plays() && bot.origin != model::Origin::level && !bot.launch.confined &&
            (bot.launch.command.empty() || bot.launch.command.front() != level_program())) {
            names.push_back(printable(bot.name));
        }
    }
    if (!names.empty()) {
        context.listener.note(fmt::format(
            "note: running unconfined: {} (only --sandbox all, from the start, confines every bot)",
            fmt::join(names, ", ")));
    }
}

void note_unconfined(const Context& context, const host::Job& job, std::span<const Candidate> candidates,
                     const std::vector<std::string>& names, const model::Settings& settings) {
    std::vector<model::Entrant> bots;
    bots.reserve(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        bots.push_back(
            {names[index], candidates[index].origin, launch_for(job, candidates[index], settings)});
    }
    note_unconfined(context, bots);
}

std::optional<int> entrant_named(const store::Submissions& submissions,
                                 const std::vector<model::Entrant>& bots, const std::string& field,
                                 const std::optional<std::string>& given) {
    if (!given) {
        return std::nullopt;
    }
    auto found = std::ranges::find(bots, *given, &model::Entrant::name);
    if (found == bots.end()) {
        found = std::ranges::find(bots, composed(*given),
                                  [](const model::Entrant& bot) { return composed(bot.name); });
    }
    if (const std::optional<int> version =
            found == bots.end() || found->version ? version_named(bots, *given) : std::nullopt) {
        // A store of format 1 may hold two bots under two spellings of one name.
        return found != bots.end() && found->bare_name() != bots[*version].bare_name()
                   ? static_cast<int>(found - bots.begin())
                   : version;
    }
    if (found == bots.end()) {
        try {
            const Candidate candidate = find_bot(*given, fs::current_path(), submissions);
            found = std::ranges::find_if(
                bots, [&](const model::Entrant& bot) { return is_entrant(candidate, bot); });
        } catch (const InputError&) {
            found = bots.end();
        }
    }
    if (found == bots.end()) {
        throw BadField(field, fmt::format("names \"{}\", which does not play in this tournament{}",
                                          printable(*given, 80), suggest_name(*given, names_of(bots))));
    }
    return static_cast<int>(found - bots.begin());
}

std::vector<std::string> names_of(const std::vector<model::Entrant>& bots) {
    std::vector<std::string> names;
    std::ranges::transform(bots, std::back_inserter(names), &model::Entrant::name);
    return names;
}

}  // namespace seabattle::intake
