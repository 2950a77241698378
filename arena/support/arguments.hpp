// Options, and the values that a user gave them on the command line or in a config file.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace seabattle {

/// The bound of a count that has no limit of its own.
inline constexpr int many = 1'000'000;

struct Option {
    std::string name;   ///< Without the dashes.
    std::string value;  ///< What the value stands for, such as `N` or `DIR`; empty for a flag.
    std::string help;
    bool repeats = false;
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

}  // namespace seabattle
