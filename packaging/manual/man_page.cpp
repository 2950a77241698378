#include <fmt/format.h>

#include "arena/cli/command.hpp"
#include "arena/games/catalogue.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/intake/context.hpp"
#include "packaging/manual/manual.hpp"
#include "protocol/text.hpp"

namespace seabattle::manual {
namespace {

/// Plain text that roff takes for no request or escape.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    while (!text.empty()) {
        const char32_t character = take_character(text).value_or('?');
        if (character == '-') {
            escaped += "\\-";
        } else if (character == '\\' || character == '\'' || character == '`' || character > '~') {
            escaped += fmt::format("\\[u{:04X}]", static_cast<unsigned>(character));
        } else {
            escaped += static_cast<char>(character);
        }
    }
    return escaped;
}

std::string item(std::string_view term, std::string_view meaning) {
    return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string command_section(const cli::Command& command) {
    std::string text =
        fmt::format(".SS {}\n{}\n", roff("seabattle " + command.name + " " + command.operands.usage),
                    roff(command.summary));
    if (!command.operands.usage.empty()) {
        text += item(command.operands.usage, command.operands.help);
    }
    for (const Option& option : command.options) {
        text += item(trimmed(fmt::format("--{} {}", option.name, option.value)), option.help);
    }
    return text;
}

}  // namespace

std::string man_page() {
    std::string page = fmt::format(R"(.TH SEABATTLE 1 "" "seabattle {}" "Sea Battle Arena"
.ad l
.SH NAME
seabattle \- run tournaments between Battleship bots
.SH SYNOPSIS
\fBseabattle\fR \fICOMMAND\fR [\fIOPTIONS\fR] [\fIARGUMENTS\fR]
.br
\fBseabattle\fR \fB\-\-help\fR | \fB\-\-version\fR
.SH DESCRIPTION
A bot is any program that reads JSON lines on stdin and answers on stdout.
The arena referees the games, stores each one, and rates the bots with confidence intervals.
Results go to stdout; progress and warnings go to stderr.
.SH COMMANDS
)",
                                   intake::arena_version());
    for (const cli::Command& command : cli::commands()) {
        page += command_section(command);
    }
    page += ".SH BOTS\n";
    for (const bots::Level& level : bots::levels) {
        page += item(level.name, level.summary);
    }
    page += item("NAME, NAME@VERSION", "A submitted bot");
    page += item("PATH", "A file, or a folder with a bot.json");
    page += item("NAME=COMMAND", "A command, split as a shell would, with no shell run");
    page += ".SH PRESETS\n";
    for (const std::string& name : games::preset_names()) {
        page += item(name, games::find_game(name)->summary());
    }
    return page + ".SH ENVIRONMENT\n" +
           item("SEABATTLE_HOME", "Where submitted bots are kept; by default $XDG_DATA_HOME/seabattle") +
           item("NO_COLOR", "Switches colour off") + ".SH EXIT STATUS\n" +
           item(std::to_string(cli::exit_done), "Done, even if bots forfeited") +
           item(std::to_string(cli::exit_failed), "A check or the work failed") +
           item(std::to_string(cli::exit_bad_input), "Bad usage or input") +
           item(std::to_string(cli::exit_interrupted), "Interrupted") +
           ".SH SEE ALSO\nThe manual, in share/doc/seabattle under the installation prefix.\n";
}

}  // namespace seabattle::manual
