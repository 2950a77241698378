#include <fmt/format.h>

#include <pugixml.hpp>

#include "arena/intake/unpacking.hpp"
#include "arena/roster/sheet.hpp"
#include "arena/support/file_view.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

constexpr intake::Allowance workbook_allowance{"a workbook", 64 << 20, 1'000};

/// Whatever prefix its writer has given the namespace.
pugi::xpath_node_set elements(const pugi::xml_node& parent, const std::string& name) {
    return parent.select_nodes(fmt::format(".//*[local-name()='{}']", name).c_str());
}

/// Without the guide to its pronunciation that Japanese has.
std::string text_within(const pugi::xml_node& parent) {
    std::string text;
    for (const pugi::xpath_node& part : elements(parent, "t")) {
        text += std::string_view(part.parent().name()).ends_with("rPh") ? "" : part.node().child_value();
    }
    return text;
}

/// From 0, for a reference such as `AB12`.
std::size_t column_of(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter :
         reference.substr(0, std::min<std::size_t>(reference.find_first_of("0123456789"), 3))) {
        column = 26 * column + (letter & 31);
    }
    return std::max<std::size_t>(column, 1) - 1;
}

std::string csv_line(const pugi::xml_node& row, const std::vector<std::string>& strings) {
    std::string line;
    std::size_t column = 0;
    for (const pugi::xpath_node& found : elements(row, "c")) {
        const pugi::xml_node cell = found.node();
        const std::string_view type = cell.attribute("t").value();
        std::string text =
            type == "inlineStr" ? text_within(cell) : elements(cell, "v").first().node().child_value();
        if (const std::optional<std::size_t> place = parse_number<std::size_t>(text);
            type == "s" && place && *place < strings.size()) {
            text = strings[*place];
        }
        const std::size_t next = cell.attribute("r").empty() ? column + (line.empty() ? 0 : 1)
                                                             : column_of(cell.attribute("r").value());
        line += std::string(next - std::min(column, next), ',') + "\"" + replaced(text, "\"", "\"\"") + "\"";
        column = next;
    }
    return line;
}

}  // namespace

std::string workbook_as_csv(const fs::path& path) {
    constexpr std::size_t most_bytes = 16 << 20;
    const ScratchFolder scratch;
    intake::unpack(path, scratch.path() / "book", workbook_allowance, "", StopToken());
    const FileView inside = FileView::of_folder(scratch.path() / "book");
    const auto load = [&](pugi::xml_document& document, const std::string& part) {
        const std::optional<fs::path> file =
            inside.find_file(part.starts_with('/') ? part.substr(1) : "xl/" + part);
        return file && document.load_file(file->c_str(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    };
    pugi::xml_document book;
    pugi::xml_document links;
    pugi::xml_document shared;
    pugi::xml_document sheet;
    load(book, "workbook.xml");
    load(links, "_rels/workbook.xml.rels");
    load(shared, "sharedStrings.xml");
    const std::string first =
        book.select_node("//*[local-name()='sheet'][not(@state) or @state='visible']/@*[local-name()='id']")
            .attribute()
            .value();
    if (!load(sheet,
              links.first_child().find_child_by_attribute("Id", first.c_str()).attribute("Target").value())) {
        throw InputError(printable(path.string()) +
                         " is a zip, but no .xlsx workbook; save the class list as .xlsx, or as CSV UTF-8");
    }
    std::vector<std::string> strings;
    for (const pugi::xpath_node& item : elements(shared, "si")) {
        strings.push_back(text_within(item.node()));
    }
    std::string text;
    for (const pugi::xpath_node& row : elements(sheet, "row")) {
        text += csv_line(row.node(), strings) + "\r\n";
        if (text.size() > most_bytes) {
            throw InputError(printable(path.string()) + " is too large: a class list may have 16 MiB");
        }
    }
    return text;
}

}  // namespace seabattle::roster
