#include "arena/intake/course.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "arena/intake/file_kinds.hpp"
#include "arena/intake/hand_in.hpp"
#include "arena/intake/litter.hpp"
#include "arena/intake/names.hpp"
#include "arena/intake/unpacking.hpp"
#include "arena/support/file_view.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::intake {
namespace {

/// What a site has put into a file's name.
struct SiteName {
    std::string student;
    std::string id;
    std::string file;  ///< As the student named it; empty for a folder of all their files.
    bool is_upload = true;
};

std::optional<SiteName> site_name(const std::string& name) {
    if (const auto moodle = search_pattern(name, R"(^(.+?)_(\d+)_assignsubmission_([a-z]+)_?(.*)$)")) {
        const std::string& file = (*moodle)[4];
        return SiteName{(*moodle)[1], (*moodle)[2], file.starts_with('.') ? "bot" + file : file,
                        (*moodle)[3] == "file"};
    }
    // Canvas numbers a file that was handed in again: bot-1.py.
    if (const auto canvas =
            search_pattern(name, R"(^(\D.*?)_(?:(?i:late)_)?(\d{3,})_\d{3,}_(.+?)(?:-\d+)?((?:\.\w+)*)$)")) {
        return SiteName{(*canvas)[1], (*canvas)[2], (*canvas)[3] + (*canvas)[4]};
    }
    return std::nullopt;
}

Author legal_author(const std::string& text, const store::Submissions& submissions) {
    std::string name = is_legal_name(text) ? text : legal_name(composed(text));
    name = submissions.spelling_of(is_level(name) ? name + "-bot" : name);
    return {name, composed(name) == composed(text) ? "" : printable(composed(text), 200)};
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
    std::vector<fs::path> entries = tidy_entries(folder);
    std::erase_if(entries, [](const fs::path& entry) { return entry.filename().string().starts_with('.'); });
    return entries;
}

fs::path below_wrappers(fs::path folder) {
    for (;;) {
        std::vector<fs::path> entries = visible_entries(folder);
        std::erase_if(entries, is_document);
        if (entries.size() != 1 || !fs::is_directory(fs::symlink_status(entries.front())) ||
            site_name(entries.front().filename()) ||
            std::ranges::any_of(entries_of(entries.front()), is_manifest)) {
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
    return holds_program(entry) || access(entry.c_str(), R_OK) != 0 ||
           (has_command && fs::is_directory(entry) && !std::ranges::all_of(tidy_files(entry), is_document));
}

class CourseReader {
public:
    CourseReader(fs::path scratch, const store::Submissions& submissions)
        : scratch_(std::move(scratch)), submissions_(submissions) {}

    void add(const fs::path& entry, const std::string& prefix, bool has_command) {
        const std::string own = plain_name(entry);
        // A script of the organiser's may rely on a name that the store has.
        const bool is_known = !submissions_.versions_of(own).empty();
        const std::optional<SiteName> site = is_known ? std::nullopt : site_name(entry.filename());
        if (leads_outside(entry)) {
            course_.entries.push_back(
                {author_of(entry, submissions_), entry, false,
                 "it is a link that leads outside the folder, or nowhere; put a real copy there"});
        } else if (site && site->is_upload) {
            add_upload(entry, *site);
        } else if (site || !may_be_a_bot(entry, has_command)) {
            course_.skipped.push_back(printable(entry.filename().string()));
        } else if (!is_known && own.starts_with(prefix) && own != prefix && !prefix.empty()) {
            // "Download ZIP" adds the branch.
            const std::string user = own.substr(prefix.size());
            course_.entries.push_back(
                {legal_author(is_archive(entry) ? replaced(user, "-(?:main|master)$", "") : user,
                              submissions_),
                 entry, true});
        } else {
            course_.entries.push_back({legal_author(own, submissions_), entry});
        }
    }

    Course finish() {
        const std::vector<CourseEntry> before = course_.entries;
        const auto namesakes = [](const std::vector<CourseEntry>& all, const CourseEntry& entry) {
            return std::ranges::count(all, entry.author.name,
                                      [](const CourseEntry& other) { return other.author.name; });
        };
        for (const auto& [student, index] : students_) {
            if (Author& author = course_.entries[index].author; namesakes(before, before[index]) > 1) {
                author = {legal_author(author.name.substr(0, 48) + "-" + student.second, submissions_).name,
                          printable(composed(student.first), 200)};
            }
        }
        for (CourseEntry& entry : course_.entries) {
            if (namesakes(course_.entries, entry) > 1) {
                entry.problem = fmt::format("another entry has the same name as {}; rename one",
                                            printable(entry.path.filename().string()));
            }
        }
        return course_;
    }

private:
    /// A student's loose files go into one folder, under the names that the student gave them.
    void add_upload(const fs::path& entry, const SiteName& site) {
        const auto [student, is_new] = students_.try_emplace({site.student, site.id}, course_.entries.size());
        const fs::path folder =
            scratch_ / fmt::format("student-{}", student->second) / legal_name(site.student);
        const bool is_folder = fs::is_directory(entry);
        if (is_new) {
            course_.entries.push_back(
                {legal_author(site.student, submissions_), is_folder ? entry : folder, true});
        }
        CourseEntry& own = course_.entries[student->second];
        if ((is_folder && !is_new) || (!is_folder && own.path != folder)) {
            own.problem = "it was handed in both as a folder and otherwise; keep one";
        } else if (!is_folder) {
            fs::create_directories(folder);
            if (!fs::is_regular_file(entry) || access(entry.c_str(), R_OK) != 0 ||
                fs::file_size(entry) > store::max_bot_bytes) {
                own.problem = fmt::format("{} cannot be read, or is too large: a bot may have {} MiB",
                                          printable(site.file), store::max_bot_bytes >> 20);
            } else {
                copy_plain_file(entry, folder / (site.file.empty() ? "bot" : site.file));
            }
        }
    }

    fs::path scratch_;
    const store::Submissions& submissions_;
    Course course_;
    std::map<std::pair<std::string, std::string>, std::size_t>
        students_;  ///< By name and id, each one's entry.
};

}  // namespace

Author author_of(const fs::path& hand_in, const store::Submissions& submissions) {
    const std::string own = plain_name(hand_in);
    const std::optional<SiteName> site = submissions.versions_of(own).empty() ? site_name(own) : std::nullopt;
    return legal_author(site ? site->student : own, submissions);
}

Author author_named(const std::string& name, const store::Submissions& submissions) {
    if (!has_pattern(name, R"(\A[\w][\w .,'’()&+!-]*\z)") || is_level(name) || name.size() > 64) {
        check_submitted_name(composed(name));
    }
    return legal_author(name, submissions);
}

Course read_course(const fs::path& given, const fs::path& scratch, const store::Submissions& submissions,
                   bool has_command, const StopToken& stop) {
    fs::path folder = given;
    std::string folder_name = plain_name(given);
    if (is_archive(given)) {
        unpack(given, scratch / "class", class_allowance, stop);
        folder = below_wrappers(scratch / "class");
        folder_name = folder == scratch / "class" ? folder_name : folder.filename().string();
    } else if (std::error_code error;
               fs::directory_iterator(given, error) == fs::directory_iterator() && error) {
        throw InputError(
            fmt::format("{} holds no bots to submit: {}", printable(given.string()), error.message()));
    }
    const std::vector<fs::path> entries = visible_entries(folder);
    const std::string prefix = assignment_prefix(folder_name, entries);
    CourseReader reader(scratch, submissions);
    for (const fs::path& entry : entries) {
        reader.add(entry, prefix, has_command);
    }
    Course course = reader.finish();
    if (course.entries.empty()) {
        throw InputError(printable(given.string()) + " holds no bots to submit");
    }
    return course;
}

}  // namespace seabattle::intake
