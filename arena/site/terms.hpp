// The terms on which a site takes uploads, which outlast its server. docs/reference/files.md has the format.
#pragma once

#include <ctime>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/site/site_file.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::site {

/// Nothing for no deadline.
using Deadline = std::optional<std::time_t>;

struct Terms {
    static constexpr const char* file = "terms.json";
    static constexpr int format = 1;
    static Terms from_json(const Json& json);
    Json to_json() const;

    /// The latest of the deadline and the extensions under any of an entrant's names.
    Deadline deadline_of(const std::vector<std::string>& names) const;

    bool has_every_deadline_passed() const;

    std::vector<std::string> urls;  ///< At which visitors reach it, if not where it listens.
    int max_upload_mb = 32;
    int uploads_per_hour = 30;  ///< For each entrant, as is the next.
    int quota_mb = 512;
    int practice_per_hour = 2'000;  ///< Games for each entrant. 0 turns practice off.
    Deadline deadline;
    std::map<std::string, std::time_t> extensions;
    std::map<std::string, std::time_t>
        refused_late;  ///< When each entrant first tried after their deadline or the close.
};

using TermsFile = SiteFile<Terms>;

bool has_passed(Deadline deadline);

/// Null for none.
Json time_json(Deadline moment);

/// A time as parse_time() takes it, or `none`. Throws a BadField for anything else.
Deadline read_deadline(const std::string& text);

/// Sets these entrants' extension or, with no names, everybody's deadline. If that gives anybody more time
/// from now on, a closed ladder opens again, and it says so.
bool set_deadline(const fs::path& ladder, const std::vector<std::string>& names, Deadline deadline);

/// The same for some entrants, in the place of any that they have under former names.
bool set_extensions(const fs::path& ladder, const store::Submissions& submissions,
                    const std::vector<std::string>& names, Deadline deadline);

/// For a ladder that is opened again: drops the deadline if it and all extensions have passed, and says so.
bool lift_passed_deadline(const fs::path& ladder);

}  // namespace seabattle::site
