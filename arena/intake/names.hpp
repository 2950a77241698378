// What a bot may be called, and how namesakes are told apart.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "arena/intake/candidate.hpp"

namespace seabattle::intake {

/// Throws an InputError unless a bot may be submitted under this name.
void check_submitted_name(const std::string& name);

bool is_legal_name(const std::string& name);

/// One name for each candidate, all different and none among `taken`, whatever their order. The very same
/// bot given again becomes NAME#2. Throws InputError if two bots cannot be told apart.
std::vector<std::string> assign_names(std::span<const Candidate> candidates,
                                      const std::vector<std::string>& taken = {});

/// A name that check_submitted_name takes, unless it is a level's, as near to the text as can be.
std::string legal_name(std::string_view text);

struct Author {
    std::string name;           ///< Legal, and spelled as the store spells it.
    std::string original_name;  ///< Printable. Empty if it is the same.
};

/// For the name of a file, or any other text.
Author legal_author(const std::string& text, const store::Submissions& submissions);

/// For a name that a person typed: spaces and ordinary punctuation are made legal. Throws InputError.
Author author_named(const std::string& name, const store::Submissions& submissions);

/// `; did you mean "x"?` for the nearest of some bots' names, in any letter case of any script; or nothing.
std::string suggest_name(const std::string& given, const std::vector<std::string>& names);

}  // namespace seabattle::intake
