// For a bot that reads files of its own. The arena reads with ICU (arena/support/unicode.hpp), which a bot
// must not have to link.
#pragma once

#include <string>
#include <string_view>

#include "protocol/json_fwd.hpp"

namespace seabattle {

/// UTF-8 without a byte order mark, from UTF-8 or UTF-16. Throws InputError.
std::string decode_text(std::string_view bytes, const std::string& source);

/// decode_text, and then parse_json of protocol/document.hpp.
Json parse_document(std::string_view bytes, const std::string& source, int first_line = 1);

}  // namespace seabattle
