#include "arena/intake/hidden_tools.hpp"

#include <fmt/format.h>

#include "arena/host/environment.hpp"
#include "arena/host/process.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// rustup, pyenv and their like put stand-ins on the PATH, and can say what each stands for.
fs::path behind_shim(const host::Job& job, const fs::path& program) {
    const fs::path folder = program.parent_path();
    std::error_code ignored;
    std::string manager = folder / "rustup";
    if (folder.filename() == "shims") {
        const std::string name = replaced(folder.parent_path().filename().string(), R"(^\.)", "");
        const fs::path own = folder.parent_path() / "bin" / name;
        manager = fs::exists(own, ignored) ? own.string() : name;
    } else if (!fs::equivalent(program, manager, ignored)) {
        return program;
    }
    try {
        host::Process asked(job,
                            {.command = {manager, "which", program.filename()}, .folder = fs::current_path()},
                            host::Task::build);
        asked.input().reset();
        asked.await_exit(std::chrono::seconds(10));
        return asked.end().succeeded() ? captured(asked.stderr_text().text(), "^(/.*)").value_or(program)
                                       : program.string();
    } catch (const host::CannotStart&) {
        return program;
    }
}

/// The folder that a program was installed into, but never a whole home.
fs::path prefix_of(const fs::path& program) {
    const fs::path folder = program.parent_path();
    const fs::path above = folder.parent_path();
    const bool is_shared = above.filename() == ".local" || above == host::bot_environment({})["HOME"] ||
                           !above.has_relative_path();
    return fits_glob(folder.filename(), "bin shims") && !is_shared ? above : folder;
}

}  // namespace

std::string hidden_tool_advice(const host::Job& job, const host::BotView& view, const std::string& tool) {
    if (tool.find('/') != std::string::npos) {
        const std::optional<fs::path> place = view.beyond(tool);
        return place && place->parent_path().filename() == "bin"
                   ? printable(fmt::format("If {} is a tool of this machine, the sandbox hides it; add {}",
                                           place->string(),
                                           command_line({"--allow-read", prefix_of(*place)})))
                   : "";
    }
    const auto found = host::find_program(tool, host::bot_environment({})["PATH"], "/");
    if (!view.launch().confined || !found) {
        return "";
    }
    const fs::path named = behind_shim(job, normal_path(*found));
    std::error_code ignored;
    std::vector<std::string> flags;
    model::Launch widened = view.launch();
    // A link needs what it leads to as well.
    for (const fs::path& place : {named, fs::weakly_canonical(named, ignored)}) {
        if (const host::BotView wider = view.of(widened); !wider.has_program(tool) && !wider.find(place)) {
            widened.readable.push_back(prefix_of(place));
            flags.insert(flags.end(), {"--allow-read", widened.readable.back()});
        }
    }
    if (flags.empty()) {
        flags = {"--allow-read", prefix_of(named)};
    }
    return printable(fmt::format("{} is at {}, which the sandbox hides; add {}", tool, named.string(),
                                 command_line(flags)));
}

}  // namespace seabattle::intake
