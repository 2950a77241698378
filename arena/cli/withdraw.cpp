#include "arena/contest/withdraw.hpp"

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/cli/standings.hpp"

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
    show_standings(arguments, contest::withdraw_bot(Runtime(Runtime::Signals::fatal).context(),
                                                    {arguments.operands[0], arguments.operands[1], step}));
    return exit_done;
}

}  // namespace

Command withdraw_command() {
    return {
        "withdraw",
        "Stop a bot playing, and take it out of the ranking",
        {"DIR BOT", "A results folder, and one of its bots; NAME@2 means that version alone", 2, 2},
        options(
            {{"void", "",
              "Also take its games out of everyone's figures. This voids every version, unless you name one"},
             {"undo", "", "Put the bot and its games back"}},
            {"json"}),
        withdraw_bot};
}

}  // namespace seabattle::cli
