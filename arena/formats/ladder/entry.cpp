#include "arena/formats/ladder/entry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/formats/ladder/options.hpp"
#include "arena/intake/names.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

auto* holder_of(auto& plan, const std::string& name) {
    const auto found = std::ranges::find(plan.bots, name, &model::Entrant::name);
    return found == plan.bots.end() ? nullptr : &*found;
}

void require_current(const store::Submissions& submissions, const intake::Candidate& candidate) {
    const std::vector<store::Submission> versions = submissions.versions_of(candidate.names.front());
    if (std::ranges::count(versions, candidate.hash, &store::Submission::hash) == 0) {
        throw InputError(
            fmt::format("a submitted bot is on a ladder under its own name, so it cannot be \"{}\" as well",
                        printable(candidate.names.front(), 80)));
    }
    const store::Submission& current = store::current_among(versions);
    if (candidate.version != current.version) {
        throw InputError(
            fmt::format("a ladder has the latest version of each bot, and that of {} is {}; `seabattle "
                        "compare` plays an earlier one",
                        printable(current.name), current.version));
    }
}

/// Those that were not submitted, each with the one name that it has or gets on the ladder.
std::vector<intake::Candidate> named_candidates(const store::Submissions& submissions,
                                                const model::Plan& plan,
                                                std::vector<intake::Candidate> candidates) {
    std::erase_if(candidates, [&](const intake::Candidate& candidate) {
        if (candidate.origin == model::Origin::submitted) {
            require_current(submissions, candidate);
        }
        return candidate.origin == model::Origin::submitted;
    });
    std::vector<std::string> names = intake::assign_names(candidates);
    for (std::size_t index = 0; index < names.size(); ++index) {
        intake::Candidate& candidate = candidates[index];
        std::string& name = names[index];
        // It may have entered beside a namesake, and so under a fuller name.
        const auto known = std::ranges::find_if(
            plan.bots, [&](const model::Entrant& bot) { return intake::is_entrant(candidate, bot); });
        name = known == plan.bots.end() || std::ranges::count(names, known->name) > 0 ? name : known->name;
        // Or in another normal form.
        const auto alike =
            std::ranges::find(plan.bots, name, [](const model::Entrant& bot) { return composed(bot.name); });
        name = alike == plan.bots.end() || holder_of(plan, name) != nullptr ? name : alike->name;
        const model::Entrant* holder = holder_of(plan, name);
        if (name.find('@') != std::string::npos ||
            (holder != nullptr ? holder->origin != candidate.origin
                               : !submissions.versions_of(name).empty())) {
            throw InputError(fmt::format(
                "\"{}\" {}; give this one another name, as in 'other=COMMAND'", printable(name, 80),
                name.find('@') != std::string::npos ? "has an @, which on a ladder marks a version"
                                                    : "is the name of another bot of this ladder"));
        }
        candidate.names = {name};
    }
    std::erase_if(candidates, [&](const intake::Candidate& candidate) {
        const model::Entrant* holder = holder_of(plan, candidate.names.front());
        return holder != nullptr && (holder->withdrawn || holder->origin == model::Origin::level);
    });
    return candidates;
}

bool is_as_it_entered(const model::Entrant& holder, const model::Entrant& bot) {
    return !holder.absent && holder.hash == bot.hash && holder.launch.command == bot.launch.command &&
           holder.launch.env == bot.launch.env;
}

/// False if it is on the ladder already, or has been withdrawn meanwhile.
bool take_place(intake::Listener& listener, model::Plan& plan, model::Entrant bot) {
    model::Entrant* holder = holder_of(plan, bot.name);
    const bool is_there =
        holder != nullptr && (bot.origin == model::Origin::outside ? is_as_it_entered(*holder, bot)
                                                                   : holder->version == bot.version);
    if (is_there || plan.keeps_out(bot.name)) {
        return false;
    }
    if (plan.closed_at_match && bot.origin != model::Origin::submitted) {
        throw InputError(fmt::format(
            "the ladder is closed, so {} cannot enter; give --reopen to open it again", printable(bot.name)));
    }
    if (bot.origin == model::Origin::outside) {
        bot.version = holder == nullptr ? 1 : holder->version.value_or(0) + 1;
    }
    if (holder != nullptr) {
        holder->retired = true;
        holder->name = holder->name_with_version();
        listener.note(fmt::format("note: {} takes the place of {}", printable(bot.name_with_version()),
                                  printable(holder->name)));
    }
    // An earlier version comes back with its games, when it is chosen or the one after it is removed.
    model::Entrant* earlier = bot.version ? holder_of(plan, bot.name_with_version()) : nullptr;
    bot.entered_as = earlier == nullptr ? "" : earlier->entered_as;
    const bool is_anchor = holder != nullptr && plan.settings.anchor == holder - plan.bots.data();
    model::Entrant& place = earlier != nullptr ? *earlier : plan.bots.emplace_back();
    place = std::move(bot);
    if (is_anchor) {
        plan.settings.anchor = static_cast<int>(&place - plan.bots.data());
    }
    return true;
}

}  // namespace

