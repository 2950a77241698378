// The options that several commands share.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "arena/cli/command.hpp"
#include "arena/store/records.hpp"
#include "arena/support/files.hpp"

namespace seabattle::cli {

inline constexpr int many = 1'000'000;
inline constexpr std::int64_t most_games = 1'000'000'000;

/// Shared options by name. `limits` stands for the clocks, memory, --strict-cpu and the sandbox.
/// A command's `own` come first.
std::vector<Option> options(std::vector<Option> own, std::initializer_list<std::string_view> shared);

/// A preset's name or a rules file. Throws InputError.
games::GamePointer load_rules(const std::string& given);
games::GamePointer read_rules(const Arguments& arguments);

store::Settings read_settings(const Arguments& arguments, const games::Game& game,
                              std::int64_t default_games);

/// Warns if there are far more than cores.
int read_jobs(const Arguments& arguments);

/// The given seed, or a new random one.
std::string read_seed(const Arguments& arguments);

/// The --out folder, or a new name under results/. Throws InputError if it is taken or cannot be written.
fs::path read_out_folder(const Arguments& arguments, const std::string& label);

/// Adds `format`, if need be, and prints the object.
void print_json(const Json& object);

}  // namespace seabattle::cli
