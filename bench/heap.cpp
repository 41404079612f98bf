#include "heap.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

std::size_t bytes_held = 0;
std::size_t most_bytes_held = 0;

}  // namespace

void* operator new(std::size_t size) {
    void* block = std::malloc(size);
    if (block == nullptr) {
        throw std::bad_alloc{};
    }
    bytes_held += malloc_usable_size(block);
    most_bytes_held = std::max(most_bytes_held, bytes_held);
    return block;
}

// Not inlined, or GCC takes the `free` for a mismatch with `new`.
[[gnu::noinline]] void operator delete(void* block) noexcept {
    bytes_held -= malloc_usable_size(block);
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

namespace wickdelve::bench {

double peak_bytes(const Work& work) {
    const std::size_t before = most_bytes_held = bytes_held;
    work();
    return static_cast<double>(most_bytes_held - before);
}

}  // namespace wickdelve::bench
