#include "arena/roster/download.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "arena/intake/file_kinds.hpp"
#include "arena/intake/hand_in.hpp"
#include "arena/intake/litter.hpp"
#include "arena/intake/names.hpp"
#include "arena/intake/unpacking.hpp"
#include "arena/roster/sites/piece.hpp"
#include "arena/store/bot_folder.hpp"
#include "arena/support/file_view.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

std::optional<Piece> piece_of(const fs::path& entry, bool has_short_ids = false,
                              const std::string& assignment = "") {
    std::optional<Piece> piece = moodle_piece(entry);
    piece = piece ? piece : blackboard_piece(entry, assignment);
    piece = piece ? piece : brightspace_piece(entry);
    return piece ? piece : canvas_piece(entry, has_short_ids);
}

/// A script of the organiser's may rely on a name that the store has.
bool is_stored_name(const fs::path& entry, const store::Submissions& submissions) {
    return !submissions.versions_of(intake::plain_name(entry)).empty();
}

/// GitHub Classroom names each repository ASSIGNMENT-USER, and clones them into ASSIGNMENT-submissions.
std::string assignment_prefix(const std::string& folder_name, const std::vector<fs::path>& entries) {
    if (const auto assignment = captured(folder_name, "^(.+-)submissions$")) {
        return *assignment;
    }
    std::vector<std::string> checkouts;
    for (const fs::path& entry : entries) {
        if (std::error_code ignored; fs::exists(fs::symlink_status(entry / ".git", ignored)) ||
                                     fs::exists(fs::symlink_status(entry / ".github", ignored))) {
            checkouts.push_back(entry.filename());
        }
    }
    if (checkouts.size() < 2) {
        return "";
    }
    // They are sorted, so what the first and the last share, all share.
    const std::string& first = checkouts.front();
    const std::string shared(first.begin(), std::ranges::mismatch(first, checkouts.back()).in1);
    const std::string prefix = shared.substr(0, shared.rfind('-') + 1);
    const bool leaves_numbers = has_pattern(first.substr(prefix.size()), R"(^\d*$)");
    return leaves_numbers ? "" : prefix;
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
    std::vector<fs::path> entries = intake::tidy_entries(folder);
    std::erase_if(entries, [](const fs::path& entry) { return entry.filename().string().starts_with('.'); });
    return entries;
}

fs::path below_wrappers(fs::path folder) {
    for (;;) {
        std::vector<fs::path> entries = visible_entries(folder);
        std::erase_if(entries, intake::is_document);
        if (entries.size() != 1 || !fs::is_directory(fs::symlink_status(entries.front())) ||
            piece_of(entries.front()) || fs::exists(folder / "submission_metadata.yml") ||
            std::ranges::any_of(entries_of(entries.front()), intake::is_manifest)) {
            return folder;
        }
        folder = entries.front();
    }
}

bool leads_outside(const fs::path& entry) {
    return fs::is_symlink(entry) && !FileView::of_folder(entry.parent_path()).find(entry.filename());
}

/// One that cannot be read may be, and so gets its error.
bool may_be_a_bot(const fs::path& entry, bool has_command) {
    return intake::holds_program(entry) || access(entry.c_str(), R_OK) != 0 ||
           (has_command && fs::is_directory(entry) &&
            !std::ranges::all_of(intake::tidy_files(entry), intake::is_document));
}

constexpr const char* link_problem =
    "it is a link, in the place of the bot; hand in the bot's own files, as one zip";
constexpr const char* text_problem =
    "it is text that was typed into the site, in the place of a file; hand in the bot's own files, as one "
    "zip";

bool holds_only_links(const fs::path& entry) {
    const std::vector<fs::path> files =
        fs::is_directory(entry) ? intake::tidy_files(entry) : std::vector{fs::absolute(entry)};
    return !intake::holds_program(entry) && std::ranges::any_of(files, [&](const fs::path& file) {
        return intake::is_web_link(entry / file);
    });
}

