#include "arena/intake/languages.hpp"

#include <algorithm>
#include <array>

#include "arena/support/pattern.hpp"
#include "arena/support/shell.hpp"

namespace seabattle::intake {
namespace {

constexpr std::string_view c_family = "*.c *.cc *.cpp *.cxx *.c++";
constexpr std::string_view c_main = R"(^[ \t]*(?:(?:int|void|auto|signed|int32_t)\s+)?main\s*\()";
constexpr std::string_view rust_main = R"(\bfn\s+main\s*\()";
constexpr std::string_view go_main = R"(^func\s+main\s*\()";
constexpr std::string_view csharp_main =
    R"(\bstatic\s[^;{}()]*\bMain\s*\(|^(?:while|for|foreach|var|string\??)[ (])";

// A project is built for the .NET that is installed, as no other can be fetched.
constexpr std::string_view dotnet_build =
    R"sh(sh -c 'net=net$(dotnet --version | cut -d. -f1).0; dotnet build "$0" -c Release -o dotnet-out )sh"
    R"sh(-p:TargetFrameworks=$net -f $net -p:AssemblyName=bot -p:UseAppHost=false --source . )sh"
    R"sh(-p:NuGetAudit=false --disable-build-servers' {project})sh";

// Node's own types are seldom at hand, so only an error of syntax fails the build. CommonJS is tried first,
// as it needs no extensions in imports.
constexpr std::string_view typescript_build =
    R"sh(sh -c 'for kind in commonjs:commonjs es2022:module; do tsc "$0" --outDir ts-out --rootDir . --module ${kind%:*} )sh"
    R"sh(--moduleResolution node --target es2020 --esModuleInterop --resolveJsonModule --skipLibCheck > ts.log )sh"
    R"sh(|| test $? -lt 127 || exit; grep -E "error TS1[0-9]{3}:" ts.log > ts.errors && continue; )sh"
    R"sh(echo "{\"type\": \"${kind#*:}\"}" > ts-out/package.json; exit; done; cat ts.errors; exit 1' {entry})sh";

constexpr std::array<Language, 26> table{{
    {c_family, c_main, "CMakeLists.txt", "cmake",
     "sh -c 'cmake -S . -B cmake-out -DCMAKE_BUILD_TYPE=Release && cmake --build cmake-out'", made_program},
    {c_family, c_main, "Makefile GNUmakefile", "make", "make -B", made_program},
    {"*.c", c_main, "", "gcc", "gcc -O2 -pthread {includes} -o bot.out {sources} -lm", "./bot.out"},
    {c_family, c_main, "", "g++", "g++ -std=gnu++20 -O2 -pthread {includes} -o bot.out {sources}",
     "./bot.out"},
    {"*.rs", rust_main, "Cargo.toml", "", "cargo build --release --offline", made_program},
    {"*.rs", rust_main, "", "rustc", "rustc -O --edition 2021 --crate-name bot -o bot.out {entry}",
     "./bot.out"},
    {"*.go", go_main, "go.mod", "go", "go build -o bot.out {folder}", "./bot.out"},
    {"*.go", go_main, "", "go", "go build -o bot.out {neighbours}", "./bot.out"},
    {"*.cs", csharp_main, "*.csproj", "dotnet", dotnet_build, "dotnet dotnet-out/bot.dll"},
    {"*.cs", csharp_main, "", "dotnet", dotnet_build, "dotnet dotnet-out/bot.dll"},
    {"*.cs", csharp_main, "", "mcs", "mcs -optimize -langversion:latest -out:bot.exe {sources}",
     "mono bot.exe"},
    {"*.java", R"(\bvoid\s+main\s*\()", "", "javac", "javac -encoding UTF-8 -cp {classpath} -d . {sources}",
     "java -cp {classpath} {class}"},
    {"*.kt", R"(\bfun\s+main\s*\()", "", "kotlinc", "kotlinc {sources} -include-runtime -d bot.jar",
     "java -jar bot.jar"},
    {"*.ts", "", "", "tsc", typescript_build, "node {compiled}"},
    {"*.py *.pyw *.pyz", "", "", "python3", "", "python3 {script}"},
    {"*.js *.mjs *.cjs", "", "", "node", "", "node {entry}"},
    {"*.sh *.bash", "", "", "bash", "", "bash {entry}"},
    {"*.rb", "", "", "ruby", "", "ruby {entry}"},
    {"*.pl", "", "", "perl", "", "perl {entry}"},
    {"*.php", "", "", "php", "", "php {entry}"},
    {"*.lua", "", "", "lua", "", "lua {entry}"},
    {"*.r", "", "", "Rscript", "", "Rscript {entry}"},
    {"*.jar", "", "", "java", "", "java -jar {entry}", Binary::none, true},
    {"*.class", R"(\(\[Ljava/lang/String;\)V)", "", "java", "", "java -cp {folder} {stem}", Binary::none,
     true},
    {"", "", "", "mono", "", "mono {entry}", Binary::dotnet, true},
    {"", "", "", "", "", "{entry}", Binary::native, true},
}};

constexpr std::string_view other_languages =
    "*.ipynb *.mts *.cts *.scala *.hs *.ml *.swift *.pas *.jl *.zig *.nim *.dart *.ex *.exs *.erl *.clj "
    "*.lisp *.rkt *.fs *.vb *.m *.f90 *.bat *.ps1 *.h *.hpp *.dll *.pyc";

}  // namespace

std::span<const Language> languages() {
    return table;
}

std::vector<std::string> interpreter_for(const fs::path& file) {
    for (const Language& language : table) {
        const bool fits = language.binary == Binary::none ? fits_glob(file.filename(), language.files)
                                                          : language.binary == binary_kind(file);
        if (fits && language.build.empty() && language.entry.empty()) {
            std::vector<std::string> words = split_command(language.run, "");
            words.pop_back();
            return words;
        }
    }
    return {};
}

bool is_source(const fs::path& file) {
    return fits_glob(file.filename(), "*.h *.hpp") ||
           std::ranges::any_of(table, [&](const Language& language) {
               return !language.is_built && fits_glob(file.filename(), language.files);
           });
}

bool is_program_like(const fs::path& file) {
    const std::string name = file.filename();
    if (is_document(file)) {
        return fits_glob(name, "*.txt") && !fits_glob(name, "readme*") &&
               has_pattern(file_start(file, 1 << 16),
                           R"(\bsys\.stdin\b|^#include\s*<|\bSystem\.in\b|\bprocess\.stdin\b)");
    }
    return is_source(file) || (fits_glob(name, "*.txt") && is_source(file.stem())) || is_manifest(file) ||
           fits_glob(name, "*.jar *.class") || fits_glob(name, other_languages) || is_archive(file) ||
           binary_kind(file) != Binary::none || !shebang_of(file).empty() ||
           (!file.has_extension() && speaks_protocol(file_start(file, 1 << 16)));
}

bool speaks_protocol(std::string_view text) {
    return has_pattern(text, R"(["'`]shoot\\?["'`]|["'`]shots\\?["'`].*\[|\bShoot\b)") &&
           has_pattern(text, "(?i)hello|place");
}

}  // namespace seabattle::intake
