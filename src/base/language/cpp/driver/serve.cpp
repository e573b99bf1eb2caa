// Starts the driver, and runs a function's cases one after another.
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "runtime.hpp"

namespace spar {

Settings settings;
std::uintptr_t stack_top;

namespace {

// AddressSanitizer cannot tidy up after a jump over more than 64 MB of stack.
constexpr std::uintptr_t longest_jump = 32 << 20;

std::jmp_buf next_case;
bool is_loaded = false, is_fork = false;
thread_local bool is_serving = false;

void start_program() {
#ifndef _WIN32
    if (const char* memory_limit = std::getenv("SPAR_FORK_MEMORY")) {
        is_fork = true;
        return serve_until_forked(std::strtoull(memory_limit, nullptr, 10));
    }
#endif
    int reports = private_copy(2);
    report_to(reports);
    std::atexit([] {
        if (std::uint64_t bytes = peak_bytes()) post(peak, std::to_string(bytes));
    });
    greet(reports);
    if (is_measuring()) measure_program();
}

// Linux lets a running process's stack grow to about this.
void widen_stack() {
#ifndef _WIN32
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = 120 << 20;
    setrlimit(RLIMIT_STACK, &limit);
#endif
}

void notice_reads() {
    if (!std::feof(stdin) && !std::cin.eof()) return;
    post(note, Message("driver.reads-stdin").json());
    std::clearerr(stdin);
    std::cin.clear();
}

}  // namespace

bool start(Settings given) {
    settings = given;
    stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (settings.role == Role::debugged) {
        widen_stack();
        return true;
    }
    watch_for_faults();
    if (settings.is_checked) silence_sanitizer();
    settings.role == Role::program ? start_program() : take_channel();
    if (settings.is_checked && !is_fork) post(baseline, std::to_string(peak_bytes()));
    return true;
}

void reject(std::string_view reason) {
    abandon_case(invalid, Message("general.quoted").with("text", reason));
}

int serve(Case run) {
    static std::string request;
    is_loaded = is_serving = true;
    post(loaded, "");
    setjmp(next_case);
    while (next_request(request)) {
        begin_request(request.c_str());
        is_measuring() ? measure(run, request.c_str()) : run();
        flush_prints();
        notice_reads();
        std::string found = take_doubt();
        post(found.empty() ? answer : undefined, found.empty() ? written : found, call_time());
    }
    std::_Exit(0);
}

int show(Case run, const char* request) {
    begin_request(request);
    run();
    flush_prints();
    std::printf("=> %s\n", written.c_str());
    return 0;
}

void abandon_case(Kind kind, const Message& message, bool may_go_on) {
    stop_call();
    take_doubt();
    flush_prints();
    if (settings.role == Role::debugged) {
        std::puts("=> ?");
        std::exit(1);
    }
    if (settings.role == Role::function && !is_loaded && (kind == undefined || kind == too_deep)) {
        // A check fired in a static initializer, so every case belongs to the lenient build.
        post(loaded, "");
        for (std::string request; next_request(request);) post(kind, message.json());
        std::_Exit(0);
    }
    post(kind, message.json(), call_time());
    auto depth = stack_top - reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    // The caller's frame may lie a little above the one that marked the top.
    if (may_go_on && is_serving && depth + 4096 < longest_jump) std::longjmp(next_case, 1);
    std::_Exit(1);
}

}  // namespace spar
