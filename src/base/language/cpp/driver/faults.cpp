// Turns a finding, an exception or a signal into an outcome, with the addresses that led to it.
#include <cxxabi.h>
#include <unwind.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <stdexcept>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <pthread.h>
#endif

#include "runtime.hpp"

namespace spar {
namespace {

constexpr int most_frames = 48;

std::string first_doubt;

std::string frames() {
    struct Walk {
        std::string json;
        int count;
    } walk{"", 0};
    auto step = [](_Unwind_Context* frame, void* erased) {
        auto& [json, count] = *static_cast<Walk*>(erased);
        int is_exact = 0;
        std::uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
        // A return address belongs to the line after the call.
        json += (count ? "," : "") + std::to_string(address - load_offset() - !is_exact);
        return ++count < most_frames ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    _Unwind_Backtrace(step, &walk);
    return '[' + walk.json + ']';
}

// spar finds the learner's line from this, and only for the crashes that it shows.
Message traced(const Message& text, const Place* place) {
    Message message = Message("driver.panic").with("text", text).with_json("frames", frames());
    if (const char* program = std::getenv("SPAR_PROGRAM")) message.with("program", program);
    if (place && place->file) {
        message.with("file", place->file).with("line", place->line).with("column", place->column);
    }
    if (!first_doubt.empty()) message.with_json("earlier", first_doubt);
    return in_current_call(message);
}

// Nothing catches for the solution, so the stack still shows where this was thrown.
[[noreturn]] void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) fail(Message("run.aborted"));
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    Message text = Message("cpp.uncaught-exception").with("name", name ? name : type->name());
    bool lacks_memory = false;
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        text.with("advice", Message("cpp.bad-size"));
    } catch (const std::bad_alloc&) {
        lacks_memory = true;
    } catch (const std::length_error& error) {
        text.with("what", error.what()).with("advice", Message("cpp.bad-size"));
    } catch (const std::exception& error) {
        text.with("what", error.what());
    } catch (...) {
        // Its type is all that there is to tell.
    }
    if (lacks_memory) abandon_case(out_of_memory, Message("cpp.failed-allocation"));
    fail(text);
}

[[noreturn]] void on_stack_overflow() {
    abandon_case(settings.is_checked ? too_deep : crash, Message("run.stack-overflow"), false);
}

[[noreturn]] void on_bad_access(std::uintptr_t address) {
    fault(Message(address < 4096 ? "cpp.null-pointer" : "cpp.bad-address"), nullptr, false);
}

#ifdef _WIN32

void watch_the_system() {
    ULONG spare_stack = 64 << 10;
    SetThreadStackGuarantee(&spare_stack);
    AddVectoredExceptionHandler(1, [](EXCEPTION_POINTERS* exception) WINAPI -> LONG {
        const EXCEPTION_RECORD& record = *exception->ExceptionRecord;
        if (record.ExceptionCode == EXCEPTION_STACK_OVERFLOW) on_stack_overflow();
        if (record.ExceptionCode != EXCEPTION_ACCESS_VIOLATION) return EXCEPTION_CONTINUE_SEARCH;
        on_bad_access(record.ExceptionInformation[1]);
    });
}

#else

// All between the top and the limit can be touched, and a huge array reaches far past that.
std::uintptr_t stack_reach = 1U << 31;

void on_signal(int signal, siginfo_t* details, void*) {
    auto address = reinterpret_cast<std::uintptr_t>(details->si_addr);
    if (signal == SIGABRT) fail(Message("run.aborted"), nullptr, false);
    if (signal == SIGFPE) fault(Message("cpp.division-by-zero"), nullptr, false);
    if (signal == SIGILL || signal == SIGTRAP) {
        fail(Message("run.illegal-instruction"), nullptr, false);
    }
    if (address < stack_top && stack_top - address < stack_reach) on_stack_overflow();
    // An address that cannot exist arrives as 0, with a code of its own.
    bool is_known = details->si_code == SEGV_MAPERR || details->si_code == SEGV_ACCERR;
    on_bad_access(is_known ? address : ~std::uintptr_t{0});
}

void watch_the_system() {
#ifdef __APPLE__
    // The globals and the heap lie close below, and Apple's clang probes before a large frame.
    stack_reach = pthread_get_stacksize_np(pthread_self()) + (1 << 20);
#endif
    static char spare[256 << 10];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    // The heap may be damaged. A second fault then ends the process, and spar names the signal.
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
}

#endif

}  // namespace

void watch_for_faults() {
    std::set_terminate(on_terminate);
    watch_the_system();
}

void fail(const Message& text, const Place* place, bool may_go_on) {
    Message message = traced(text, place);
    if (settings.judge_sanitizes) message.with_json("stands", "true");
    abandon_case(crash, message, may_go_on);
}

void fault(const Message& text, const Place* place, bool may_go_on) {
    if (settings.judge_sanitizes || !settings.is_checked) fail(text, place, may_go_on);
    abandon_case(undefined, traced(text, place), may_go_on);
}

void doubt(const Message& text, bool may_go_on) {
    if (!settings.judge_sanitizes || !may_go_on) {
        abandon_case(undefined, traced(text, nullptr), may_go_on);
    }
    if (!first_doubt.empty()) return;
    first_doubt = traced(text, nullptr).json();
    // A program's last report counts.
    if (settings.role == Role::program) post(undefined, first_doubt);
}

std::string take_doubt() { return std::exchange(first_doubt, ""); }

void break_precondition(const char* condition) {
    if (std::strstr(condition, "empty()")) return doubt(Message("cpp.empty-container"));
    if (std::strstr(condition, "size()")) return doubt(Message("cpp.bad-subscript"));
    doubt(Message("cpp.broken-precondition").with("condition", condition));
}

}  // namespace spar
