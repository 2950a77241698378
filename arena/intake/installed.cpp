#include "arena/intake/installed.hpp"

#include "arena/host/process.hpp"
#include "arena/intake/admission.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

// Each line of its output is `tool` or `library`, a language, a name and a version, with a bar between them.
constexpr const char* survey_script = R"sh(
for pair in Python:python3 JavaScript:node TypeScript:tsc Java:javac Kotlin:kotlinc C:gcc C++:g++ C++:cmake C++:make \
    'C#:dotnet' 'C#:mcs' Rust:rustc Rust:cargo Go:go Ruby:ruby Perl:perl PHP:php Lua:lua R:Rscript Shell:bash; do
    tool=${pair#*:}
    case $tool in go) ask=version ;; lua) ask=-v ;; kotlinc | javac) ask=-version ;; *) ask=--version ;; esac
    command -v "$tool" >/dev/null &&
        echo "tool|${pair%:*}|$tool|$(timeout 10 "$tool" $ask 2>&1 | grep -v '^Picked up' | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1)"
done
python3 -c 'import importlib.metadata as m
for one in m.distributions(): print("library|Python", one.metadata["Name"], one.version, sep="|")' | sort -fu
for pair in nlohmann/json:nlohmann/json.hpp Boost:boost/version.hpp Eigen:eigen3/Eigen/Core fmt:fmt/format.h \
    RapidJSON:rapidjson/document.h cJSON:cjson/cJSON.h; do
    test -e "/usr/include/${pair#*:}" -o -e "/usr/local/include/${pair#*:}" && echo "library|C++|${pair%:*}|"
done
)sh";

}  // namespace

std::vector<Installed> installed_for_bots(const host::Job& job, model::Settings settings) {
    settings.sandbox = "submitted";
    const Candidate survey{
        .origin = model::Origin::submitted, .manifest = {.run = {"sh", "-c", survey_script}}, .folder = "/"};
    host::Process process(job, launch_for(job, survey, settings), host::Task::play);
    process.input().reset();
    process.await_exit(std::chrono::seconds(60));
    process.end();
    std::vector<Installed> all;
    for (const std::string& line : split_at(process.stray_output().text(), "\n")) {
        if (const auto parts =
                search_pattern(printable(line), R"(\A(tool|library)\|([^|]+)\|([^|]+)\|(.*)\z)")) {
            all.push_back({(*parts)[2], (*parts)[3], (*parts)[4], (*parts)[1] == "library"});
        }
    }
    return all;
}

}  // namespace seabattle::intake
