// What the tests of lanes share: a workspace that reads the diary of laner.py.
#pragma once

#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {

class LanesArena : public Arena {
public:
    LanesArena() { env["DIARY"] = path("diary"); }

    struct Diary {
        int starts = 0;
        int exits = 0;
        int largest_batch = 0;
    };

    /// And empties it.
    Diary diary() {
        Diary diary;
        for (const std::string& line : lines_of(read("diary"))) {
            if (line == "start" || line == "exit") {
                ++(line == "start" ? diary.starts : diary.exits);
            } else {
                diary.largest_batch = std::max(diary.largest_batch, std::stoi(line));
            }
        }
        write("diary", "");
        return diary;
    }

    /// Runs small games into a new folder, and gives its name.
    std::string play(const Words& words) {
        std::string folder = "out-" + std::to_string(++folders_);
        succeed(words + Words{"--rules", "small.json", "--seed", "s", "--out", folder});
        return folder;
    }

private:
    int folders_ = 0;
};

}  // namespace seabattle::test
