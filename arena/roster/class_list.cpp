#include "arena/roster/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "arena/roster/headings.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

constexpr std::string_view email_pattern = R"([^\s<>(),;:"@]+@[^\s<>(),;:"@]+\.[^\s<>(),;:"@]+)";

using Columns = std::map<Heading, std::size_t>;

Columns columns_of(const SheetRow& row) {
    Columns columns;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (const std::optional<Heading> heading = heading_of(row.cells[column].text)) {
            columns.try_emplace(*heading, column);
        }
    }
    // As in "Name; Vorname", and in "Nombre; Apellidos".
    if (columns.contains(Heading::name) &&
        columns.contains(Heading::given_name) != columns.contains(Heading::family_name)) {
        columns[columns.contains(Heading::given_name) ? Heading::family_name : Heading::given_name] =
            columns[Heading::name];
        columns.erase(Heading::name);
    }
    return columns;
}

/// How many of its headings say who somebody is.
std::int64_t worth_as_heading(const SheetRow& row) {
    return std::ranges::count_if(columns_of(row),
                                 [](const auto& column) { return column.first < Heading::group; });
}

/// The reading and the row with the most headings, which a title may stand above. Without any, a separator
/// must be in most lines.
ClassList with_heading(const std::vector<Sheet>& readings) {
    constexpr std::size_t most_rows_above = 20;
    ClassList list;
    std::int64_t best = 0;
    for (const Sheet& sheet : readings) {
        for (std::size_t row = 0; row < std::min(sheet.rows.size(), most_rows_above); ++row) {
            const std::int64_t worth = worth_as_heading(sheet.rows[row]);
            if (const std::int64_t score = 2 * worth + (sheet.rows[row].cells.size() > 1 ? 1 : 0);
                worth > 0 && score > best) {
                best = score;
                list = {sheet, row};
            }
        }
    }
    const auto plain = std::ranges::find_if(readings, [](const Sheet& sheet) {
        return 2 * std::ranges::count_if(sheet.rows,
                                         [](const SheetRow& row) { return row.cells.size() > 1; }) >=
               std::ssize(sheet.rows);
    });
    // A lone heading stands above a plain list, whose names may have commas.
    return best > 2
               ? list
               : ClassList{best == 0 && plain != readings.end() ? *plain : readings.back(), list.heading_row};
}

