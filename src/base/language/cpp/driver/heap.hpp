// In a build that measures memory, the file's own calls of `malloc` and its kin are counted too.
#pragma once

#include <cstdlib>

extern "C" {
void* spar_malloc(std::size_t size) noexcept;
void* spar_calloc(std::size_t items, std::size_t size) noexcept;
void* spar_realloc(void* block, std::size_t size) noexcept;
void spar_free(void* block) noexcept;
}

namespace std {
using ::spar_calloc, ::spar_free, ::spar_malloc, ::spar_realloc;
}
