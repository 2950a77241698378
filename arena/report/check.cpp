#include "arena/report/check.hpp"

#include <fmt/format.h>

#include <sstream>

#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

std::string build_output_text(const model::CheckResult& result) {
    std::string text;
    std::istringstream lines(result.build_output);
    for (std::string line; std::getline(lines, line);) {
        text += (text.empty() ? "" : "\n") + printable(line);
    }
    return text;
}

Json faults_json(const model::CheckResult& result) {
    Json faults = Json::array();
    for (std::size_t index = 0; index < result.problems.size(); ++index) {
        if (const std::optional<model::Fault>& fault = result.problems[index].fault) {
            faults.push_back({{"problem", index},
                              {"file", text_or_null(fault->file)},
                              {"line", or_null(fault->line)},
                              {"output", fault->output},
                              {"message", text_or_null(fault->message)}});
        }
    }
    return faults;
}

Json check_json(const model::CheckResult& result) {
    const model::Usage& usage = result.usage;
    const auto if_started = [&](double value) { return usage.startup_ns > 0 ? Json(value) : Json(nullptr); };
    return {{"ok", result.problems.empty()},
            {"problems", result.texts_with_advice()},
            {"faults", faults_json(result)},
            {"input", text_or_null(result.input())},
            {"warnings", result.warnings},
            {"games", result.games},
            {"lanes", result.lanes},
            {"startup_ms", if_started(static_cast<double>(usage.startup_ns) / 1e6)},
            {"mean_move_ms", or_null(usage.mean_ms())},
            {"max_move_ms", or_null(usage.worst_ms())},
            {"peak_memory_mb", if_started(static_cast<double>(usage.peak_kb) / 1024)}};
}

std::string check_text(const std::string& name, const model::CheckResult& result, Style style) {
    std::string text;
    for (const model::Problem& problem : result.problems) {
        text += fmt::format("{} {}\n", style.paint(Tint::red, "problem:"), printable(problem.with_advice()));
        // A build's output is shown whole, and one line is in the problem itself.
        if (const model::Fault fault = problem.fault.value_or(model::Fault()); result.build_output.empty()) {
            text += fault.output.find('\n') == std::string::npos
                        ? ""
                        : quotation("Its stderr ends:", fault.output);
            text += fault.message.empty() ? "" : quotation("It was handling:", printable(fault.message, 300));
        }
    }
    for (const std::string& warning : result.warnings) {
        text += fmt::format("{} {}\n", style.paint(Tint::yellow, "warning:"), warning);
    }
    if (const model::Usage& usage = result.usage; usage.moves > 0) {
        text += fmt::format(
            "Start-up {:.0f} ms; moves {:.3f} ms on average, {:.1f} ms at worst; peak memory {:.0f} MB{}\n",
            static_cast<double>(usage.startup_ns) / 1e6, *usage.mean_ms(), *usage.worst_ms(),
            static_cast<double>(usage.peak_kb) / 1024,
            result.lanes > 0 ? "; it offers " + counted(result.lanes, "lane") : "");
    }
    return text + (result.problems.empty()
                       ? fmt::format("{} {}\n", printable(name), style.paint(Tint::green, "passes"))
                       : fmt::format("{} fails: {}\n", printable(name),
                                     counted(std::ssize(result.problems), "problem")));
}

}  // namespace seabattle::report
