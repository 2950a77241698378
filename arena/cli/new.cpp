#include <fmt/format.h>

#include "arena/cli/command.hpp"
#include "arena/intake/starter.hpp"
#include "arena/support/shell.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

int write_starter(const Arguments& arguments) {
    const fs::path folder = arguments.operands[1];
    const std::string language = intake::write_starter(arguments.operands[0], folder);
    // Without a slash, a folder could be taken for a level or a submitted bot.
    const fs::path named = folder.has_parent_path() || folder == "." ? folder : "." / folder;
    print(fmt::format(
        "Wrote a {0} bot to {1}. Next:\n  seabattle check {1}\n  seabattle run {1} easy medium hard\n",
        language, printable(shell_quoted(named.string()))));
    return exit_done;
}

}  // namespace

Command new_command() {
    return {"new",
            "Write a starter bot",
            {"LANGUAGE DIR", "python, javascript, cpp, java or numpy, and a new folder", 2, 2},
            {},
            write_starter};
}

}  // namespace seabattle::cli
