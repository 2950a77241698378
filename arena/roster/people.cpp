#include "arena/roster/people.hpp"

#include <algorithm>

#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

/// Each is given by one site, and never changes.
bool is_sites_kind(const std::string& kind) {
    return kind == "canvas" || kind == "brightspace";
}

std::string_view without_leading_zeros(std::string_view id) {
    return id.substr(std::min(id.find_first_not_of('0'), id.size()));
}

bool shares_ticket(const Person& one, const Person& other) {
    return std::ranges::find_first_of(one.tickets, other.tickets) != one.tickets.end();
}

}  // namespace

std::string in_spoken_order(const std::string& name) {
    return replaced(name, R"(\A([^,]+?)\s*,\s*([^,]+)\z)", "$2 $1");
}

NameKey::NameKey(const std::string& written)
    : words_(split_at(case_folded(composed(in_spoken_order(written))), R"([\W_]+)")) {
    for (const std::string& word : words_) {
        joined_ += word;
    }
}

bool NameKey::matches(const NameKey& other) const {
    if (is_empty() || joined_.size() != other.joined_.size()) {
        return false;
    }
    if (joined_ == other.joined_ || (words_.size() > 1 && other.words_.size() > 1)) {
        return joined_ == other.joined_;
    }
    // The one word may begin with the family name, wherever that begins.
    const NameKey& parted = words_.size() > 1 ? *this : other;
    const std::string& whole = words_.size() > 1 ? other.joined_ : joined_;
    std::size_t at = 0;
    return std::ranges::any_of(parted.words_, [&](const std::string& word) {
        at += word.size();
        return parted.joined_.substr(at) + parted.joined_.substr(0, at) == whole;
    });
}

bool NameKey::has_words_of(const NameKey& other) const {
    return !is_empty() && std::ranges::is_permutation(words_, other.words_);
}

bool NameKey::resembles(const NameKey& other) const {
    const auto has_word = [](const NameKey& one, const NameKey& whole) {
        return std::ranges::any_of(one.words_, [&](const std::string& word) {
            return word.size() >= 3 && whole.joined_.find(word) != std::string::npos;
        });
    };
    return has_word(*this, other) || has_word(other, *this);
}

bool is_placeholder(const std::string& id) {
    return has_pattern(id, R"((?i)\A(?:[\W0]*|#?n/?a|null|none|nan|tb[ad]|unknown|pending|missing)\z)");
}

bool is_same_id(std::string_view one, std::string_view other) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return !one.empty() && !other.empty() &&
           std::ranges::equal(without_leading_zeros(one), without_leading_zeros(other), {}, lower, lower);
}

Evidence compare_people(const Person& one, const Person& other, bool names_fit) {
    bool is_same = false;
    bool differs = false;
    // A ticket may have been given to a namesake, and so two e-mails outweigh it.
    const bool has_emails = !one.email.empty() && !other.email.empty();
    bool is_likely = shares_ticket(one, other) && !has_emails;
    bool is_unlikely = has_emails;
    for (const auto& [kind, id] : one.ids) {
        for (const auto& [other_kind, other_id] : other.ids) {
            const bool is_equal = is_same_id(id, other_id);
            if (kind == other_kind && is_sites_kind(kind)) {
                return is_equal ? Evidence::same : Evidence::different;
            }
            // A plain sheet's `id` may be of any kind, or only the number of a row.
            if (kind == other_kind && kind != "id") {
                (is_equal ? is_same : differs) = true;
            } else {
                is_likely = is_likely || (is_equal && (!has_emails || id.size() > 3));
                is_unlikely = is_unlikely || (kind == other_kind && !is_equal);
            }
        }
    }
    if (is_same || differs) {
        return is_same ? Evidence::same : Evidence::different;
    }
    if (is_same_id(one.email, other.email) || (is_likely && names_fit)) {
        return Evidence::same;
    }
    return is_unlikely ? Evidence::different : Evidence::none;
}

bool goes_by(const Person& person, const std::string& text) {
    return is_same_id(person.email, text) ||
           is_same_id(person.email.substr(0, person.email.find('@')), text) ||
           std::ranges::any_of(person.ids, [&](const auto& id) { return is_same_id(id.second, text); });
}

void learn(Person& person, const Person& later) {
    // A download has a name only as far as it fits into a file's.
    if (!later.name.empty() && (person.name.empty() || (later.is_listed && !person.is_listed))) {
        person.name = later.name;
    }
    person.email = later.email.empty() ? person.email : later.email;
    person.group = later.group.empty() ? person.group : later.group;
    person.is_listed = person.is_listed || later.is_listed;
    for (const auto& [kind, id] : later.ids) {
        std::string& own = person.ids[kind];
        own = is_same_id(own, id) && own.size() > id.size() ? own : id;
    }
    for (const std::string& ticket : later.tickets) {
        if (std::ranges::count(person.tickets, ticket) == 0) {
            person.tickets.push_back(ticket);
        }
    }
}

std::string main_id(const Person& person) {
    for (const char* kind : {"canvas", "student", "id", "login", "brightspace"}) {
        if (person.ids.contains(kind)) {
            return person.ids.at(kind);
        }
    }
    return "";
}

std::string described(const Person& person) {
    std::string mark = main_id(person).empty() ? person.email : main_id(person);
    mark = mark.empty() && !person.tickets.empty() ? person.tickets.back() : mark;
    return printable(
        person.name.empty() || mark.empty() ? person.name + mark : person.name + " (" + mark + ")", 120);
}

std::string of_each(std::span<const Person> people, std::string (*field)(const Person&)) {
    std::string text;
    for (const Person& person : people) {
        const std::string value = field(person);
        text += (text.empty() || value.empty() ? "" : "; ") + value;
    }
    return text;
}

std::string name_of(const Person& person) {
    return person.name;
}

std::string email_of(const Person& person) {
    return person.email;
}

}  // namespace seabattle::roster
