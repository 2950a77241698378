// The people behind the names in the store of bots, as bots.json keeps them. arena/roster works with them.
#pragma once

#include <boost/describe/class.hpp>
#include <map>
#include <string>
#include <vector>

namespace seabattle::store {

/// All of it is untrusted, and any of it may be empty.
struct Person {
    std::string name;  ///< As it is written.
    std::string email;
    std::map<std::string, std::string>
        ids;  ///< The lasting ones, by kind: canvas, brightspace, student, login or id.
    std::string group;

    /// Numbers that a site has given them for one assignment, such as `moodle 13`.
    std::vector<std::string> tickets;

    bool is_listed = false;  ///< On a class list.

    /// The name and nickname of the entry that they had before they joined a team.
    std::string own_entry;
    std::string own_nickname;
};
BOOST_DESCRIBE_STRUCT(Person, (), (name, email, ids, group, tickets, is_listed, own_entry, own_nickname))

/// A person or a team.
struct RosterEntry {
    std::string name;  ///< That of its bot, and so of its versions.
    std::vector<Person> people;
    std::string nickname;
    std::vector<std::string> former_names;  ///< They still mean this entry.

    /// Two people have been seen who could each be this one, so its name alone no longer says who it is.
    bool is_disputed = false;
};
BOOST_DESCRIBE_STRUCT(RosterEntry, (), (name, people, nickname, former_names, is_disputed))

/// A hand-in that was refused as it could be from any of several entries.
struct Doubt {
    std::string hand_in;
    std::vector<std::string> names;
    int versions = 0;  ///< How many those had been given in all. One more settles it.
};
BOOST_DESCRIBE_STRUCT(Doubt, (), (hand_in, names, versions))

struct Roster {
    std::vector<RosterEntry> entries;  ///< A name with versions need not have one.
    bool is_from_site = false;         ///< Every name then has an entry, and a nickname.
    bool shows_names = false;          ///< The organiser has turned the nicknames off.
    std::vector<Doubt> doubts;

    /// By its name or a former one. Null if there is none.
    RosterEntry* find(const std::string& name);
    const RosterEntry* find(const std::string& name) const;

    /// Gives a new one to each entry that has none. They tell nothing of who it is.
    void give_nicknames();
};
BOOST_DESCRIBE_STRUCT(Roster, (), (entries, is_from_site, shows_names, doubts))

}  // namespace seabattle::store
