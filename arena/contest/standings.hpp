// Sums a tournament up, and writes its report files.
#pragma once

#include <exception>

#include "arena/report/results.hpp"
#include "arena/store/database.hpp"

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

/// In one pass over the matches, which `visit` sees as well. Writes nothing.
report::Results sum_up(const store::Database& database, const model::MatchVisitor& visit = {});

/// Writes the report files.
Standings publish(const store::Database& database, report::Results results);

inline Standings publish(const store::Database& database) {
    return publish(database, sum_up(database));
}

}  // namespace seabattle::contest
