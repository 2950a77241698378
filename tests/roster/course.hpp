// What the tests of the roster share: a class whose bots all differ, and a short account of who is who.
#pragma once

#include "tests/hand_ins/classroom.hpp"

namespace seabattle::test {

inline const std::string canvas_sheet =
    "Student,ID,SIS User ID,SIS Login ID,Section,Battleship (77),Current Score\r\n"
    ",,,,,Manual Posting,\r\n"
    "    Points Possible,,,,,100.00,(read only)\r\n"
    "\"Reed, Sam\",4001,001,sreed,A,,0.00\r\n"
    "\"Reed, Sam\",4002,002,sreed2,A,\"12.00\",0.00\r\n"
    "\"Moss, Cy\",4003,003,cmoss,A,,0.00\r\n"
    "\"Holt, Dï\",4004,004,dholt,A,,0.00\r\n"
    "\"Student, Test\",4999,,a1b2,A,,0.00\r\n";

class Course : public Classroom {
public:
    /// No other call gives the same.
    std::string bot() { return "# " + std::to_string(++bots_) + "\n" + python_bot; }

    Json roster() { return succeed({"roster", "--json"}).json()["roster"]; }

    /// Each entry as `bot|name|id|e-mail|its number of versions`.
    Words entries() {
        Words lines;
        for (const Json& entry : roster()) {
            std::string& line = lines.emplace_back();
            for (const char* key : {"name", "full_name", "id", "email"}) {
                line += (entry[key].is_null() ? "" : entry[key].get<std::string>()) + "|";
            }
            line += std::to_string(entry["versions"].size());
        }
        return lines;
    }

    /// What that version's file holds.
    std::string stored(const std::string& version, const std::string& file) {
        fs::remove_all(path("copy"));
        succeed({"bots", "get", version, "copy"});
        return read("copy/" + file);
    }

private:
    int bots_ = 0;
};

}  // namespace seabattle::test
