// What a check of a bot found, for a terminal and as JSON. `check` and `submit` share it.
#pragma once

#include <string>

#include "arena/model/check_result.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

Json faults_json(const model::CheckResult& result);
Json check_json(const model::CheckResult& result);
std::string check_text(const std::string& name, const model::CheckResult& result, Style style);

/// What a failed build printed, made printable, without its last line end. Empty if there was none.
std::string build_output_text(const model::CheckResult& result);

}  // namespace seabattle::report
