#include "arena/intake/causes.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <algorithm>
#include <array>
#include <map>

#include "arena/host/process.hpp"
#include "arena/intake/file_faults.hpp"
#include "arena/intake/hidden_tools.hpp"
#include "arena/intake/languages.hpp"
#include "arena/intake/litter.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

using Cause = std::optional<model::Problem>;

constexpr std::string_view shell_word = R"(^(?:&&|\|\|?|;|\d?[<>].*|~/.*|.*[*].*|.*\$[({A-Z].*)$)";

/// Every known runtime starts in this much.
constexpr int ample_memory_mb = 128;

/// Something that a runtime or a compiler could not find. The pattern's group is its name.
struct Lack {
    std::string_view pattern;
    std::string_view what;
    std::string_view how_to_bring;
};

constexpr std::array<Lack, 12> lacks{{
    {R"(No module named '?([\w.]+))", "the Python module",
     "install it into the bot's folder with `pip install --target . PACKAGE`"},
    {R"(Cannot find (?:module|package) '([^']+)')", "the module", "hand in its node_modules folder too"},
    {R"(error while loading shared libraries: ([^:\s]+)|version `(GLIBC[^']*)' not found)", "the library",
     "link it in with -static, or hand in the source"},
    {R"(fatal error: '?([^\s:']+)'?:? (?:No such file|file not found))", "the header",
     "put a copy in the bot's folder"},
    {R"(cannot find -l(\S+?):?\s)", "the library", "put its source in the bot's folder"},
    {R"(error: package ([\w.]+) does not exist|NoClassDefFoundError: ([\w/]+)$)", "the Java library",
     "put its jar in the bot's folder"},
    {R"(no matching package named `([^`]+)`|failed to (?:download|get) `([^` ]+))", "the crate",
     "run `cargo vendor` and save what it prints as .cargo/config.toml"},
    {R"((?:no required module provides package|providing package|cannot find package) "?([^\s";:]+)|^go: (\S+@\S+): (?:Get|missing))",
     "the Go package", "run `go mod vendor`"},
    {R"(NU1101: Unable to find package (\S+?)\.\s)", "the NuGet package",
     "put its .nupkg in the bot's folder"},
    {R"(there is no package called .([\w.]+))", "the R package", "put it in the bot's folder"},
    {R"(cannot load such file -- (\S+))", "the Ruby library", "put it in the bot's folder"},
    {R"(Could not find a package configuration file provided by\s+"([^"]+))", "the CMake package",
     "put a copy in the bot's folder"},
}};

Cause missing_library(const Failure& failure) {
    for (const Lack& lack : lacks) {
        if (const std::optional<std::string> name = captured(failure.said, lack.pattern)) {
            return model::Problem{fmt::format("It needs {} {}, which is not there. If that is its own, hand "
                                              "in the whole folder. If not, "
                                              "bring it along: {}; or have the organiser install it",
                                              lack.what, printable(*name, 80), lack.how_to_bring),
                                  failure.view.launch().confined
                                      ? "It must then lie under /usr, or in a folder given to --allow-read"
                                      : ""};
        }
    }
    return std::nullopt;
}

Cause absent_tool(const host::Job& job, const host::BotView& view, const std::string& tool) {
    if (view.has_program(tool)) {
        return std::nullopt;
    }
    return model::Problem{
        fmt::format(
            "{} is not installed for bots on this machine; have the organiser install it, or use another",
            printable(tool, 80)),
        hidden_tool_advice(job, view, tool)};
}

/// One that a script, make or a compiler went on to run.
Cause missing_tool(const host::Job& job, const Failure& failure) {
    const std::optional<std::string> tool = captured(
        failure.said,
        R"(: ([\w+.-]+): (?:command )?not found$|^(?:make\S*|\S*env): .?([\w+-][\w+.-]*).?: No such file or directory$|linker `(\S+)` not found)");
    return tool ? absent_tool(job, failure.view, *tool) : std::nullopt;
}

Cause read_only_folder(const Failure& failure) {
    const bool fits =
        failure.view.launch().confined && failure.stage != Stage::build &&
        has_pattern(failure.said,
                    R"((?i)read-only file ?system|EROFS|readonly database|unable to open database file|)"
                    R"((?:Permission denied: |EACCES.*open )'(?:/bot/|[^/]))");
    return fits
               ? Cause(
                     {"Its folder is read-only when it is confined, and /tmp is not: write there. /tmp lasts "
                      "for one match",
                      ""})
               : std::nullopt;
}

Cause shell_syntax(const Failure& failure) {
    const std::vector<std::string>& command = failure.view.launch().command;
    const bool fits = std::ranges::any_of(command, [&](const std::string& word) {
        return word.find(' ') == std::string::npos && has_pattern(word, shell_word) &&
               (word == "&&" || word == "|" || failure.said.find(word) != std::string::npos);
    });
    return fits ? Cause({shell_cure(command), ""}) : std::nullopt;
}

/// Whether the runtime, with no bot in it, is too much for the limit.
bool fails_when_idle(const host::Job& job, model::Launch launch) {
    // Each waits for its input.
    const std::map<std::string, std::vector<std::string>> idle_arguments{
        {"python3", {"-c", "input()"}},
        {"node", {"-e", "process.stdin.resume()"}},
        {"java", {"-XX:+UnlockDiagnosticVMOptions", "-XX:+PauseAtExit", "-version"}},
        {"Rscript", {"-e", "readLines('stdin')"}}};
    const auto idle = idle_arguments.find(fs::path(launch.command.front()).filename());
    if (idle == idle_arguments.end()) {
        return false;
    }
    launch.command.resize(1);
    launch.command.insert(launch.command.end(), idle->second.begin(), idle->second.end());
    const auto fails = [&] {
        host::Process trial(job, launch, host::Task::play);
        const bool has_ended = trial.await_exit(std::chrono::seconds(1));
        return !trial.is_within_limits() || (has_ended && !trial.end().succeeded());
    };
    if (!fails()) {
        return false;
    }
    launch.memory_mb = std::max(launch.memory_mb, 8 * ample_memory_mb);
    return !fails();
}

Cause too_little_memory(const host::Job& job, const Failure& failure) {
    const bool fits =
        failure.stage == Stage::start &&
        (has_pattern(
             failure.said,
             "Too small (?:initial|maximum) heap|GC triggered before VM init|Could not reserve enough space|"
             "GC heap initialization failed|Failed to create CoreCLR.*0x8007000E|Fatal.*during "
             "deserialization") ||
         ((failure.ran_out_of_memory || failure.view.launch().memory_mb < ample_memory_mb) &&
          fails_when_idle(job, failure.view.launch())));
    return fits ? Cause({fmt::format("{} itself cannot start within the memory limit of {} MB",
                                     printable(failure.view.launch().command.front(), 80),
                                     failure.view.launch().memory_mb),
                         "Raise it with --memory-mb"})
                : std::nullopt;
}

std::string foreign_binary(const fs::path& file) {
    const std::string description = describe_file(file);
    utsname machine{};
    uname(&machine);
    const char* system = description.starts_with("ELF")      ? "another processor"
                         : description.starts_with("Mach-O") ? "macOS"
                                                             : "Windows";
    return fmt::format(
        "{} was built for {} ({}), and this machine is Linux on {}; hand in the source, and it is built here",
        printable(file.filename().string()), system,
        captured(description, "^([^,]*(?:,[^,]*)?)").value_or(""), replaced(machine.machine, "_", "-"));
}

/// For a program that is a file of the bot's.
Cause unfit_file(const host::Job& job, const host::BotView& view, const fs::path& file) {
    const Binary binary = binary_kind(file);
    if (binary == Binary::foreign) {
        return model::Problem{foreign_binary(file)};
    }
    if (const std::vector<std::string> shebang = shebang_of(file); !shebang.empty()) {
        return absent_tool(job, view, shebang.front());
    }
    if (binary == Binary::native) {
        const std::optional<std::string> loader = captured(describe_file(file), "interpreter ([^,]+),");
        return loader && !view.find(*loader)
                   ? Cause({fmt::format("it needs the library {}, which is not there; link it with -static, "
                                        "or hand in the source",
                                        *loader),
                            ""})
                   : std::nullopt;
    }
    const std::string name = printable(file.filename().string());
    if (is_source(file) && !fits_glob(name, "*.sh")) {
        return model::Problem{fmt::format(
            "{} is source, and cannot run before it is built; leave the commands out to have them worked out",
            name)};
    }
    const bool is_text = file_start(file, 4096).find('\0') == std::string::npos;
    return is_text && !is_document(file)
               ? std::nullopt
               : Cause({fmt::format("{} is no program, but {}", name, describe_file(file)), ""});
}

}  // namespace

std::string shell_cure(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += (line.empty() ? "" : " ") +
                (word.find_first_of(" '\"") == std::string::npos ? word : shell_quoted(word));
    }
    return printable(
        "No shell runs a command, so &&, |, >, $ and * need one; write it as: sh -c " + shell_quoted(line),
        500);
}

std::optional<model::Problem> obstacle_to(const host::Job& job, const host::BotView& view) {
    const model::Launch& launch = view.launch();
    const std::string& program = launch.command.front();
    if (has_pattern(program, R"(^(?:cd|source|\.|export|exec|\w+=.*|[~$].*)$)")) {
        return model::Problem{shell_cure(launch.command)};
    }
    if (program.find('/') == std::string::npos) {
        return absent_tool(job, view, program);
    }
    if (const std::optional<fs::path> file = view.find_file(program)) {
        return unfit_file(job, view, *file);
    }
    const std::string_view fault =
        view.beyond(program) ? "lies outside its folder, where a confined bot cannot see"
        : launch.owns_folder && !program.starts_with('/')
            ? "is not among its files; hand it in, or give it a \"build\" that makes it"
            : "is not on this machine";
    return model::Problem{fmt::format("{} {}", printable(program, 100), fault),
                          hidden_tool_advice(job, view, program)};
}

model::Problem with_cause(const host::Job& job, const std::string& text, const Failure& failure) {
    Cause cause = failure.stage == Stage::play ? std::nullopt : obstacle_to(job, failure.view);
    cause = cause ? cause : missing_tool(job, failure);
    cause = cause ? cause : shell_syntax(failure);
    if (const std::optional<std::string> fault = cause ? std::nullopt : file_fault(failure)) {
        cause = {*fault, ""};
    }
    cause = cause ? cause : missing_library(failure);
    cause = cause ? cause : read_only_folder(failure);
    // How a runtime dies of that is a matter of chance, and no help.
    if (const Cause starved = cause ? std::nullopt : too_little_memory(job, failure)) {
        return *starved;
    }
    if (!cause) {
        return {text};
    }
    return {fmt::format("{}{} {}", text, text.ends_with('.') ? "" : ".", cause->text), cause->advice};
}

}  // namespace seabattle::intake
