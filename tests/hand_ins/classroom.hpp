// What the tests of hand-ins share: a bot in each language, and ways to pack and submit it.
#pragma once

#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {

// These fire at the first open cell of small.json's board, where a row takes seven characters of the request.

inline const std::string c_bot = R"(#include <stdio.h>
#include <string.h>
static char line[1 << 16];
int main(void) {
    while (fgets(line, sizeof line, stdin)) {
        const char *board = strstr(line, "\"board\":[");
        if (strstr(line, ":\"hello\"")) puts("{}");
        else if (strstr(line, ":\"place\"")) puts("{\"ships\":\"auto\"}");
        else if (strstr(line, ":\"shoot\"")) {
            int at = (int)strcspn(board + 10, ".");
            printf("{\"shots\":[[%d,%d]]}\n", at % 7, at / 7);
        }
        fflush(stdout);
    }
}
)";

inline const std::string java_bot = R"(public class Bot {
    public static void main(String[] arguments) {
        for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextLine();) {
            String line = in.nextLine();
            int board = line.indexOf("\"board\":[") + 10, at = line.indexOf('.', board) - board;
            if (line.contains(":\"hello\"")) System.out.println("{}");
            if (line.contains(":\"place\"")) System.out.println("{\"ships\":\"auto\"}");
            if (line.contains(":\"shoot\"")) System.out.println("{\"shots\":[[" + at % 7 + "," + at / 7 + "]]}");
        }
    }
}
)";

inline const std::string csharp_bot = R"(using System;
class Bot {
    static void Main() {
        for (string line; (line = Console.ReadLine()) != null;) {
            if (line.Contains(":\"hello\"")) Console.WriteLine("{}");
            if (line.Contains(":\"place\"")) Console.WriteLine("{\"ships\":\"auto\"}");
            if (!line.Contains(":\"shoot\"")) continue;
            int at = line.Substring(line.IndexOf("\"board\":[") + 10).IndexOf('.');
            Console.WriteLine("{\"shots\":[[" + at % 7 + "," + at / 7 + "]]}");
        }
    }
}
)";

inline const std::string go_bot = R"(package main
import ("bufio"; "fmt"; "os"; "strings")
func main() {
    for in := bufio.NewScanner(os.Stdin); in.Scan(); {
        line := in.Text()
        if strings.Contains(line, `:"hello"`) { fmt.Println("{}") }
        if strings.Contains(line, `:"place"`) { fmt.Println(`{"ships":"auto"}`) }
        if strings.Contains(line, `:"shoot"`) {
            at := strings.Index(line[strings.Index(line, `"board":[`)+10:], ".")
            fmt.Printf(`{"shots":[[%d,%d]]}`+"\n", at%7, at/7)
        }
    }
}
)";

inline const std::string rust_bot = R"(fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        if line.contains(":\"hello\"") { println!("{{}}"); }
        if line.contains(":\"place\"") { println!("{{\"ships\":\"auto\"}}"); }
        if line.contains(":\"shoot\"") {
            let at = line[line.find("\"board\":[").unwrap() + 10..].find('.').unwrap();
            println!("{{\"shots\":[[{},{}]]}}", at % 7, at / 7);
        }
    }
}
)";

inline const std::string javascript_bot =
    R"(require('readline').createInterface({input: process.stdin}).on('line', line => {
    const message = JSON.parse(line), at = (message.board || []).join('').indexOf('.');
    const reply = {'hello': {}, 'place': {ships: 'auto'}, 'shoot': {shots: [[at % 4, at >> 2]]}}[message.type];
    if (reply) console.log(JSON.stringify(reply));
});
)";

inline const std::string r_bot = R"(input <- file("stdin", "r")
while (length(line <- readLines(input, 1)) > 0) {
    has <- function(type) grepl(paste0(':"', type, '"'), line, fixed = TRUE)
    at <- regexpr(".", sub('.*"board":\\["', "", line), fixed = TRUE) - 1
    if (has("hello")) cat("{}\n")
    if (has("place")) cat('{"ships":"auto"}\n')
    if (has("shoot")) cat(sprintf('{"shots":[[%d,%d]]}\n', at %% 7, at %/% 7))
    flush(stdout())
}
)";

using Files = std::map<std::string, std::string>;

class Classroom : public Arena {
public:
    const std::string python_bot = read("minimal.py");

    std::string python_with(const std::string& from, const std::string& to) const {
        return std::string(python_bot).replace(python_bot.find(from), from.size(), to);
    }

    void put(const std::string& folder, const Files& files) const {
        for (const auto& [name, text] : files) {
            write(fs::path(folder) / name, text);
        }
    }

    void shell(const std::string& script) {
        const Finished finished = run({"sh", "-ec", script});
        INFO(finished.err);
        REQUIRE(finished.status == 0);
    }

    /// The members get exactly these names, and no run bit.
    void zip(const std::string& archive, const Files& files) {
        write(archive, "");
        REQUIRE(run({"python3", "-c", R"(import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    for name, text in json.load(sys.stdin).items():
        archive.writestr(name, text))",
                     archive},
                    json_text(files))
                    .status == 0);
    }

    Finished submit(const Words& arguments) {
        return seabattle(Words{"submit", "--rules", "small.json"} + arguments);
    }

    /// Each bot's receipt, by its name.
    std::map<std::string, Json> submit_each(const std::string& folder, const Words& more = {}) {
        const Json whole = submit(Words{"--each", folder, "--json"} + more).json();
        std::map<std::string, Json> receipts;
        for (const Json& receipt : whole.at("bots")) {
            receipts[receipt.at("name").get<std::string>()] = receipt;
        }
        return receipts;
    }

    /// Submits the folder, and expects exactly these bots to pass.
    void check_taken(const std::string& folder, Words names, const Words& more = {}) {
        Words taken;
        for (const auto& [name, receipt] : submit_each(folder, more)) {
            INFO(name);
            CHECK(receipt.at("problems") == Json::array());
            taken.push_back(name);
        }
        std::ranges::sort(names);
        CHECK(taken == names);
    }
};

inline std::string with_crlf(const std::string& text) {
    std::string changed;
    for (const char c : text) {
        changed += c == '\n' ? "\r\n" : std::string(1, c);
    }
    return changed;
}

}  // namespace seabattle::test
