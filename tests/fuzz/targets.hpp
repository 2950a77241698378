// What the fuzzers run. Each throws if a promise is broken.
#pragma once

#include <string_view>

namespace seabattle::test {

/// The first line names a preset, and each later one is a reply. An empty line stands for some legal moves.
void fuzz_reply(std::string_view input);

/// The input is a rules file.
void fuzz_rules(std::string_view input);

}  // namespace seabattle::test
