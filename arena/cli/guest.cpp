#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/support/hash.hpp"
#include "arena/tools/guest/pipe.hpp"

namespace seabattle::cli {
namespace {

int play_as_guest(const Arguments& arguments) {
    tools::GuestTerms terms{.game = read_rules(arguments),
                            .seed = read_seed(arguments).value_or(random_token()),
                            .is_endless = !arguments.has("games"),
                            .most_lanes = tools::most_piped_lanes};
    terms.settings = read_settings(arguments, *terms.game, 1);
    const std::vector<intake::Candidate> opponents = find_bots(arguments.operands);
    tools::play_piped_guest(Runtime(Runtime::Signals::fatal).context(), terms,
                            opponents.empty() ? std::nullopt : std::optional(opponents.front()));
    return exit_done;
}

}  // namespace

Command guest_command() {
    return {"guest",
            "Referee games for the program that runs this command, in the bot protocol on stdout and stdin",
            {"[BOT]", "The opponent (default: none, and the guest fires at uniform fleets)", 0, 1},
            options({{"games", "N", "How many games to play (default: until the end of input)"},
                     {"seed", "TEXT", "Play the same games every time (default: a random seed)"},
                     {"lanes", "N|off",
                      "How many matches one of the opponent's processes may play at once (default: as many "
                      "as it offers, if it keeps them apart)"}},
                    {"rules", "match-length", "limits"}),
            play_as_guest};
}

}  // namespace seabattle::cli
