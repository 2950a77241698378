// Commands as data. The parser, the man page and the completions are all made from it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace seabattle::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_interrupted = 130;

struct Option {
    std::string name;   ///< Without the dashes.
    std::string value;  ///< What the value stands for, such as `N` or `DIR`; empty for a flag.
    std::string help;
    bool repeats = false;
};

struct Operands {
    std::string usage;  ///< Such as `DIR ID`.
    std::string help;
    int least = 0;
    int most = 0;
};

/// What the user gave. A wrong value throws an InputError that names the option.
class Arguments {
public:
    std::vector<std::string> operands;

    /// `source` is how errors name it: `--games`, or a config file's field.
    void set(const std::string& option, std::vector<std::string> values, std::string source);

    bool has(const std::string& option) const { return given_.contains(option); }
    std::optional<std::string> text(const std::string& option) const;
    std::vector<std::string> texts(const std::string& option) const;
    std::optional<std::int64_t> integer(const std::string& option, std::int64_t low, std::int64_t high) const;

    /// Strictly between `low` and `high`.
    std::optional<double> number(const std::string& option, double low, double high) const;

    /// One of `choices`, given in any letter case.
    std::optional<std::string> choice(const std::string& option,
                                      const std::vector<std::string>& choices) const;

    /// The same, as its index.
    std::optional<int> choice_number(const std::string& option,
                                     const std::vector<std::string>& choices) const;

    [[noreturn]] void refuse(const std::string& option, const std::string& problem) const;

private:
    struct Given {
        std::vector<std::string> values;
        std::string source;
    };
    std::map<std::string, Given> given_;
};

struct Command {
    std::string name;
    std::string summary;
    Operands operands;
    std::vector<Option> options;
    int (*run)(const Arguments&) = nullptr;
};

/// Parses the words after the program name, and runs the command. Throws InputError for bad usage.
int dispatch(const std::vector<std::string>& words);

/// Every command, in the order of the help text.
const std::vector<Command>& commands();

}  // namespace seabattle::cli
