#include "arena/cli/line_up.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/entry/build.hpp"
#include "arena/tournament/roll_call.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {

std::vector<entry::Candidate> find_bots(const std::vector<std::string>& given) {
    std::vector<entry::Candidate> candidates;
    candidates.reserve(given.size());
    for (const std::string& one : given) {
        candidates.push_back(entry::find_bot(one, fs::current_path()));
    }
    return candidates;
}

entry::Terms read_terms(const Arguments& arguments, const store::Settings& settings) {
    return {settings, arguments.has("startup-ms"), arguments.has("memory-mb")};
}

LineUp line_up(host::Host& host, const Arguments& arguments, const games::Game& game,
               const entry::Terms& terms, const Invitation& invitation) {
    const std::vector<std::string> names = entry::assign_names(invitation.candidates, invitation.taken_names);
    host.hide(store::Submissions().home());
    note_unconfined(host, invitation.candidates, names, terms);
    LineUp result;
    std::vector<store::Entrant> admitted;
    std::vector<bool> by_default;
    for (std::size_t index = 0; index < names.size(); ++index) {
        try {
            admitted.push_back(entry::admit(host, invitation.candidates[index], names[index], terms));
            by_default.push_back(index >= invitation.first_default);
        } catch (const entry::BuildFailed& failure) {
            result.excluded.push_back({names[index], failure.what()});
        }
    }

    const auto absences = tournament::roll_call(host, game, terms.settings, admitted, invitation.jobs);
    std::vector<store::ExcludedBot> excused;
    for (std::size_t index = 0; index < admitted.size(); ++index) {
        if (!absences[index]) {
            result.bots.push_back(std::move(admitted[index]));
        } else {
            (absences[index]->declined && by_default[index] ? excused : result.excluded)
                .push_back({admitted[index].name, absences[index]->cause});
        }
    }
    const bool skipping = arguments.has("skip-broken");
    for (const store::ExcludedBot& bot : result.excluded) {
        note(fmt::format("{} {}: {}", printable(bot.name), skipping ? "is left out" : "cannot play",
                         printable(bot.cause)));
    }
    if (!result.excluded.empty() && !skipping) {
        throw InputError(fmt::format("{} cannot play; mend {}{}", counted(std::ssize(result.excluded), "bot"),
                                     result.excluded.size() == 1 ? "it" : "them",
                                     result.bots.size() + invitation.taken_names.size() >= 2
                                         ? ", or go on without with --skip-broken"
                                         : ""));
    }
    result.excluded.insert(result.excluded.end(), excused.begin(), excused.end());
    return result;
}

void note_unconfined(const std::vector<store::Entrant>& bots) {
    std::vector<std::string> names;
    for (const store::Entrant& bot : bots) {
        if (bot.origin != store::Origin::level && !bot.launch.confined &&
            bot.launch.command.front() != entry::level_program()) {
            names.push_back(printable(bot.name));
        }
    }
    if (!names.empty()) {
        note(fmt::format(
            "note: running unconfined: {} (only --sandbox all, from the start, confines every bot)",
            fmt::join(names, ", ")));
    }
}

void note_unconfined(host::Host& host, std::span<const entry::Candidate> candidates,
                     const std::vector<std::string>& names, const entry::Terms& terms) {
    std::vector<store::Entrant> bots;
    for (std::size_t index = 0; index < names.size(); ++index) {
        bots.push_back(
            {names[index], candidates[index].origin, entry::launch_for(host, candidates[index], terms)});
    }
    note_unconfined(bots);
}

std::optional<int> find_entrant(const std::vector<store::Entrant>& bots, const std::string& given) {
    auto found = std::ranges::find(bots, given, &store::Entrant::name);
    if (found == bots.end()) {
        try {
            const entry::Candidate candidate = entry::find_bot(given, fs::current_path());
            found = std::ranges::find_if(
                bots, [&](const store::Entrant& bot) { return entry::is_entrant(candidate, bot); });
        } catch (const InputError&) {
            return std::nullopt;
        }
    }
    return found == bots.end() ? std::nullopt : std::optional(static_cast<int>(found - bots.begin()));
}

std::optional<int> read_entrant(const Arguments& arguments, const std::string& option,
                                const std::vector<store::Entrant>& bots) {
    const std::optional<std::string> given = arguments.text(option);
    const std::optional<int> found = given ? find_entrant(bots, *given) : std::nullopt;
    if (given && !found) {
        std::vector<std::string_view> names;
        std::ranges::transform(bots, std::back_inserter(names),
                               [](const store::Entrant& bot) { return std::string_view(bot.name); });
        arguments.refuse(option, fmt::format("names \"{}\", which does not play in this tournament{}",
                                             printable(*given, 80), did_you_mean(*given, names)));
    }
    return found;
}

}  // namespace seabattle::cli
