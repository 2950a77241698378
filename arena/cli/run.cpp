#include <fmt/format.h>

#include <algorithm>

#include "arena/cli/config.hpp"
#include "arena/cli/options.hpp"
#include "arena/cli/playing.hpp"
#include "arena/stats/curve_precision.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::vector<Option> run_options() {
    return options(
        {{"games", "N", "Games for each pairing (default 200)"},
         {"gauntlet", "BOT", "Play only this bot against the rest"},
         {"submitted", "", "Enter every submitted bot"},
         {"config", "FILE", "Read bots and options from a JSON file; flags override it"},
         {"anchor", "BOT", "Rate this bot 0 (default: the ratings average 0)"},
         {"shard", "I/N", "Play share I of N, from 0; needs --seed"},
         {"precision", "UNITS",
          "Duel: go on until every survivor mean is this precise, up to --games (then 50000)"},
         {"confidence", "P", "The confidence of that precision (default 0.95)"}},
        {"rules", "match-length", "seed", "jobs", "out", "limits", "skip-broken", "transcript", "json"});
}

std::optional<store::Shard> read_shard(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.text("shard");
    if (!text) {
        return std::nullopt;
    }
    const std::size_t slash = text->find('/');
    const std::optional<int> index = parse_number<int>(text->substr(0, slash));
    const std::optional<int> count = parse_number<int>(text->substr(slash + 1));
    if (!(index >= 0 && index < count && count <= many)) {
        arguments.refuse("shard", fmt::format("must be I/N with I from 0 to N-1, such as 0/4, not \"{}\"",
                                              printable(*text, 40)));
    }
    if (!arguments.has("seed")) {
        arguments.refuse("shard",
                         "needs a --seed that all the shards share; make one with: od -An -N16 -tx1 "
                         "/dev/urandom | tr -d ' '");
    }
    return store::Shard{*index, *count};
}

std::optional<store::CurvePrecision> read_curve_precision(const Arguments& arguments,
                                                          const games::Game& game) {
    const std::optional<double> half_width = arguments.number("precision", 0, 1e6);
    if (!half_width) {
        if (arguments.has("confidence")) {
            arguments.refuse("confidence", "goes with --precision");
        }
        return std::nullopt;
    }
    if (!stats::has_side_curve(game)) {
        arguments.refuse(
            "precision",
            fmt::format("has no means to narrow in {} rules; for ratings, use seabattle compare --precision",
                        game.name()));
    }
    if (arguments.has("shard")) {
        arguments.refuse("precision", "does not go with --shard, as no shard sees all the games");
    }
    return store::CurvePrecision{
        *half_width, arguments.number("confidence", 0, 1).value_or(store::CurvePrecision().confidence)};
}

void add_unless_present(std::vector<entry::Candidate>& candidates, entry::Candidate candidate) {
    if (std::ranges::none_of(candidates,
                             [&](const entry::Candidate& other) { return other.is_same_bot(candidate); })) {
        candidates.push_back(std::move(candidate));
    }
}

Invitation invite(const Arguments& arguments, std::vector<entry::Candidate> candidates) {
    std::ranges::move(find_bots(arguments.operands), std::back_inserter(candidates));
    if (arguments.has("submitted")) {
        const std::vector<store::Submission> submitted = store::Submissions().latest();
        if (submitted.empty()) {
            arguments.refuse("submitted", "found no submitted bots; add some with seabattle submit");
        }
        for (const store::Submission& submission : submitted) {
            add_unless_present(candidates, entry::submitted_candidate(submission));
        }
    }
    const bool none_named = candidates.empty();
    if (const std::optional<std::string> challenger = arguments.text("gauntlet")) {
        if (std::ranges::count(entry::assign_names(candidates), *challenger) == 0) {
            add_unless_present(candidates, entry::find_bot(*challenger, fs::current_path()));
        }
    }
    Invitation invitation{.candidates = std::move(candidates), .jobs = read_jobs(arguments)};
    if (none_named) {
        invitation.first_default = invitation.candidates.size();
        for (const entry::LevelInfo& level : entry::levels()) {
            add_unless_present(invitation.candidates,
                               entry::find_bot(std::string(level.name), fs::current_path()));
        }
    }
    return invitation;
}

int run_tournament(const Arguments& given) {
    Arguments arguments = given;
    std::vector<entry::Candidate> configured = apply_config(arguments, run_options());
    const games::GamePointer game = read_rules(arguments);
    store::Settings settings =
        read_settings(arguments, *game, arguments.has("precision") ? 50'000 : store::Settings().games);
    settings.shard = read_shard(arguments);
    settings.curve_precision = read_curve_precision(arguments, *game);
    const Invitation invitation = invite(arguments, std::move(configured));
    const fs::path folder = read_out_folder(arguments, game->name());

    host::catch_interrupts();
    host::Host host(settings.strict_cpu);
    LineUp entered = line_up(host, arguments, *game, read_terms(arguments, settings), invitation);
    settings.gauntlet = read_entrant(arguments, "gauntlet", entered.bots);
    settings.anchor = read_entrant(arguments, "anchor", entered.bots);
    return start_tournament(host, arguments, settings, std::move(entered), folder, invitation.jobs);
}

}  // namespace

Command run_command() {
    return {"run",
            "Play a round robin, and print the leaderboard",
            {"[BOT...]",
             "A level, a submitted bot, a file or folder, or 'NAME=COMMAND' (default: the levels)", 0, many},
            run_options(),
            run_tournament};
}

}  // namespace seabattle::cli
