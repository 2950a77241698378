#include "arena/contest/withdraw.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"
#include "arena/site/invites.hpp"

namespace seabattle::cli {
namespace {

int withdraw_bot(const Arguments& arguments) {
    using Step = contest::WithdrawRequest::Step;
    if (arguments.has("void") && arguments.has("undo")) {
        arguments.refuse("undo",
                         "does not go with --void; by itself it puts back both the bot and its games");
    }
    const Step step = arguments.has("undo")   ? Step::undo
                      : arguments.has("void") ? Step::make_void
                                              : Step::withdraw;
    const fs::path folder = arguments.operands[0];
    const contest::WithdrawRequest request{folder, arguments.operands[1], step,
                                           site::Invites(folder).read()->names()};
    show_standings(arguments, contest::withdraw_bot(Runtime(Runtime::Signals::fatal).context(), request));
    return exit_done;
}

}  // namespace

Command withdraw_command() {
    return {
        "withdraw",
        "Stop a bot playing, and take it out of the ranking",
        {"DIR BOT",
         "A results folder, and one of its bots or invited entrants; NAME@2 means that version alone", 2, 2},
        options(
            {{"void", "",
              "Also take its games out of everyone's figures. This voids every version, unless you name one"},
             {"undo", "", "Put the bot and its games back"}},
            {"json"}),
        withdraw_bot};
}

}  // namespace seabattle::cli