/// A student's loose files go into one folder, under the names that the student gave them. Gives the problem.
std::string gather(std::vector<Piece> uploads, const fs::path& folder) {
    restore_canvas_names(uploads);
    fs::create_directories(folder);
    for (const Piece& piece : uploads) {
        const fs::path target =
            folder / (piece.file.empty() || piece.file.find_first_not_of('.') == std::string::npos
                          ? "bot"
                          : piece.file);
        if (fs::is_directory(piece.path) && (piece.file.empty() || fs::exists(target))) {
            return "it was handed in both as a folder and otherwise; keep one";
        }
        if (fs::is_directory(piece.path)) {
            try {
                store::copy_bot_folder(piece.path, printable(piece.file), target, false);
            } catch (const InputError& error) {
                return error.what();
            }
            continue;
        }
        if (!fs::is_regular_file(piece.path) || access(piece.path.c_str(), R_OK) != 0 ||
            fs::file_size(piece.path) > store::max_bot_bytes || piece.file.size() > 255) {
            return fmt::format("{} cannot be read, or is too large: a bot may have {} MiB",
                               printable(piece.file, 100), store::max_bot_bytes >> 20);
        }
        if (fs::exists(target)) {
            return fmt::format("two of its files are called {}; hand in one of them, or all in one zip",
                               printable(piece.file));
        }
        copy_plain_file(piece.path, target);
    }
    return "";
}

Delivery delivery_of(std::vector<Piece> pieces, const fs::path& scratch, Download& download) {
    const Piece last = *std::ranges::max_element(pieces, {}, &Piece::attempt);
    Delivery delivery{.claim = last.claim, .must_be_a_bot = true};
    const std::string who = of_each(last.claim.people, described);
    if (std::ranges::any_of(pieces, [&](const Piece& piece) { return piece.attempt != last.attempt; })) {
        if (std::ranges::any_of(pieces, [](const Piece& piece) { return piece.attempt.starts_with('?'); })) {
            delivery.problem =
                "it has several hand-ins, whose times cannot be read; keep only the latest in the download";
            return delivery;
        }
        download.notes.push_back(who + " has handed in more than once, and the latest counts");
        std::erase_if(pieces, [&](const Piece& piece) { return piece.attempt != last.attempt; });
    }
    const bool has_link = std::ranges::count(pieces, Piece::Kind::link, &Piece::kind) > 0;
    if (std::erase_if(pieces,
                      [](const Piece& piece) {
                          return piece.kind == Piece::Kind::link || piece.kind == Piece::Kind::text;
                      }) > 0 &&
        std::ranges::count(pieces, Piece::Kind::upload, &Piece::kind) > 0) {
        download.notes.push_back(who + " has also typed a text or a link, which is no part of the bot");
    }
    std::erase_if(pieces, [](const Piece& piece) { return piece.kind != Piece::Kind::upload; });
    if (pieces.empty()) {
        delivery.problem = has_link ? link_problem : text_problem;
    } else if (pieces.size() == 1 && fs::is_directory(pieces.front().path)) {
        delivery.path = pieces.front().path;
    } else {
        // An entrant is told of it by this name.
        delivery.path = scratch / fmt::format("student-{}", download.deliveries.size()) / "hand-in";
        delivery.problem = gather(pieces, delivery.path);
    }
    if (delivery.problem.empty() && holds_only_links(delivery.path)) {
        delivery.problem = link_problem;
    }
    return delivery;
}

/// For an entry that no site has named.
void add_plain(const fs::path& entry, const std::string& prefix, bool has_command, Download& download) {
    const std::string own = intake::plain_name(entry);
    if (leads_outside(entry)) {
        download.deliveries.push_back(
            {.name = own,
             .problem = "it is a link that leads outside the folder, or nowhere; put a real copy there"});
    } else if (holds_only_links(entry) && !intake::is_document(entry)) {
        download.deliveries.push_back({.name = own, .problem = link_problem});
    } else if (!may_be_a_bot(entry, has_command)) {
        download.skipped.push_back(printable(entry.filename().string()));
    } else if (own.starts_with(prefix) && own != prefix && !prefix.empty()) {
        // "Download ZIP" adds the branch.
        const std::string user = own.substr(prefix.size());
        download.deliveries.push_back(
            {.name = intake::is_archive(entry) ? replaced(user, "-(?:main|master)$", "") : user,
             .path = entry,
             .must_be_a_bot = true});
    } else {
        download.deliveries.push_back({.name = own, .path = entry});
    }
}

