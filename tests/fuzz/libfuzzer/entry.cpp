// For scripts/fuzz.
#include <cstdint>
#include <fstream>

#include "tests/fuzz/parsers.hpp"

/// Starts the corpus, which is the last argument, with the samples.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    for (const std::string& sample : msx2kit::test::parser_samples())
        std::ofstream(std::string((*arguments)[*count - 1]) + "/sample" + std::to_string(sample[0]), std::ios::binary)
            << sample;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    msx2kit::test::feed_parser({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
