#include "arena/host/environment.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "arena/support/files.hpp"

namespace seabattle::host {
namespace {

Environment inherited_environment() {
    Environment environment;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
            environment.emplace(text.substr(0, equals), text.substr(equals + 1));
        }
    }
    return environment;
}

Environment clean_environment(const model::Launch& launch) {
    std::string path = "/usr/local/bin:/usr/bin:/bin";
    std::string front;
    for (const std::string& folder : launch.readable) {
        if (access((folder + "/bin/").c_str(), X_OK) == 0) {
            front += folder + "/bin:";
        } else if (access((folder + "/").c_str(), X_OK) == 0) {
            path += ":" + folder;
        }
    }
    return {
        {"PATH", fmt::format("{}{}:{}", front, path, alias_folder)}, {"HOME", "/tmp"}, {"LANG", "C.UTF-8"}};
}

}  // namespace

Environment bot_environment(const model::Launch& launch) {
    Environment environment = launch.confined ? clean_environment(launch) : inherited_environment();
    environment.emplace("PATH", "/usr/local/bin:/usr/bin:/bin");
    // Runtimes size their heaps and thread pools by the host, and on a large one would break the limits.
    const auto add_options = [&](const char* name, const std::string& options) {
        std::string& value = environment[name];
        value += value.empty() ? options : " " + options;
    };
    // Java 8 takes no percentage without a point. Java's own complaints would go to stdout.
    add_options("JAVA_TOOL_OPTIONS",
                fmt::format("-XX:MaxRAM={}m -XX:MaxRAMPercentage=60.0 -XX:ActiveProcessorCount=1 "
                            "-XX:-UsePerfData -XX:+DisplayVMOutputToStderr",
                            launch.memory_mb));
    add_options("NODE_OPTIONS", fmt::format("--max-old-space-size={}", launch.memory_mb * 3 / 4));
    // .NET reserves several times its limit.
    const std::int64_t heap_bytes = (std::min<std::int64_t>(launch.memory_mb, 1 << 18) << 20) / 8 * 7;
    environment.emplace("GOMEMLIMIT", std::to_string(heap_bytes));
    environment.emplace("DOTNET_GCHeapHardLimit", fmt::format("{:x}", heap_bytes));
    for (const char* pool :
         {"OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "GOMAXPROCS", "DOTNET_PROCESSOR_COUNT"}) {
        environment.emplace(pool, "1");
    }
    // The order of a Python set would otherwise differ between runs with one seed.
    environment.emplace("PYTHONHASHSEED", "0");
    environment.emplace("PYTHONDONTWRITEBYTECODE", "1");
    environment.emplace("DOTNET_NOLOGO", "1");
    environment.emplace("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
    for (const auto& [name, value] : launch.env) {
        environment[name] = value;
    }
    return environment;
}

std::vector<std::string> assignments(const Environment& environment) {
    std::vector<std::string> list;
    list.reserve(environment.size());
    for (const auto& [name, value] : environment) {
        list.push_back(fmt::format("{}={}", name, value));
    }
    return list;
}

std::optional<std::string> find_program(const std::string& program, const std::string& search_path,
                                        const std::string& folder) {
    std::error_code ignored;
    if (program.find('/') != std::string::npos) {
        const fs::path file = fs::path(folder) / program;
        return fs::exists(file, ignored) ? std::optional(file.string()) : std::nullopt;
    }
    std::istringstream folders(search_path);
    for (std::string entry; std::getline(folders, entry, ':');) {
        const fs::path file = fs::path(folder) / entry / program;
        if (access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file, ignored)) {
            return file.string();
        }
    }
    return std::nullopt;
}

}  // namespace seabattle::host
