// The part that check and submit share.
#pragma once

#include <string>

#include "arena/entry/build.hpp"
#include "arena/entry/check.hpp"

namespace seabattle::cli {

inline constexpr int check_games = 6;

entry::CheckResult failed_build(const entry::BuildFailed& failure, bool show_output);

Json check_json(const entry::CheckResult& result);
std::string check_text(const std::string& name, const entry::CheckResult& result, Style style);

}  // namespace seabattle::cli
