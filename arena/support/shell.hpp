// Commands as a shell writes them. No shell is ever run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace seabattle {

/// Splits at spaces, with a shell's quotes and backslashes, and no expansion. A backslash before a letter
/// or digit stays, as it is part of a Windows path. Throws InputError.
std::vector<std::string> split_command(std::string_view command, const std::string& source);

/// The word as a shell would need it typed.
std::string shell_quoted(const std::string& word);

/// The words as a shell would need them typed.
std::string command_line(const std::vector<std::string>& words);

}  // namespace seabattle
