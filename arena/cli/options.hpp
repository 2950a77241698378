// The options that several commands share.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "arena/cli/command.hpp"
#include "arena/contest/format.hpp"
#include "arena/contest/game_choice.hpp"
#include "arena/intake/line_up.hpp"
#include "arena/roster/class_list.hpp"
#include "arena/support/files.hpp"

namespace seabattle::cli {

/// Shared options by name. `limits` stands for the clocks, memory, --strict-cpu and the sandbox.
/// A command's `own` come first, and take the place of any shared one of their name.
std::vector<Option> options(std::vector<Option> own, std::initializer_list<std::string_view> shared);

/// The file that this option names, if it is given.
std::optional<roster::ClassList> read_class_list(const Arguments& arguments, const std::string& option);

games::GamePointer read_rules(const Arguments& arguments);

model::Settings read_settings(const Arguments& arguments, const games::Game& game,
                              std::int64_t default_games);

/// The same for a tournament, with the format's own options.
model::Settings read_settings(const Arguments& arguments, const games::Game& game,
                              const contest::Format& format);

/// As `Settings::lanes`.
std::optional<int> read_lanes(const Arguments& arguments);

int read_jobs(const Arguments& arguments);

std::optional<std::string> read_seed(const Arguments& arguments);
std::optional<fs::path> read_out_folder(const Arguments& arguments);

/// Each in any form that names a bot. Throws InputError.
std::vector<intake::Candidate> find_bots(const std::vector<std::string>& given);

/// The path or URL, with --run and --build.
intake::HandIn read_hand_in(const Arguments& arguments, const fs::path& path);

/// Those bots, with --jobs and --skip-broken.
intake::EntryList read_entry_list(const Arguments& arguments, const std::vector<std::string>& bots);

/// --bot, --forfeits, --opponent and --result.
contest::GameChoice read_game_choice(const Arguments& arguments);

/// Each --url, in its normal form.
std::vector<std::string> read_site_urls(const Arguments& arguments);

/// Adds `format`, if need be, and prints the object.
void print_json(const Json& object);

/// Each value of the option is a bot, or several with commas between.
std::vector<intake::Candidate> read_bot_list(const Arguments& arguments, const std::string& option);

}  // namespace seabattle::cli
