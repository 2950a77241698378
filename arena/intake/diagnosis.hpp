// From what a bot under check does wrong to the likely cause and its cure.
#pragma once

#include <string>
#include <vector>

#include "arena/intake/stray_lines.hpp"
#include "arena/matches/running_bot.hpp"
#include "arena/model/problem.hpp"

namespace seabattle::intake {

/// Listens in on a bot that is being checked, and turns what goes wrong into problems with likely cures.
/// It lets the bot past a fault once that is noted, so that the next one shows in the same check.
class Diagnoser {
public:
    /// Both must outlive it.
    Diagnoser(const host::Job& job, const model::Launch& launch) : job_(job), launch_(launch) {}

    /// `inner` still hears everything. With `add_unknown_fields`, every message gets things that this version
    /// of the protocol does not have.
    matches::BotHooks hooks(matches::BotHooks inner, bool add_unknown_fields);

    /// For a bot that could not even be started, and so reached no hook.
    void note_unstartable(const host::CannotStart& error);

    std::vector<model::Problem> problems() const;

private:
    struct Finding {
        std::string kind;
        model::Problem problem;
    };

    void on_request(std::string& lines);
    std::optional<std::string_view> screen(std::string_view line);
    void note_debugging();
    void explain_silence(host::BotProcess& bot);
    void weigh_swapped_axes(std::string_view line);
    void on_offence(host::BotProcess& bot, const Foul& foul);
    void on_exit(host::Process& process, const Foul* foul);
    void on_failure(host::Process& process, Reason reason);
    model::Fault with_input(model::Fault fault) const;
    void add(const std::string& kind, model::Problem problem);
    bool has(std::string_view kind) const;

    const host::Job& job_;
    const model::Launch& launch_;
    bool add_unknown_fields_ = false;
    std::vector<std::string> input_;  ///< Of this process, write by write.
    std::string request_;
    std::string reply_;
    std::string offence_;
    std::string advice_;           ///< On the offence.
    StrayLines stray_;             ///< Since the last reply.
    bool wrote_no_reply_ = false;  ///< The offence is a timeout only as its lines were passed over.
    bool wrote_text_ = false;      ///< This process has written something to stdout that is no reply.
    bool has_read_ = false;        ///< All its input, when it offended.
    int shots_open_if_swapped_ = 0;
    int shots_closed_if_swapped_ = 0;
    std::vector<Finding> findings_;
};

}  // namespace seabattle::intake
