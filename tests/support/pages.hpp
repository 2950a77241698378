// The blocks of code in a page of the manual, for tests that follow it.
#pragma once

#include "tests/support/workspace.hpp"

namespace seabattle::test {

struct CodeBlock {
    std::string language;
    std::string text;
};

inline std::vector<CodeBlock> code_blocks_of(const std::string& page) {
    std::vector<CodeBlock> blocks;
    bool is_inside = false;
    for (const std::string& line : lines_of(read_file(source_path(page)))) {
        const bool is_fence = line.starts_with("```");
        is_inside = is_inside != is_fence;
        if (is_inside && is_fence) {
            blocks.push_back({line.substr(3)});
        } else if (is_inside) {
            blocks.back().text += line + "\n";
        }
    }
    return blocks;
}

/// Those of shell commands.
inline Words commands_of(const std::string& page) {
    Words commands;
    for (const CodeBlock& block : code_blocks_of(page)) {
        if (block.language == "sh") {
            commands.push_back(block.text);
        }
    }
    return commands;
}

}  // namespace seabattle::test