/// As a spreadsheet or a site has dressed it up.
std::string plain_id(const Sheet& sheet, const SheetRow& row, const std::string& text) {
    if (has_pattern(text, R"(\A\d[.,]\d+[eE]\+\d+\z)")) {
        sheet.refuse(
            row,
            fmt::format(
                "a spreadsheet has rounded the id {}; use the site's own file, or format that column as text",
                printable(text)));
    }
    std::string id = replaced(text, R"re(\A(?:#|'|="(?=.*"\z))|"\z|(?<=\d)[.,]0+\z)re", "");
    id = has_pattern(id, R"(\A\d{1,3}(?:[,.'\s\p{Z}]\d{3})+\z)") ? replaced(id, R"(\D)", "") : id;
    return is_placeholder(id) ? "" : id;
}

std::string email_in(const std::string& text) {
    return captured(text, fmt::format("({})", email_pattern)).value_or("");
}

/// Moodle's `Participant 13`, which in other languages has no space.
std::optional<std::string> moodle_number(const std::string& text) {
    const auto parts = search_pattern(text, R"(\A(\D+?)\s?(\d+)\z)");
    return parts && is_participant((*parts)[1]) ? std::optional((*parts)[2]) : std::nullopt;
}

bool has_points_possible(const SheetRow& row) {
    return std::ranges::count(row.cells, "Points Possible", &SheetCell::text) > 0;
}

class RowReader {
public:
    explicit RowReader(const ClassList& list)
        : sheet_(list.sheet),
          columns_(list.heading_row ? columns_of(sheet_.rows[*list.heading_row]) : Columns()) {
        if (list.heading_row && sheet_.rows[*list.heading_row].cells.size() == 1) {
            columns_.clear();
        }
        if (columns_.empty()) {
            return;
        }
        const auto has_heading = [&](std::string_view pattern) {
            return std::ranges::any_of(sheet_.rows[*list.heading_row].cells, [&](const SheetCell& cell) {
                return has_pattern(cell.text, pattern);
            });
        };
        const auto top = std::span(sheet_.rows).subspan(*list.heading_row + 1) | std::views::take(3);
        is_canvas_ =
            columns_.contains(Heading::id) &&
            (has_heading("(?i)^SIS (?:User|Login) ID$") || std::ranges::any_of(top, has_points_possible) ||
             (columns_.contains(Heading::section) && has_heading("(?i)^(?:Student|LastName)$")));
        // Moodle has its headings in a hundred languages.
        const SheetRow first = top.empty() ? SheetRow() : top.front();
        if (moodle_number(first.at(0))) {
            columns_[Heading::id] = 0;
            for (std::size_t column = 1; column < first.cells.size(); ++column) {
                if (!email_in(first.at(column)).empty()) {
                    columns_.try_emplace(Heading::email, column);
                }
            }
        }
    }

    bool is_canvas() const { return is_canvas_; }

    Person person_in(const SheetRow& row) const {
        Person person = columns_.empty() ? by_content(row) : by_heading(row);
        person.name = replaced(person.name, R"([ \t\p{Z}]+)", " ");
        person.name = NameKey(person.name).is_empty() ? "" : person.name;
        person.is_listed = true;
        std::erase_if(person.ids, [](const auto& id) { return id.second.empty(); });
        for (const std::string& text : {person.name, person.email, main_id(person)}) {
            if (text.find_first_of("\r\n") != std::string::npos &&
                std::ranges::count(text, sheet_.separator) > 1) {
                sheet_.refuse(row,
                              "a quotation mark is never closed, so that one cell runs over several rows");
            }
            if (text.size() > 400) {
                sheet_.refuse(row, "a name, id or e-mail is longer than 400 bytes; is this a class list?");
            }
        }
        person.name = replaced(person.name, R"(\s*[\r\n]\s*)", " ");
        // Canvas lists the student whom teachers try their course as, and a teacher may sum up below a list.
        const bool is_nobody =
            is_canvas_
                ? !has_pattern(person.ids["canvas"], R"(\A\d+\z)") || person.name == "Student, Test" ||
                      person.name == "Test Student"
                : person.email.empty() &&
                      has_pattern(row.at(0),
                                  R"((?i)\A(?:total|sum|average|points possible)\b(?!\W+\p{L})|\A#\s)");
        return is_nobody ? Person() : person;
    }

private:
    std::string cell(const SheetRow& row, Heading heading) const {
        return columns_.contains(heading) ? row.at(columns_.at(heading)) : "";
    }

    Person by_heading(const SheetRow& row) const {
        const std::string parts = cell(row, Heading::given_name) + " " + cell(row, Heading::family_name);
        Person person{
            cell(row, Heading::name).empty() ? std::string(trimmed(parts)) : cell(row, Heading::name),
            email_in(cell(row, Heading::email) + " " + cell(row, Heading::login)),
            {{"student", plain_id(sheet_, row, cell(row, Heading::student_id))},
             {"login", plain_id(sheet_, row, cell(row, Heading::login))}},
            cell(row, Heading::group)};
        person.email = person.email.starts_with('#') ? person.email.substr(1) : person.email;
        if (const std::optional<std::string> number = moodle_number(cell(row, Heading::id))) {
            person.tickets = {"moodle " + *number};
            person.name = moodle_number(person.name) ? "" : person.name;
        } else {
            person.ids[is_canvas_ ? "canvas" : "id"] = plain_id(sheet_, row, cell(row, Heading::id));
        }
        return person;
    }

    Person by_content(const SheetRow& row) const {
        Person person;
        int name_parts = 0;
        for (const SheetCell& cell : row.cells) {
            const std::string email = email_in(cell.text);
            person.email = person.email.empty() ? email : person.email;
            const std::string rest(
                trimmed(replaced(cell.text, fmt::format(R"((?:mailto:)?[<(]?{}[>)]?)", email_pattern), "")));
            if (const std::optional<std::string> number = moodle_number(rest)) {
                person.tickets = {"moodle " + *number};
            } else if (has_pattern(rest, R"(\A\S*\d\S*\z)")) {
                person.ids["id"] = plain_id(sheet_, row, rest);
            } else if (!NameKey(rest).is_empty()) {
                person.name += (name_parts++ == 0 ? "" : sheet_.separator == ',' ? ", " : " ") + rest;
            }
        }
        if (name_parts > 2 ||
            (row.cells.size() > 4 &&
             std::ranges::count(row.cells, "", &SheetCell::text) + 4 < std::ssize(row.cells))) {
            sheet_.refuse(row,
                          "cannot tell what these columns hold; put a row above them with headings such as "
                          "Name, ID and Email");
        }
        return person;
    }

    const Sheet& sheet_;
    Columns columns_;
    bool is_canvas_ = false;
};

bool has_mark(const Person& person) {
    return !person.ids.empty() || !person.email.empty() || !person.tickets.empty();
}

bool is_sites_heading(const SheetCell& cell) {
    return has_pattern(cell.text,
                       R"(^(?:OrgDefinedId|End-of-Line Indicator|Last Access|Max Points)$|\|\d+$)");
}

/// The place of the same person among the claims so far. Throws if a row may or may not be theirs.
std::optional<std::size_t> earlier_claim(const ClassList& list, const std::vector<NameKey>& names,
                                         const SheetRow& row, const Person& person) {
    const NameKey name(person.name);
    for (std::size_t claim = 0; claim < list.claims.size(); ++claim) {
        const Person& other = list.claims[claim].people.front();
        const bool is_namesake = name.matches(names[claim]);
        const bool names_fit = is_namesake || name.is_empty() || names[claim].is_empty();
        const Evidence evidence = compare_people(person, other, names_fit);
        if (evidence == Evidence::same && names_fit) {
            return claim;
        }
        if (evidence == Evidence::same) {
            list.sheet.refuse(row, fmt::format("{} has the same id or e-mail as {}; each needs their own",
                                               described(person), described(other)));
        }
        if (evidence == Evidence::none && is_namesake && person.tickets.empty()) {
            list.sheet.refuse(row, fmt::format("{} is there twice, and nothing tells the two apart; take one "
                                               "out, or give each an id or e-mail",
                                               described(person)));
        }
    }
    return std::nullopt;
}

}  // namespace

