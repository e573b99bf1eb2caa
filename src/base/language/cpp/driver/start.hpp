// What stands before every file. It includes nothing, so a program sees only its own headers.
#pragma once

namespace spar {

enum class Role { function, program, debugged };

struct Settings {
    Role role;
    bool is_checked;
    // The real judge runs sanitizers too.
    bool judge_sanitizes;
    // The signature's integer types are the judge's own, and no guess.
    bool has_widths;
};

// Runs before the file's own static initializers.
bool start(Settings settings);

void break_precondition(const char* condition);

}  // namespace spar

// The judges' library keeps what later standards dropped, and libc++ does so if it is asked.
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS

// Fast readers call these of Linux's.
#if defined(__APPLE__) || defined(_WIN32)
#define fgets_unlocked fgets
#define fputs_unlocked fputs
#define fread_unlocked fread
#define fwrite_unlocked fwrite
#endif
#ifdef _WIN32
#define getchar_unlocked getchar
#define putchar_unlocked putchar
#endif

// libstdc++ would abort. Going on shows whether a sanitizer objects too, as the judge's would.
#if defined(SPAR_CHECKED) && __has_include(<bits/c++config.h>)
#define _GLIBCXX_ASSERTIONS 1
#include <bits/c++config.h>
#undef __glibcxx_assert
#define __glibcxx_assert(condition)                               \
    do {                                                          \
        if (!(condition)) ::spar::break_precondition(#condition); \
    } while (false)
#endif
