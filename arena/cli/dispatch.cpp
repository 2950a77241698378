#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "arena/cli/command.hpp"
#include "arena/cli/config.hpp"
#include "arena/intake/context.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::string overview() {
    std::vector<std::vector<std::string>> rows;
    for (const Command& command : commands()) {
        rows.push_back({"  " + command.name, command.summary});
    }
    return "Sea Battle Arena runs tournaments between Battleship bots.\n\nUsage: seabattle COMMAND "
           "[OPTIONS]\n\n" +
           format_table(rows, "l") +
           "\n`seabattle COMMAND --help` shows a command's options, and `seabattle --version` the version.\n";
}

std::string command_help(const Command& command) {
    std::vector<std::vector<std::string>> rows;
    if (!command.operands.usage.empty()) {
        rows.push_back({"  " + command.operands.usage, command.operands.help});
    }
    for (const Option& option : command.options) {
        rows.push_back({fmt::format("  --{} {}", option.name, option.value), option.help});
    }
    return fmt::format("{}\n\nUsage: seabattle {} [OPTIONS] {}\n\n{}", command.summary, command.name,
                       command.operands.usage, format_table(rows, "l"));
}

const Command& command_named(const std::string& name) {
    const auto found = std::ranges::find(commands(), name, &Command::name);
    if (found != commands().end()) {
        return *found;
    }
    std::vector<std::string_view> names{"help", "--help", "--version"};
    for (const Command& command : commands()) {
        names.emplace_back(command.name);
    }
    throw InputError(fmt::format("unknown {} \"{}\" (see seabattle --help){}",
                                 name.starts_with('-') ? "flag" : "command", printable(name, 60),
                                 did_you_mean(name, names)));
}

[[noreturn]] void refuse_flag(const Command& command, const std::string& word) {
    const std::string flag = word.substr(0, word.find('='));
    std::vector<std::string> flags{"--help"};
    for (const Option& option : command.options) {
        flags.push_back("--" + option.name);
    }
    throw InputError(fmt::format("{} has no flag {}{}", command.name, printable(flag, 60),
                                 did_you_mean(flag, {flags.begin(), flags.end()})));
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
    if (std::ssize(operands) < command.operands.least) {
        throw InputError(fmt::format("{0} needs {1}: seabattle {0} {2}", command.name,
                                     counted(command.operands.least, "argument"), command.operands.usage));
    }
    if (std::ssize(operands) > command.operands.most) {
        throw InputError(fmt::format("\"{1}\" is one argument too many: seabattle {0} {2}", command.name,
                                     printable(operands[command.operands.most], 60), command.operands.usage));
    }
}

int parse_and_run(const Command& command, std::vector<std::string> words) {
    Arguments arguments;
    const auto dashes = std::ranges::find(words, "--");
    const std::vector<std::string> literal(dashes == words.end() ? dashes : dashes + 1, words.end());
    words.erase(dashes, words.end());

    CLI::App parser;
    parser.allow_extras();
    for (const Option& option : command.options) {
        CLI::Option* added =
            option.value.empty()
                ? parser.add_flag("--" + option.name)->disable_flag_override()
                : parser.add_option("--" + option.name)->expected(1)->allow_extra_args(false);
        added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    try {
        std::ranges::reverse(words);
        parser.parse(words);
    } catch (const CLI::CallForHelp&) {
        print(command_help(command));
        return exit_done;
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{} (see seabattle {} --help)", error.what(), command.name));
    }
    for (const Option& option : command.options) {
        const std::string flag = "--" + option.name;
        if (const std::vector<std::string>& values = parser.get_option(flag)->results(); !values.empty()) {
            if (values.back().starts_with("--")) {
                throw InputError(fmt::format("{} needs a value: {} {}", flag, flag, option.value));
            }
            if (!option.repeats && std::ranges::count(values, values.back()) < std::ssize(values)) {
                note(fmt::format("warning: {} is given more than once; the last value, {}, counts", flag,
                                 printable(values.back(), 60)));
            }
            arguments.set(option.name, option.repeats ? values : std::vector{values.back()}, flag);
        }
    }
    for (const std::string& word : parser.remaining()) {
        if (word.size() > 1 && word[0] == '-' && std::isdigit(static_cast<unsigned char>(word[1])) == 0) {
            refuse_flag(command, word);
        }
        arguments.operands.push_back(word);
    }
    arguments.operands.insert(arguments.operands.end(), literal.begin(), literal.end());
    check_operands(command, arguments.operands);
    apply_config(arguments, command);
    return command.run(arguments);
}

}  // namespace

int dispatch(const std::vector<std::string>& words) {
    if (words.empty()) {
        note(overview());
        return exit_bad_input;
    }
    if (words.front() == "help" || words.front() == "--help" || words.front() == "-h") {
        print(words.size() == 1 ? overview() : command_help(command_named(words[1])));
        return exit_done;
    }
    if (words.front() == "--version") {
        print(fmt::format("seabattle {}\n", intake::arena_version()));
        return exit_done;
    }
    return parse_and_run(command_named(words.front()), {words.begin() + 1, words.end()});
}

}  // namespace seabattle::cli