ClassList read_class_list(const fs::path& path, const std::string& charset) {
    ClassList list = with_heading(read_sheet(path, charset));
    const std::vector<SheetRow>& rows = list.sheet.rows;
    const RowReader reader(list);
    std::map<std::size_t, Person> people;
    for (std::size_t row = list.heading_row ? *list.heading_row + 1 : 0; row < rows.size(); ++row) {
        const bool repeats_heading =
            list.heading_row && std::ranges::equal(rows[row].cells, rows[*list.heading_row].cells, {},
                                                   &SheetCell::text, &SheetCell::text);
        if (Person person = repeats_heading ? Person() : reader.person_in(rows[row]);
            !person.name.empty() || has_mark(person)) {
            people[row] = std::move(person);
        }
    }
    // Headings in another language, above people who all have an id or an e-mail.
    const auto first_marked =
        std::ranges::find_if(people, [](const auto& one) { return has_mark(one.second); });
    if (!list.heading_row && first_marked != people.end() &&
        std::distance(people.begin(), first_marked) == 1 &&
        std::all_of(first_marked, people.end(), [](const auto& one) { return has_mark(one.second); }) &&
        rows[people.begin()->first].cells.size() == rows[first_marked->first].cells.size() &&
        rows[first_marked->first].cells.size() > 1 &&
        std::ranges::count(rows[people.begin()->first].cells, "", &SheetCell::text) == 0) {
        list.sheet.refuse(rows[people.begin()->first],
                          "these look like headings, but none is known; use Name, ID and Email");
    }
    std::vector<NameKey> names;
    for (const auto& [row, person] : people) {
        const std::optional<std::size_t> earlier = earlier_claim(list, names, rows[row], person);
        list.claim_of_row[row] = earlier.value_or(list.claims.size());
        if (!earlier) {
            list.claims.push_back(
                {{person},
                 person.tickets.empty()
                     ? ""
                     : "Participant" + person.tickets[0].substr(person.tickets[0].find(' '))});
            names.emplace_back(person.name);
        }
        list.is_from_site = list.is_from_site || !person.tickets.empty();
    }
    if (list.claims.empty()) {
        throw InputError(list.sheet.source + " has no name, id or e-mail of anybody");
    }
    list.is_from_site =
        list.is_from_site || reader.is_canvas() ||
        (list.heading_row && std::ranges::any_of(rows[*list.heading_row].cells, is_sites_heading));
    return list;
}

Identities enter_class_list(store::BotIndex& index, const ClassList& list) {
    index.roster.is_from_site = index.roster.is_from_site || list.is_from_site;
    return identify(index, list.claims);
}

}  // namespace seabattle::roster
