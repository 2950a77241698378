#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "arena/cli/command.hpp"
#include "arena/games/catalogue.hpp"
#include "arena/intake/candidate.hpp"
#include "packaging/manual/manual.hpp"

namespace seabattle::manual {
namespace {

/// The arguments of `compgen` for a placeholder such as `DIR`, `[BOT...]` or `all|submitted|off`.
std::string candidates_for(std::string usage) {
    std::vector<std::string> words;
    if (usage.find("NAME|FILE") != std::string::npos) {
        words = games::preset_names();
    }
    std::string paths;
    std::ranges::replace_if(
        usage, [](char c) { return std::string_view("[]|.").find(c) != std::string::npos; }, ' ');
    std::istringstream placeholders(usage);
    for (std::string one; placeholders >> one;) {
        if (one == "BOT" || one == "A") {
            for (const bots::Level& level : bots::levels) {
                words.emplace_back(level.name);
            }
            paths = " -f";
        } else if (one == "LANGUAGE") {
            words = {"python", "javascript", "cpp", "java", "numpy"};
        } else if (one == "FILE" || one == "PATH" || one == "DIR") {
            paths = one == "DIR" ? " -d" : " -f";
        } else if (one.front() >= 'a' && one.front() <= 'z') {
            words.push_back(one);
        }
    }
    return fmt::format("-W '{}'{}", fmt::join(words, " "), paths);
}

}  // namespace

std::string bash_completion() {
    std::string names;
    std::string values;
    std::string flags;
    std::string operands;
    const auto branch = [](const std::string& pattern, const std::string& candidates) {
        return fmt::format("    {}) wanted=({}) ;;\n", pattern, candidates);
    };
    for (const cli::Command& command : cli::commands()) {
        names += command.name + " ";
        std::string own_flags;
        for (const Option& option : command.options) {
            own_flags += "--" + option.name + " ";
            if (!option.value.empty()) {
                values +=
                    branch(fmt::format("{}:--{}:*", command.name, option.name), candidates_for(option.value));
            }
        }
        flags += branch(command.name + ":*:-*", fmt::format("-W '{}--help'", own_flags));
        operands += branch(command.name + ":*", candidates_for(command.operands.usage));
    }
    return fmt::format(R"(# Completion for seabattle, made from its table of commands.
_seabattle() {{
    local wanted=(-W '') current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}}
    # Bash splits --flag=value into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${{COMP_WORDS[COMP_CWORD-2]}}
    fi
    case "${{COMP_WORDS[1]}}:$previous:$current" in
{}{}{}    esac
    if ((COMP_CWORD == 1)) || [[ $previous == help ]]; then
        wanted=(-W '{}help --help --version')
    fi
    mapfile -t COMPREPLY < <(compgen "${{wanted[@]}}" -- "$current")
}}
complete -o filenames -F _seabattle seabattle
)",
                       values, flags, operands, names);
}

}  // namespace seabattle::manual
