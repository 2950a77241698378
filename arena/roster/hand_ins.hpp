// Takes hand-ins into the store under the names of their entries on the roster.
#pragma once

#include "arena/intake/submit.hpp"
#include "arena/roster/class_list.hpp"

namespace seabattle::roster {

/// Puts a class list on the roster, and notes what it has decided. Gives an identity for each of its claims.
std::vector<Identity> import_class_list(const store::Submissions& submissions, const ClassList& list,
                                        const std::function<void(const std::string&)>& note);

/// For a name that a person typed, which may be that of somebody on the roster. Throws InputError.
intake::Author author_named(const std::string& name, const store::Submissions& submissions);

/// Whose one hand-in is, by a course site's way of naming it, or else by its own name. Throws InputError.
intake::Author author_of(const intake::Context& context, const fs::path& hand_in);

struct ClassReceipt {
    std::vector<intake::Receipt> bots;
    std::vector<std::string> skipped;  ///< Printable names of what is no bot.
};

/// Every bot in the folder or archive at `whole.path`. One entry's fault is in its receipt, and stops no
/// other. One whose author cannot be told is refused, and held against nobody.
ClassReceipt submit_class(const intake::Context& context, const intake::SubmitTerms& terms,
                          const intake::HandIn& whole, const std::optional<ClassList>& list, int jobs);

}  // namespace seabattle::roster
