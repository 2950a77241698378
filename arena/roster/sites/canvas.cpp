// `doejan_LATE_4711_90001_bot.py`: the student or group, the user's lasting id, and the file's. Under
// anonymous grading it is `LATE_anon_Xk3pQ_90001_bot.py`.

#include <fmt/format.h>

#include <algorithm>

#include "arena/intake/file_kinds.hpp"
#include "arena/roster/sites/piece.hpp"
#include "arena/support/pattern.hpp"

namespace seabattle::roster {
namespace {

/// `layer-1.json` as `layer`, `1` and `.json`. A file that has no number has it empty.
std::vector<std::string> numbered_parts(const std::string& file) {
    const auto parts = search_pattern(
        file, R"(^(.+?)(?:-(\d+|\p{XDigit}{8}(?:-\p{XDigit}{4}){3}-\p{XDigit}{12}))?((?:\.\w+)*)$)");
    return parts ? std::vector(parts->begin() + 1, parts->end()) : std::vector<std::string>{file, "", ""};
}

}  // namespace

std::optional<Piece> canvas_piece(const fs::path& entry, bool has_short_ids) {
    constexpr std::string_view ending = R"(_(?:\d{3,}_(.+)|(link|text)\.html)$)";
    const std::string name = entry.filename();
    const auto anonymous =
        search_pattern(name, fmt::format("^(?:LATE_)?(anon)_([A-Za-z0-9]{{5}}){}", ending));
    auto parts = anonymous
                     ? anonymous
                     : search_pattern(name, fmt::format(R"(^(.*?)_(?:(?i:late)_)?(\d{{3,}}){})", ending));
    parts = parts || !has_short_ids
                ? parts
                : search_pattern(name, fmt::format(R"(^(.*?)_(?:LATE_)?(\d+){})", ending));
    if (!parts) {
        return std::nullopt;
    }
    const std::string& id = (*parts)[2];
    const std::string& in_place_of_file = (*parts)[4];
    return Piece{.claim = {{anonymous ? Person{.tickets = {"canvas " + id}}
                                      : Person{.name = (*parts)[1], .ids = {{"canvas", id}}}},
                           anonymous ? "anon-" + id : ""},
                 .author = "canvas " + id,
                 .file = (*parts)[3],
                 .kind = in_place_of_file.empty()     ? Piece::Kind::upload
                         : in_place_of_file == "link" ? Piece::Kind::link
                                                      : Piece::Kind::text,
                 .may_be_renumbered = true};
}

// Canvas's `-1` looks like a student's own. It stays if it tells two files apart, or if their code has it.
void restore_canvas_names(std::vector<Piece>& pieces) {
    std::string code;
    std::vector<std::vector<std::string>> names;
    for (const Piece& piece : pieces) {
        names.push_back(numbered_parts(piece.file));
        code += intake::is_document(piece.file) || intake::is_archive(piece.path) || code.size() > (8 << 20)
                    ? ""
                    : file_start(piece.path, 1 << 20);
    }
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const std::vector<std::string>& own = names[index];
        const bool has_sibling = std::ranges::count_if(names, [&](const std::vector<std::string>& other) {
                                     return other[0] == own[0] && other[2] == own[2];
                                 }) > 1;
        const bool is_in_code = has_pattern(
            code, fmt::format(R"(\b{}-(?:{}(?:\.\w|["'])|[^\w\s>-]))", literal_pattern(own[0]), own[1]));
        const bool is_a_count = own[1].size() <= 2 || own[1].find('-') != std::string::npos;
        if (pieces[index].may_be_renumbered && !has_sibling && !is_in_code && is_a_count &&
            !own[1].starts_with('0')) {
            pieces[index].file = own[0] + own[2];
        }
    }
}

}  // namespace seabattle::roster
