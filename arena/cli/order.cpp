#include "arena/cli/order.hpp"

#include <unistd.h>

#include <algorithm>

#include "arena/cli/options.hpp"

namespace seabattle::cli {

tools::Order read_order(const Arguments& arguments, const std::vector<Option>& options) {
    // These change no game, and so may differ when the work goes on.
    static const std::vector<std::string> free_options{"jobs", "lanes", "json", "out", "config", "apply"};
    tools::Order order{fs::current_path(), arguments.operands.front()};
    for (const Option& option : options) {
        if (arguments.has(option.name) && std::ranges::count(free_options, option.name) == 0) {
            order.options[option.name] = arguments.texts(option.name);
        }
    }
    return order;
}

intake::Candidate read_parameter_bot(const std::string& given, const std::string& name) {
    const std::size_t space = given.find(' ');
    const bool is_bare_command =
        space != std::string::npos && given.find('=') > space && access(given.c_str(), F_OK) != 0;
    return find_bots({is_bare_command ? name + "=" + given : given}).front();
}

int resume_order(const Arguments& given, const tools::Order& order, const std::string& command) {
    for (const char* option : {"add", "games", "unwatch"}) {
        if (given.has(option)) {
            given.refuse(option, "does not go with a folder of `" + command + "`; start a new one");
        }
    }
    Arguments arguments = given;
    arguments.operands = {order.bot};
    arguments.set("out", {normal_path(given.operands.front())}, "DIR");
    for (const auto& [option, values] : order.options) {
        if (!values.empty()) {
            arguments.set(option, values, "--" + option);
        }
    }
    // If that is gone, the project may have moved as a whole, and the bot's hash will tell.
    std::error_code gone;
    fs::current_path(order.working_folder, gone);
    return std::ranges::find(commands(), command, &Command::name)->run(arguments);
}

}  // namespace seabattle::cli
