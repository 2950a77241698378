#include "arena/intake/tracing.hpp"

#include "arena/host/sandbox.hpp"
#include "arena/intake/file_kinds.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::intake {
namespace {

/// R keeps lines only of a file that it sources. The calls are printed with the innermost first.
constexpr const char* r_tracer =
    "invisible(withCallingHandlers(source(commandArgs(TRUE)[1], keep.source = TRUE), error = function(e) {"
    "message('Error: ', conditionMessage(e));"
    "for (call in rev(sys.calls())) if (length(line <- getSrcLocation(call)))"
    "message('  at ', getSrcFilename(call), ':', line);"
    "quit(status = 1)}))";

/// GCC's smallest sanitizer needs no special build, and reads the lines that -g1 leaves in a program.
model::Launch with_sanitizer(model::Launch launch) {
    // It starts at the first allocation, which C++'s library makes as it loads.
    launch.env["LD_PRELOAD"] = "liblsan.so.0 libstdc++.so.6";
    launch.env["LSAN_OPTIONS"] =
        "detect_leaks=0:handle_abort=1:handle_sigill=1:print_summary=0:stack_trace_format='  at %S %f'";
    return launch;
}

}  // namespace

model::Launch with_line_numbers(model::Launch build) {
    std::vector<std::string>& command = build.command;
    const std::string program = fs::path(command.front()).filename();
    if (program == "mcs") {
        command.insert(command.begin() + 1, "-debug");
    } else if (has_pattern(program, R"(^(?:gcc|cc|clang|(?:g|c|clang)\+\+)(?:-\d+)?$)")) {
        // The program must not differ by where it was built, or shards could not be merged.
        const std::string folder =
            build.confined ? host::own_folder : fs::weakly_canonical(build.folder).string();
        command.insert(command.begin() + 1, {"-g1", "-fdebug-prefix-map=" + folder + "=."});
    }
    return build;
}

std::optional<model::Launch> with_stack_traces(const host::BotView& view) {
    model::Launch launch = view.launch();
    std::vector<std::string>& command = launch.command;
    const std::string program = fs::path(command.front()).filename();
    if (program == "mono") {
        command.insert(command.begin() + 1, "--debug");
        return launch;
    }
    if (program == "Rscript") {
        command.insert(command.begin() + 1, {"-e", r_tracer});
        return launch;
    }
    const std::optional<fs::path> file =
        command.front().find('/') == std::string::npos ? std::nullopt : view.find_file(command.front());
    return file && binary_kind(*file) == Binary::native ? std::optional(with_sanitizer(launch))
                                                        : std::nullopt;
}

}  // namespace seabattle::intake
