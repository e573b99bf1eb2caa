// What the parts of the runtime share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "calls.hpp"
#include "start.hpp"

namespace spar {

using Nanos = std::uint64_t;

extern Settings settings;
// Near where the main thread's stack starts.
extern std::uintptr_t stack_top;

// The kinds of frame in docs/protocol.md.
enum Kind : char {
    answer = 'A',
    baseline = 'B',
    too_deep = 'D',
    invalid = 'I',
    loaded = 'L',
    out_of_memory = 'M',
    note = 'N',
    undefined = 'O',
    peak = 'P',
    crash = 'R',
    unfit = 'X',
};

class Message {
    std::string fields;

public:
    explicit Message(const char* kind);
    Message& with(const char* name, std::string_view text);
    Message& with(const char* name, long long number);
    Message& with(const char* name, const Message& inner);
    Message& with_json(const char* name, const std::string& json);
    std::string json() const { return fields + '}'; }
};

// system.cpp
Nanos cpu_time();
Nanos wall_time();
// Zero where the system does not say.
std::uint64_t peak_bytes();
// A descriptor that nothing the solution does to its own streams can disturb.
int private_copy(int descriptor);
void write_all(int descriptor, std::string_view bytes);
// How far from its linked address the program was loaded.
std::uintptr_t load_offset();

// channel.cpp
void greet(int descriptor);
// Keeps stdin and stdout for the judge. The solution reads nothing and prints to stderr.
void take_channel();
void close_channel();
// From now on a post is a program's report, on this descriptor.
void report_to(int descriptor);
bool next_request(std::string& line);
void post(Kind kind, std::string_view payload, Nanos time = 0);
void flush_prints();

// json.cpp
void begin_request(const char* request);
// What has been written since. It stays empty while `is_muted`.
extern std::string written;
extern bool is_muted;
void append_quoted(std::string& json, std::string_view text);
// Adds the method that a class is running.
Message in_current_call(Message message);

// serve.cpp
// Ends the case with this outcome. The process goes on to the next only if `may_go_on`.
[[noreturn]] void abandon_case(Kind kind, const Message& message, bool may_go_on = true);

// faults.cpp
// As the sanitizers lay it out.
struct Place {
    const char* file;
    std::uint32_t line, column;
};
void watch_for_faults();
// Undefined behaviour that the real judge's sanitizers would report, if it has any.
[[noreturn]] void fault(const Message& text, const Place* place = nullptr, bool may_go_on = true);
// Undefined behaviour that no judge reports.
void doubt(const Message& text, bool may_go_on = true);
// What no judge survives.
[[noreturn]] void fail(const Message& text, const Place* place = nullptr, bool may_go_on = true);
// The case's first doubt as JSON, or nothing.
std::string take_doubt();

// sanitizers.cpp
void silence_sanitizer();

// meter.cpp
struct Heap {
    bool is_counting;
    long long in_use, most;
};
extern Heap heap;
bool is_measuring();
Nanos call_time();
// Runs the case as often as a reading needs, and writes the reading.
void measure(Case run, const char* request);
void measure_program();

// forks.cpp
// Returns only in a fork, whose stdin and stdout are those of its case.
void serve_until_forked(std::uint64_t memory_limit);

}  // namespace spar
