#include "tests/hand_ins/classroom.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("What a runtime only reserves does not count against the limit") {
    Classroom room;
    const std::string& bot = room.python_bot;
    room.write("class/threads.py",
               "import threading, time\nfor _ in range(40):\n    threading.Thread(target=time.sleep, "
               "args=[60], daemon=True).start()\n" +
                   bot);
    room.write("class/arrays.py", "#!/usr/bin/python3 -u\nimport numpy\n" + bot);
    room.check_taken("class", {"threads", "arrays"}, {"--memory-mb", "128"});
}

TEST_CASE("Go is told the limit, and collects before it") {
    Classroom room;
    // On a busy machine Go lets a loop that only allocates outrun its collector, so this one pauses.
    room.put("go", {{"main.go", go_bot}, {"hoard.go", R"(package main
import "time"
var kept [][]byte
func block() []byte { bytes := make([]byte, 1<<20); for i := 0; i < len(bytes); i += 4096 { bytes[i] = 1 }; return bytes }
func init() {
    for i := 0; i < 140; i++ { kept = append(kept, block()) }
    for i := 0; i < 600; i++ { kept[i%140] = block(); time.Sleep(time.Millisecond) }
}
)"}});
    CHECK_THAT(room.submit({"go", "--memory-mb", "256"}).out, Has("go passes"));
}

TEST_CASE("A confined bot has a user, timeout and python") {
    Classroom room;
    room.write("class/user.py", "import getpass\ngetpass.getuser()\n" + room.python_bot);
    room.put("class/timed",
             {{"bot.py", room.python_bot},
              {"run.sh", "timeout 0.1 sleep 5\nexec python bot.py\n"},
              {"bot.json", R"({"build": "sh -c 'timeout 0.1 sleep 5; true'", "run": "sh run.sh"})"}});
    room.check_taken("class", {"user", "timed"});
}

TEST_CASE("A virtual environment's python runs confined, with its packages") {
    Classroom room;
    room.shell(
        "/usr/bin/python3 -m venv --without-pip env; for packages in env/lib/*/site-packages; do touch "
        "$packages/aid.py; done; chmod -R a+rX env");
    room.write("bot.py", "import aid\n" + room.python_bot);
    CHECK(has_no_forfeits(room.succeed({"run", "mine=env/bin/python bot.py", "easy", "--sandbox", "all",
                                        "--allow-read", "env", "--games", "1", "--json"})
                              .json()));
    CHECK(room.submit({"bot.py", "--allow-read", "env"}).status == 0);
}
