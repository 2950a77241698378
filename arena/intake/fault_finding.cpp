#include "arena/intake/fault_finding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/build.hpp"
#include "arena/intake/languages.hpp"
#include "arena/intake/own_files.hpp"
#include "arena/intake/tracing.hpp"
#include "arena/matches/running_bot.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

constexpr std::size_t most_sources = 500;
constexpr std::ptrdiff_t lines_shown = 15;
constexpr std::size_t frames_shown = 8;
constexpr std::size_t most_said = 64 << 10;

/// What follows a file's name where Python, C#, the shell, PHP, Perl and the rest give a line.
constexpr std::string_view line_number = R"(\A(?:", line |: ?line | on line | line |[:(])(\d{1,7}))";
constexpr std::string_view library_frame =
    R"(/usr/|site-packages|node_modules|/rustc/|node:|java\.base/|\.cargo/)";

struct Source {
    fs::path path;
    std::string shown;
};

std::vector<Source> sources_of(const model::Launch& launch, bool with_neighbours) {
    std::vector<Source> sources;
    const auto add = [&](const fs::path& file, const fs::path& folder) {
        if (sources.size() < most_sources && is_source(file) && file.filename() != "practice.py") {
            sources.push_back({file, file.lexically_relative(folder)});
        }
    };
    if (launch.owns_folder) {
        visit_own_files(launch.folder, [&](const fs::directory_entry& file) { add(file, launch.folder); });
        return sources;
    }
    for (const fs::path named : files_named_by(launch)) {
        add(named, named.parent_path());
        for (const fs::path& file :
             with_neighbours ? entries_of(named.parent_path()) : std::vector<fs::path>()) {
            add(file, named.parent_path());
        }
    }
    return sources;
}

bool take_place(const std::string& line, std::span<const Source> sources, model::Fault& fault) {
    const Source* best = nullptr;
    for (const Source& source : sources) {
        const std::string name = source.path.filename();
        const std::size_t at = line.find(name);
        if (at == std::string::npos || (at > 0 && has_pattern(line.substr(at - 1, 1), R"([\w.-])")) ||
            (has_pattern(line, library_frame) && line.find(source.path.string()) == std::string::npos)) {
            continue;
        }
        // Of namesakes, the one whose folder is named too.
        const auto fit = [&](const Source& one) {
            return line.find(one.shown) == std::string::npos ? 0 : one.shown.size();
        };
        if (const auto number = captured(line.substr(at + name.size(), 30), line_number);
            number && (best == nullptr || fit(source) > fit(*best))) {
            best = &source;
            fault.file = printable(source.shown, 200);
            fault.line = parse_number<int>(*number);
        }
    }
    return best != nullptr;
}

/// How a process ended.
struct Ending {
    std::string summary;
    std::string said;
    bool was_early = false;  ///< It failed on a request.
    bool succeeded = false;
};

std::string summary_of(host::Process& process) {
    return process.end().text() + process.stderr_text().last_line();
}

/// Gives a new process those requests, and then `last_lines`, which take no reply.
Ending ending_after(const host::Job& job, const model::Launch& launch, std::span<const std::string> requests,
                    std::string last_lines) {
    Ending ending;
    host::CoreLease core(job.host.cores());
    matches::RunningBot bot(
        job, core, launch,
        {.screen =
             [](std::string_view line) { return line.starts_with('{') ? std::optional(line) : std::nullopt; },
         .ended =
             [&](host::Process& process, const Foul* foul) {
                 ending = {summary_of(process), process.stderr_text().ending(most_said), foul != nullptr,
                           process.end().succeeded()};
             }});
    try {
        for (std::string request : requests) {
            bot.ask(request, std::chrono::milliseconds(launch.startup_ms));
        }
        bot.hang_up(last_lines);
        bot.await_exit();
    } catch (const Foul& foul) {
        bot.dismiss(foul);
    }
    return ending;
}

/// Only the frames in the bot's own files, and a run of equal ones once.
std::string own_frames(const model::Launch& launch, std::string_view said) {
    const std::vector<Source> sources = sources_of(launch, true);
    std::vector<std::string> frames = split_at(printable_lines(said), "\n");
    std::erase_if(frames, [&](const std::string& line) {
        model::Fault ignored;
        return !line.starts_with("  at ") || !take_place(line, sources, ignored);
    });
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    frames.resize(std::min<std::size_t>(frames.size(), frames_shown));
    return fmt::to_string(fmt::join(frames, "\n"));
}

}  // namespace

