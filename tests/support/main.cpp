// Catch2 3 ships its main as a library; Catch2 2 needs this file.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
