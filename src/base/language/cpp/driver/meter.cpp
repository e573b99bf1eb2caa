// Times a call, and for `spar bench` takes a reading of its time or its memory.
#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "runtime.hpp"

namespace spar {

Heap heap;

namespace {

constexpr Nanos millisecond = 1'000'000;
constexpr std::size_t painted_words = 8 << 20;
constexpr std::uint64_t paint = 0xA5A5A5A5A5A5A5A5;

enum class Gauge { none, time, space };

Gauge gauge() {
    static const char* name = std::getenv("SPAR_GAUGE");
    return !name ? Gauge::none : name[0] == 't' ? Gauge::time : Gauge::space;
}

bool is_running = false;
Nanos wall_at_start = 0, cpu_at_start = 0, spent = 0;
long long stack_bytes = 0;

// Paints the stack below this frame, and says how deep it had been written since the last time.
// An array of zeros there is in use too, so zero cannot be the paint.
[[gnu::noinline]] long long sweep_stack() {
    static std::size_t clean = 0;
    static volatile std::uint64_t* words = nullptr;
    if (!words) words = static_cast<std::uint64_t*>(__builtin_alloca(painted_words * sizeof paint));
    // A later call may come from a deeper frame, which must be left as it is.
    auto* here = static_cast<std::uint64_t*>(__builtin_frame_address(0)) - 64;
    std::size_t end = std::min<std::size_t>(painted_words, here - words), deepest = 0;
    while (deepest < std::min(clean, end) && words[deepest] == paint) deepest++;
    for (std::size_t index = deepest; index < end; index++) words[index] = paint;
    clean = end;
    return static_cast<long long>(end - deepest) * 8;
}

// A vector that grows holds its old block beside the new one, so an answer takes twice its size.
std::string space_reading() {
    long long for_answer = std::clamp(2 * heap.in_use, 0LL, heap.most);
    return '[' + std::to_string(heap.most + stack_bytes) + ',' + std::to_string(for_answer) + ']';
}

}  // namespace

bool is_measuring() { return gauge() != Gauge::none; }

Nanos call_time() { return spent; }

void start_call() {
    if (gauge() == Gauge::space) {
        sweep_stack();
        heap = {true, 0, 0};
    }
    is_running = true;
    cpu_at_start = cpu_time();
    // Decoding a large input leaves the clock's own code out of the caches.
    wall_time();
    wall_at_start = wall_time();
}

void stop_call(const void*) {
    if (!is_running) return;
    spent = wall_time() - wall_at_start;
    is_running = heap.is_counting = false;
#ifdef _WIN32
    // Windows counts CPU time in ticks of 16 ms, which only a long call can use.
    if (spent > 200 * millisecond) spent = std::min(spent, cpu_time() - cpu_at_start);
#else
    spent = std::min(spent, cpu_time() - cpu_at_start);
#endif
    if (gauge() == Gauge::space) stack_bytes = sweep_stack();
}

void measure(Case run, const char* request) {
    is_muted = true;
    // Noise only ever adds time, so the quickest of several calls is the truest.
    Nanos began = wall_time(), best = ~Nanos{0};
    for (int calls = 1; calls <= 25; calls++) {
        begin_request(request);
        run();
        best = std::min(best, spent);
        bool is_enough =
            calls < 3 ? best * calls > 20 * millisecond : wall_time() - began > 2 * millisecond;
        if (is_enough || gauge() == Gauge::space) break;
    }
    written = gauge() == Gauge::space ? space_reading() : '[' + std::to_string(best) + ",0]";
}

void measure_program() {
    std::atexit([] {
        stop_call();
        auto amount = gauge() == Gauge::space ? Nanos(heap.most + stack_bytes) : spent;
        write_all(2, '\0' + ("spar=[" + std::to_string(amount) + ",0]"));
    });
    start_call();
}

}  // namespace spar
