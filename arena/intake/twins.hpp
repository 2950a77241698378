// Finds the entrants who have handed in the same content, in any of their versions.
#pragma once

#include <map>
#include <span>

#include "arena/store/submissions.hpp"

namespace seabattle::intake {

class Twins {
public:
    explicit Twins(const store::Submissions& submissions);

    /// The other names that have the content of any of these versions of one name, as in `bob, cat@2`. A
    /// name has a number unless that is its current version. It is printable, and empty if there are none.
    std::string of(std::span<const store::Submission> versions) const;

private:
    std::map<std::string, std::string> contents_;  ///< By the hash of the stored files.

    /// For each content, each name that has it, and how that is shown.
    std::map<std::string, std::map<std::string, std::string>> holders_;
};

}  // namespace seabattle::intake
