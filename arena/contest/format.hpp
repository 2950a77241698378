// A kind of contest. The core asks it what it allows, what to play next and how the bots stand, and knows no
// more of it. docs/internals/adding-a-format.md shows how to write one.
#pragma once

#include <memory>
#include <span>

#include "arena/contest/director.hpp"
#include "arena/matches/schedule.hpp"
#include "arena/store/database.hpp"
#include "arena/store/submissions.hpp"
#include "arena/support/arguments.hpp"

namespace seabattle::contest {

/// What a format may or may not allow.
enum class Change { shards, more_games, more_bots, withdrawal };

struct WithdrawalEffect {
    std::string remark;       ///< A sentence for the organiser, without its full stop. It may be empty.
    bool owes_games = false;  ///< More is to be played, although the plan is complete.
};

/// It has no state: all that it knows of a tournament is in the plan, or in that tournament's Director.
class Format {
public:
    virtual ~Format() = default;

    /// As it is stored, and as `--system` takes it.
    virtual std::string_view name() const = 0;

    /// As the reports call it.
    virtual std::string_view system() const { return name(); }

    /// The commands that start one, and that go on with it.
    virtual std::string_view command() const { return "run"; }
    virtual std::string_view resume_command() const { return "resume"; }

    /// Its own options of that command, and the keys under which read_options() stores them.
    virtual std::vector<Option> options() const { return {}; }
    virtual std::vector<std::string> stored_keys() const { return {}; }
    virtual void read_options(const Arguments& /*arguments*/, const games::Game& /*game*/,
                              model::Settings& /*settings*/) const {}

    /// A bot that its options name, and that plays even if it is not listed.
    virtual std::optional<std::string> required_bot(const model::Settings& /*settings*/) const {
        return std::nullopt;
    }

    /// Once the bots are known: checks the options against them, and chooses those that were not given.
    virtual void fit_options(const store::Submissions& /*submissions*/, model::Plan& /*plan*/) const {}

    /// Whether it can work with a plan that was read from disk. It may throw Json::exception.
    virtual bool is_coherent(const model::Plan& plan) const { return plan.bots.size() >= 2; }

    /// The message that refuses the change, or nothing if it is allowed.
    virtual std::string why_not(Change change, const model::Plan& plan) const = 0;

    /// Each follows a change to `plan` that was allowed. The second may still refuse it with an InputError.
    virtual void after_extension(model::Plan& /*plan*/, const model::Plan& /*before*/) const {}
    virtual WithdrawalEffect after_withdrawal(model::Plan& /*plan*/, const model::Plan& /*before*/) const {
        return {};
    }

    /// Whether its director may decide it before the last match. Matches then reach the director in order.
    virtual bool stops_early(const model::Plan& /*plan*/) const { return false; }

    /// By default, that of the plan's stored rounds.
    virtual std::unique_ptr<matches::Schedule> schedule(const model::Plan& plan) const;

    /// `game` must outlive it.
    virtual std::unique_ptr<Director> director(const model::Plan& plan, const games::Game& game) const = 0;
};

/// The catalogue defines it. The first is the default.
std::span<const Format* const> all_formats();

/// Null if there is none.
const Format* format_named(std::string_view name);

/// Throws InputError if the tournament's format is unknown, or its options are damaged.
const Format& format_of(const store::Database& database);

inline std::unique_ptr<matches::Schedule> schedule_of(const store::Database& database) {
    return format_of(database).schedule(database.plan());
}

}  // namespace seabattle::contest
