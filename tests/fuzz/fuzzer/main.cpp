// The libFuzzer program. FUZZ_READER names the reader, and with FUZZ_SEEDS its seeds are first written to
// that folder. scripts/fuzz sets both.
#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "fuzz/fuzzer/mutator.hpp"
#include "fuzz/readers/readers.hpp"
#include "loading/load.hpp"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace wickdelve::fuzz {
namespace {

const Reader& chosen_reader() {
    static const Reader reader = [] {
        const char* const name = std::getenv("FUZZ_READER");
        const auto found =
            std::ranges::find(readers(), std::string_view{name != nullptr ? name : ""}, &Reader::name);
        promise(found != readers().end(), "FUZZ_READER names no reader");
        return *found;
    }();
    return reader;
}

const Mutator& mutator() {
    static const Mutator studied = [] {
        Mutator learner;
        for (const std::string& seed : chosen_reader().seeds()) {
            for (const std::string& file : parts_of(seed)) {
                learner.study(file);
            }
        }
        if (chosen_reader().name == "pack" || chosen_reader().name == "map") {
            for (const SourceFile& file : core_files()) {
                learner.study(file.bytes);
            }
        }
        return learner;
    }();
    return studied;
}

std::optional<std::string> with_a_value_changed(std::string_view input, Random& random) {
    Inputs files = parts_of(input);
    // Some parts are names, or maps that are not JSON.
    for (std::size_t tries = 0; tries < files.size(); ++tries) {
        std::string& file = random.pick(files);
        if (auto changed = mutator().mutate(file, random)) {
            file = std::move(*changed);
            return joined(files);
        }
    }
    return std::nullopt;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (const char* const folder = std::getenv("FUZZ_SEEDS")) {
        for (int number = 0; const std::string& seed : chosen_reader().seeds()) {
            std::ofstream{fmt::format("{}/seed-{}", folder, ++number), std::ios::binary} << seed;
        }
    }
    mutator();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen_reader().read({data, size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    Random random{seed};
    const auto changed =
        random.chance(80) ? with_a_value_changed(std::string(data, data + size), random) : std::nullopt;
    if (!changed || changed->size() > most) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::ranges::copy(*changed, data);
    return changed->size();
}

}  // namespace wickdelve::fuzz
// NOLINTEND(readability-identifier-naming)
