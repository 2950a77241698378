// The files of web/, which are compiled in. The static report and the live site are both made of them.
#pragma once

#include <string>

namespace seabattle::report {

/// Such as `page.css`.
std::string_view web_file(std::string_view path);

/// The live site has the files of web/live/ as well.
enum class PageKind { report, site };

std::string joined_style(PageKind kind);
std::string joined_script(PageKind kind);

}  // namespace seabattle::report
