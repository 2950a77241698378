// Every format, in the order of the help text. Each folder defines its NAME_format().

#include "arena/contest/format.hpp"

namespace seabattle::formats {

#define FORMAT(name)                            \
    [] {                                        \
        const contest::Format& name##_format(); \
        return &name##_format();                \
    }()

std::span<const contest::Format* const> catalogue() {
    // clang-format off
    static const std::vector<const contest::Format*> all{
        FORMAT(round_robin),
        FORMAT(swiss),
        FORMAT(knockout),
        FORMAT(groups),
        FORMAT(double_elimination),
        FORMAT(compare),
        FORMAT(ladder),
        FORMAT(grades),
    };
    // clang-format on
    return all;
}

#undef FORMAT

}  // namespace seabattle::formats

std::span<const seabattle::contest::Format* const> seabattle::contest::all_formats() {
    return formats::catalogue();
}