/// Whose names would otherwise all come to the same.
void require_readable_names(const std::vector<fs::path>& entries, bool is_archive) {
    for (const fs::path& entry : entries) {
        if (const std::string name = entry.filename(); !is_utf8(name) && !intake::is_document(entry)) {
            throw InputError(
                fmt::format("the name {} is not in UTF-8 but in a code page, as happens in a zip from "
                            "Windows; {} that code page with "
                            "--zip-charset, such as cp437, cp850, cp866 or cp932",
                            printable(name, 100), is_archive ? "give" : "submit the zip itself, and give"));
        }
    }
}

}  // namespace

std::optional<Claim> claim_in_name(const fs::path& entry, const store::Submissions& submissions) {
    const std::optional<Piece> piece =
        is_stored_name(entry, submissions) ? std::nullopt : piece_of(normal_path(entry));
    return piece ? std::optional(piece->claim) : std::nullopt;
}

Download read_download(const fs::path& given, const DownloadTerms& terms,
                       const store::Submissions& submissions, const StopToken& stop) {
    fs::path folder = given;
    std::string folder_name = intake::plain_name(given);
    if (intake::is_archive(given)) {
        intake::unpack(given, terms.scratch / "class", intake::class_allowance, terms.zip_charset, stop);
        folder = below_wrappers(terms.scratch / "class");
        folder_name = folder == terms.scratch / "class" ? folder_name : folder.filename().string();
    } else if (std::error_code error;
               fs::directory_iterator(given, error) == fs::directory_iterator() && error) {
        throw InputError(
            fmt::format("{} holds no bots to submit: {}", printable(given.string()), error.message()));
    } else if (const fs::path inner = below_wrappers(given);
               fs::exists(inner / "submission_metadata.yml") ||
               std::ranges::any_of(visible_entries(inner),
                                   [](const fs::path& entry) { return piece_of(entry).has_value(); })) {
        folder = inner;
    }
    const std::vector<fs::path> entries = visible_entries(folder);
    require_readable_names(entries, intake::is_archive(given));
    const std::string prefix = assignment_prefix(folder_name, entries);
    const std::map<std::string, Piece> exported = gradescope_pieces(folder);
    const bool has_short_ids = std::ranges::all_of(entries, [](const fs::path& entry) {
        return canvas_piece(entry, true) || fits_glob(entry.filename(), "*.csv");
    });

    const std::string assignment = blackboard_assignment(entries);

    Download download;
    std::map<std::string, std::vector<Piece>> by_author;
    for (const fs::path& entry : entries) {
        const std::string name = entry.filename();
        const bool is_stored = is_stored_name(entry, submissions);
        std::optional<Piece> piece = exported.contains(name) ? exported.at(name)
                                     : is_stored             ? std::nullopt
                                                             : piece_of(entry, has_short_ids, assignment);
        if (piece && !leads_outside(entry)) {
            piece->path = entry;
            piece->file = exported.contains(name) ? name : piece->file;
            by_author[piece->author].push_back(*piece);
        } else if (!is_stored &&
                   has_pattern(name, exported.empty() ? R"(^submission_\d{6,}$)" : R"(^submission_\d+$)")) {
            download.deliveries.push_back({.claim = Claim{.label = name},
                                           .problem = "no submission_metadata.yml beside it says whose it "
                                                      "is; give Gradescope's whole export"});
        } else {
            add_plain(entry, is_stored ? "" : prefix, terms.has_command, download);
        }
    }
    for (auto& [author, pieces] : by_author) {
        download.deliveries.push_back(delivery_of(std::move(pieces), terms.scratch, download));
    }
    if (download.deliveries.empty()) {
        throw InputError(printable(given.string()) + " holds no bots to submit");
    }
    return download;
}

}  // namespace seabattle::roster
