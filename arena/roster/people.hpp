// Whether two records, from a class list, a download or the roster, are of the same person.
#pragma once

#include <span>

#include "arena/store/roster.hpp"

namespace seabattle::roster {

using store::Person;

/// A name in the forms by which it is compared, which take time to make.
class NameKey {
public:
    explicit NameKey(const std::string& written);

    bool is_empty() const { return words_.empty(); }

    /// Whatever the letter case and punctuation. `Reed, Sam` is `Sam Reed`, and each is Canvas's `reedsam`.
    bool matches(const NameKey& other) const;

    /// As `Team A-Sam Reed` does `Sam Reed`.
    bool ends_with(const NameKey& other) const { return joined_.ends_with(other.joined_); }

    /// In any order, which may be another person's name.
    bool has_words_of(const NameKey& other) const;

    /// A word of one lies in the other, as in `reed_bot` and `Sam Reed`.
    bool resembles(const NameKey& other) const;

private:
    std::vector<std::string> words_;
    std::string joined_;
};

/// `Reed, Sam` as `Sam Reed`.
std::string in_spoken_order(const std::string& name);

/// What people write where they have no id.
bool is_placeholder(const std::string& id);

/// Whatever the letter case, and with or without the leading zeros that a spreadsheet drops.
bool is_same_id(std::string_view one, std::string_view other);

/// What two records have in common, beside their names.
enum class Evidence { none, same, different };

/// `names_fit` unless both have names, and those are not alike.
Evidence compare_people(const Person& one, const Person& other, bool names_fit);

/// Whether one of their ids, their e-mail, or its part before the @ is this text.
bool goes_by(const Person& person, const std::string& text);

/// Adds what a later record knows.
void learn(Person& person, const Person& later);

/// The id that tells most, or nothing.
std::string main_id(const Person& person);

/// Printable, such as `Reed, Sam (4001)`.
std::string described(const Person& person);

/// What `field` gives for each who has anything, with semicolons between.
std::string of_each(std::span<const Person> people, std::string (*field)(const Person&));
std::string name_of(const Person& person);
std::string email_of(const Person& person);

}  // namespace seabattle::roster
