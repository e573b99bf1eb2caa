// The allocator of a build that measures memory.
#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

#include <new>

#include "heap.hpp"
#include "runtime.hpp"

namespace {

void* count(void* block, long long sign) {
    if (!block || !spar::heap.is_counting) return block;
#ifdef __APPLE__
    std::size_t size = malloc_size(block);
#elif defined(_WIN32)
    std::size_t size = _msize(block);
#else
    std::size_t size = malloc_usable_size(block);
#endif
    spar::heap.in_use += sign * static_cast<long long>(size);
    if (spar::heap.in_use > spar::heap.most) spar::heap.most = spar::heap.in_use;
    return block;
}

}  // namespace

void* spar_malloc(std::size_t size) noexcept { return count(std::malloc(size), 1); }

void* spar_calloc(std::size_t items, std::size_t size) noexcept {
    return count(std::calloc(items, size), 1);
}

void* spar_realloc(void* block, std::size_t size) noexcept {
    return count(std::realloc(count(block, -1), size), 1);
}

void spar_free(void* block) noexcept { std::free(count(block, -1)); }

// The library's other forms of `new` and `delete` call these.
void* operator new(std::size_t size) {
    void* block = spar_malloc(size ? size : 1);
    return block ? block : throw std::bad_alloc();
}

void operator delete(void* block) noexcept { spar_free(block); }

void operator delete(void* block, std::size_t) noexcept { spar_free(block); }