std::vector<intake::Candidate> new_submissions(const intake::Context& context, const model::Plan& plan,
                                               const CameInTime& came_in_time) {
    const std::vector<std::string> in_time = contest::state_of<LadderState>(plan).in_time;
    std::vector<intake::Candidate> candidates;
    for (const store::Submission& current : context.submissions.current()) {
        const std::string name = printable(current.name);
        const model::Entrant* holder = holder_of(plan, current.name);
        const model::Entrant* same = holder != nullptr && holder->version == current.version
                                         ? holder
                                         : holder_of(plan, current.label());
        if (holder != nullptr && holder->origin != model::Origin::submitted) {
            context.listener.note(fmt::format(
                "warning: the submitted {} is left out, as another bot of this ladder has that name", name));
        } else if (same != nullptr && same->hash != current.hash) {
            throw InputError(fmt::format(
                "{}@{} in {} is not the bot that entered this ladder; set SEABATTLE_HOME to the ladder's "
                "store",
                name, current.version, printable(context.submissions.home().string())));
        } else if (same != nullptr && (same == holder || same->withdrawn)) {
            continue;
        } else if (plan.keeps_out(current.name)) {
            context.listener.note(fmt::format("note: {} is withdrawn, so its version {} does not enter", name,
                                              current.version));
        } else if (plan.closed_at_match && same == nullptr &&
                   std::ranges::count(in_time, current.label()) == 0 &&
                   !(came_in_time && came_in_time(current))) {
            context.listener.note(
                fmt::format("note: the ladder is closed, so {}@{} does not enter", name, current.version));
        } else {
            candidates.push_back(intake::submitted_candidate(context.submissions, current));
        }
    }
    return candidates;
}

std::string versioned_name(const intake::Candidate& candidate) {
    return fmt::format("{}@{}", candidate.names.front(), *candidate.version);
}

intake::LineUp line_up_named(const intake::Context& context, const host::Job& job, const games::Game& game,
                             const model::Plan& plan, intake::EntryList named) {
    named.candidates = named_candidates(context.submissions, plan, std::move(named.candidates));
    return intake::line_up(context, job, game, plan.settings, named);
}

int take_places(intake::Listener& listener, model::Plan& plan, const intake::LineUp& newcomers) {
    int entered = 0;
    for (const model::Entrant& bot : newcomers.bots) {
        entered += take_place(listener, plan, bot) ? 1 : 0;
    }
    std::erase_if(plan.excluded, [&](const model::ExcludedBot& bot) {
        return std::ranges::count(newcomers.bots, bot.name, &model::Entrant::name) > 0 ||
               std::ranges::count(newcomers.excluded, bot.name, &model::ExcludedBot::name) > 0;
    });
    std::ranges::copy(newcomers.excluded, std::back_inserter(plan.excluded));
    allow_games_for(plan, entered);
    return entered;
}

void take_readmission(model::Plan& plan, const model::Plan& readmitted) {
    for (std::size_t index = 0; index < readmitted.bots.size(); ++index) {
        model::Entrant& bot = plan.bots[index];
        const model::Entrant& found = readmitted.bots[index];
        if (bot.is_ranked() && found.is_ranked()) {
            allow_games_for(plan, bot.absent && !found.absent ? 1 : 0);
            std::tie(bot.launch, bot.hash, bot.files, bot.data, bot.absent) =
                std::tie(found.launch, found.hash, found.files, found.data, found.absent);
        }
    }
}

}  // namespace seabattle::formats
