// libFuzzer's entry point; FUZZ_TARGET is one of the functions of targets.hpp.
#include <cstdint>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    seabattle::test::FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
}
