#include "arena/support/files.hpp"
#include "arena/support/terminal.hpp"
#include "packaging/manual/manual.hpp"

int main(int count, char** arguments) {
    using namespace seabattle;
    if (count != 3) {
        note("Usage: write_manual MAN_PAGE COMPLETION");
        return 2;
    }
    write_file(arguments[1], manual::man_page());
    write_file(arguments[2], manual::bash_completion());
}
