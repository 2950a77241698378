// Sums a tournament up, and writes its report files.
#pragma once

#include <exception>

#include "arena/report/results.hpp"
#include "arena/store/database.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::contest {

/// How a tournament stands.
struct Standings {
    fs::path folder;
    report::Results results;

    /// Why the report files could not be written, if so. A full disk must not hide the result.
    std::exception_ptr write_failure;

    bool interrupted = false;
};

/// Works while another process plays the tournament, too.
Standings report_tournament(const fs::path& folder);

/// Rates that bot 0, if one is named. Throws a BadField if it is none of the tournament's.
report::Results anchored(const store::Submissions& submissions, report::Results results,
                         const std::optional<std::string>& anchor);

/// In one pass over the matches, which `visit` sees as well. Writes nothing.
report::Results sum_up(const store::Database& database, const model::MatchVisitor& visit = {});

/// Writes the report files.
Standings publish(const store::Database& database, report::Results results);

inline Standings publish(const store::Database& database) {
    return publish(database, sum_up(database));
}

}  // namespace seabattle::contest