model::Fault fault_in(const model::Launch& launch, std::string_view said, Stage stage) {
    std::vector<std::string> lines = split_at(printable_lines(said), "\n");
    for (std::string& line : lines) {
        line = printable(replaced(line, "\t", "    "), 400);
    }
    const auto last_lines = [&](std::ptrdiff_t count) {
        return lines.end() - std::min(count, std::ssize(lines));
    };
    model::Fault fault{.output = fmt::to_string(fmt::join(last_lines(lines_shown), lines.end(), "\n"))};
    const auto first_with = [&](auto from, std::string_view pattern) {
        return std::find_if(from, lines.end(),
                            [&](const std::string& line) { return has_pattern(line, pattern); });
    };
    if (stage == Stage::build) {
        // Warnings, and the includes that led to a library's error, count only if the error names no line.
        std::rotate(lines.begin(), first_with(lines.begin(), R"(\berror\b)"), lines.end());
        std::ranges::stable_partition(lines, [](const std::string& line) {
            return !line.starts_with("In file included from ") && !trimmed(line).starts_with("from ");
        });
    } else if (first_with(last_lines(100), R"(^\s*File ".*", line \d)") != lines.end()) {
        std::ranges::reverse(lines);  // Python alone has the innermost frame last.
    } else {
        const auto from = last_lines(100);
        std::rotate(lines.begin(), first_with(from, "(?i)error|exception|panic|assert"), lines.end());
    }
    const std::vector<Source> sources = sources_of(launch, true);
    for (const std::string& line : std::span(lines).first(std::min<std::size_t>(lines.size(), 300))) {
        if (take_place(line, sources, fault)) {
            break;
        }
    }
    return fault;
}

model::Fault fault_of_crash(const host::Job& job, const model::Launch& launch,
                            std::span<const std::string> requests, const std::string& last_lines,
                            std::string_view said) {
    model::Fault fault = fault_in(launch, said, Stage::play);
    const std::optional<model::Launch> traced =
        fault.line ? std::nullopt : with_stack_traces({launch, job.hidden});
    const std::string frames =
        traced ? own_frames(launch, ending_after(job, *traced, requests, last_lines).said) : "";
    if (!frames.empty()) {
        const std::string output =
            fault.output + "\n[seabattle: the same input stops it again here]\n" + frames;
        fault = fault_in(launch, frames, Stage::play);
        fault.output = trimmed(output);
    }
    return fault;
}

std::string place_text(const model::Fault& fault) {
    return fault.line ? fmt::format(" ({}, line {})", fault.file, *fault.line) : "";
}

std::string fatal_message(const host::Job& job, const model::Launch& launch,
                          std::span<const std::string> input, host::Process& ended) {
    const std::vector<std::string> last = split_at(input.back(), "\n");
    const std::string summary = summary_of(ended);
    std::string lines;
    // With no line at all it must end otherwise, or else it is the end of input that it cannot take.
    for (std::size_t count = 0; input.size() > 1 && last.size() > 1 && count < last.size();
         lines += last[count++] + "\n") {
        const Ending ending = ending_after(job, launch, input.first(input.size() - 1), lines);
        if (!ending.was_early && ending.summary == summary) {
            return count == 0 ? last.back() : last[count - 1];
        }
    }
    return last.back();
}

bool ends_well_after(const host::Job& job, const model::Launch& launch,
                     std::span<const std::string> requests) {
    const Ending ending = ending_after(job, launch, requests, "");
    return ending.succeeded && !ending.was_early;
}

bool ignores_protocol(const model::Launch& launch) {
    const std::vector<Source> sources = sources_of(launch, false);
    return !sources.empty() && std::ranges::none_of(sources, [](const Source& source) {
        return has_pattern(file_start(source.path, 1 << 20),
                           R"(["'`](?:hello|shots|shoot)\\?["'`]|(?i)json|seabattle)");
    });
}

}  // namespace seabattle::intake
