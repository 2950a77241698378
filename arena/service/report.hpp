// Sums a tournament up, and writes its report files.
#pragma once

#include <exception>
#include <optional>

#include "arena/report/results.hpp"
#include "arena/stats/comparison.hpp"
#include "arena/store/database.hpp"

namespace seabattle::service {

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

/// The same for an open one.
Standings publish(const store::Database& database);

/// The same, given a summarizer and any comparison that have had every stored match.
Standings publish(const store::Database& database, const stats::Summarizer& summarizer,
                  const std::optional<stats::ComparisonTest>& comparison);

}  // namespace seabattle::service
