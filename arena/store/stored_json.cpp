#include "arena/store/stored_json.hpp"

#include <fmt/format.h>

#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {

void read_stored_json(const fs::path& file, int newest_format, const std::function<void(const Json&)>& take) {
    constexpr std::size_t most_bytes = 256 << 20;
    const std::string source = printable(file.string());
    const Json json = parse_stored_json(read_file(file, most_bytes), source);
    Fields::check_format(json, source, newest_format);
    try {
        take(json);
    } catch (const Json::exception& error) {
        throw InputError(fmt::format("{} is damaged: {}", source, printable(error.what(), 120)));
    }
}

}  // namespace seabattle::store
