// Who is on a class list: a course site's own sheet, or a plain sheet or list of names, ids or e-mails.
#pragma once

#include "arena/roster/identify.hpp"
#include "arena/roster/sheet.hpp"

namespace seabattle::roster {

struct ClassList {
    Sheet sheet;
    std::optional<std::size_t> heading_row;  ///< A plain list has none.
    bool is_from_site = false;

    std::vector<Claim> claims;  ///< Each is one person.

    /// For each of the sheet's rows that is about somebody, their place among the claims.
    std::map<std::size_t, std::size_t> claim_of_row;
};

/// `charset` is as for read_sheet(). Throws InputError.
ClassList read_class_list(const fs::path& path, const std::string& charset);

/// Puts its people on the roster.
Identities enter_class_list(store::BotIndex& index, const ClassList& list);

}  // namespace seabattle::roster
