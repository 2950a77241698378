// Untrusted text made into plain text of each format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arena/model/entrant.hpp"

namespace seabattle::report {

/// For a table cell or the middle of a line.
std::string markdown_text(std::string_view text);

/// Quoted if need be. Text that a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_text(std::string_view text);

/// What goes between the quotes of a tag. Ordo and BayesElo know no escapes, so the characters that could
/// end a tag are percent-encoded, which also keeps different names apart.
std::string pgn_text(std::string_view text);

/// The same for a player. BayesElo keeps 63 bytes of a name, so a longer one is cut, and ends in its hash.
std::string pgn_name(std::string_view name);

/// For an element's content, or an attribute in double quotes.
std::string html_text(std::string_view text);

/// The same, but it keeps line ends and tabs.
std::string html_lines(std::string_view lines);

/// For a sentence on a page. Each of these names in it that runs from right to left is isolated, or a browser
/// would move the figures that follow to its other side.
std::string with_names_isolated(std::string_view sentence, const std::vector<model::Entrant>& bots);

/// JSON text that can stand inside a `<script>` element.
std::string json_for_script(std::string_view json);

}  // namespace seabattle::report
