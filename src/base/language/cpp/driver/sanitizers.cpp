// Takes the place of the sanitizers' own reports, which would end the process and run a symbolizer.
#include <fcntl.h>

#include <cstring>

#ifndef _WIN32
#include <dlfcn.h>
#endif

#include "runtime.hpp"

// On Linux clang links its own in statically, so spar has the linker redirect each name here.
#ifdef __linux__
#define SPAR_HOOK(name) extern "C" void __wrap_##name
#else
#define SPAR_HOOK(name) extern "C" void name
#endif

namespace spar {
namespace {

// A function of AddressSanitizer's, or null in a build without it.
template <class Function>
Function* sanitizer([[maybe_unused]] const char* name) {
#ifdef _WIN32
    return nullptr;
#else
    return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
#endif
}

// The shadow of an address says why it may not be touched.
void report_access(std::uintptr_t address, bool may_go_on) {
    static auto* mapping = sanitizer<void(std::size_t*, std::size_t*)>("__asan_get_shadow_mapping");
    std::size_t scale = 0, offset = 0;
    mapping(&scale, &offset);
    const auto* shadow = reinterpret_cast<const unsigned char*>((address >> scale) + offset);
    // A low value marks a granule that is partly in use, and the next says what follows.
    switch (shadow[0] < 0x80 ? shadow[1] : shadow[0]) {
        case 0xfc:
            return doubt(Message("cpp.bad-subscript"), may_go_on);
        case 0xfd:
            fault(Message("cpp.use-after-free"), nullptr, may_go_on);
        case 0xf5:
        case 0xf8:
            fault(Message("cpp.use-after-scope"), nullptr, may_go_on);
        default:
            fault(Message("cpp.out-of-bounds"), nullptr, may_go_on);
    }
}

// These follow compiler-rt's ubsan_handlers.h, which gcc shares.
struct NumberType {
    std::uint16_t kind, info;
    char name[1];
};

struct Check {
    Place place;
    const NumberType* types[2];
};

// A value that is wider than a pointer is passed by its address.
std::string number(const NumberType* type, std::uintptr_t value) {
    unsigned bits = 1U << (type->info >> 1);
    if (bits > 64) return "…";
    std::uint64_t raw = bits > 8 * sizeof value ? *reinterpret_cast<std::uint64_t*>(value) : value;
    if (!(type->info & 1)) return std::to_string(raw);
    return std::to_string(static_cast<std::int64_t>(raw << (64 - bits)) >> (64 - bits));
}

[[noreturn]] void overflow(const Check* check, const std::string& sum) {
    Message text("cpp.signed-overflow");
    fault(text.with("sum", sum).with("type", check->types[0]->name), &check->place);
}

[[noreturn]] void overflow(const Check* check, std::uintptr_t a, const char* sign,
                           std::uintptr_t b) {
    overflow(check, number(check->types[0], a) + sign + number(check->types[0], b));
}

}  // namespace

void silence_sanitizer() {
    if (auto* redirect = sanitizer<void(std::intptr_t)>("__sanitizer_set_report_fd")) {
        redirect(open("/dev/null", O_WRONLY));
    }
}

// What the library finds by itself, as in `memset` or `delete`. It holds locks, so no case follows.
extern "C" void __asan_on_error() {
    const char* error = sanitizer<const char*()>("__asan_get_report_description")();
    auto is = [&](const char* part) { return std::strstr(error, part) != nullptr; };
    if (is("out-of-memory") || is("too-big") || is("calloc")) {
        abandon_case(out_of_memory, Message("cpp.failed-allocation"), false);
    }
    if (is("-overflow") || is("-underflow") || is("use-after")) {
        report_access(sanitizer<std::uintptr_t()>("__asan_get_report_address")(), false);
    }
    Message text(is("free") || is("mismatch") ? "cpp.bad-delete" : "cpp.memory-error");
    fault(text.with("error", error), nullptr, false);
}

using Word = std::uintptr_t;

SPAR_HOOK(__asan_report_load1_noabort)(Word address) { report_access(address, true); }
SPAR_HOOK(__asan_report_load2_noabort)(Word address) { report_access(address, true); }
SPAR_HOOK(__asan_report_load4_noabort)(Word address) { report_access(address, true); }
SPAR_HOOK(__asan_report_load8_noabort)(Word address) { report_access(address, true); }
SPAR_HOOK(__asan_report_store1_noabort)(Word address) { report_access(address, true); }
SPAR_HOOK(__asan_report_store2_noabort)(Word address) { report_access(address, true); }
SPAR_HOOK(__asan_report_store4_noabort)(Word address) { report_access(address, true); }
SPAR_HOOK(__asan_report_store8_noabort)(Word address) { report_access(address, true); }

SPAR_HOOK(__ubsan_handle_add_overflow)(Check* it, Word a, Word b) { overflow(it, a, " + ", b); }
SPAR_HOOK(__ubsan_handle_sub_overflow)(Check* it, Word a, Word b) { overflow(it, a, " - ", b); }
SPAR_HOOK(__ubsan_handle_mul_overflow)(Check* it, Word a, Word b) { overflow(it, a, " * ", b); }

SPAR_HOOK(__ubsan_handle_negate_overflow)(Check* it, Word value) {
    overflow(it, "-(" + number(it->types[0], value) + ")");
}

SPAR_HOOK(__ubsan_handle_divrem_overflow)(Check* it, Word a, Word b) {
    if (number(it->types[0], b) == "-1") overflow(it, a, " / ", b);
    fault(Message("cpp.division-by-zero"), &it->place);
}

SPAR_HOOK(__ubsan_handle_shift_out_of_bounds)(Check* it, Word, Word count) {
    Message text = Message("cpp.bad-shift").with("count", number(it->types[1], count));
    fault(text.with("type", it->types[0]->name), &it->place);
}

SPAR_HOOK(__ubsan_handle_out_of_bounds)(Check* it, Word index) {
    Message text = Message("cpp.bad-index").with("index", number(it->types[1], index));
    fault(text.with("type", it->types[0]->name), &it->place);
}

SPAR_HOOK(__ubsan_handle_vla_bound_not_positive)(Check* it, Word length) {
    Message text("cpp.bad-array-length");
    fault(text.with("length", number(it->types[0], length)), &it->place);
}

SPAR_HOOK(__ubsan_handle_float_cast_overflow)(Check* it) {
    fault(Message("cpp.bad-conversion").with("type", it->types[1]->name), &it->place);
}

SPAR_HOOK(__ubsan_handle_type_mismatch_v1)(Place* it) { fault(Message("cpp.null-pointer"), it); }
SPAR_HOOK(__ubsan_handle_load_invalid_value)(Place* it) { fault(Message("cpp.bad-bool"), it); }
SPAR_HOOK(__ubsan_handle_invalid_builtin)(Place* it) { fault(Message("cpp.no-bit-set"), it); }

// An optimised build runs on into whatever code comes next, so no judge lets this through.
SPAR_HOOK(__ubsan_handle_missing_return)(Place* it) { fail(Message("cpp.missing-return"), it); }

}  // namespace spar
