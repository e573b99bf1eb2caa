// Records a generator's choices and replays edited ones, which is how its input shrinks.
#include <vector>

#include "runtime.hpp"

namespace spar {
namespace {

// An input that takes more choices than this is not shrunk.
constexpr std::size_t most_recorded = 20'000;
// A replay goes on with zeros, and then at random, so that a loop waiting for a new value ends.
constexpr std::size_t spare_zeros = 100;

// A type of its own, so that no code is shared with the vectors that a sanitizer watches.
struct Choice {
    std::uint64_t value;
};

std::uint64_t state = 0;
std::vector<Choice> replay, choices;

// SplitMix64.
std::uint64_t draw() {
    std::uint64_t mixed = state += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
}

// The high half of `a * (b + 1)`, without a wider type, which 32-bit compilers lack.
std::uint64_t scale(std::uint64_t a, std::uint64_t b) {
    if (++b == 0) return a;
    constexpr std::uint64_t low = 0xFFFFFFFF;
    std::uint64_t middle = (a >> 32) * (b & low) + ((a & low) * (b & low) >> 32);
    return (a >> 32) * (b >> 32) + (middle >> 32) +
           (((a & low) * (b >> 32) + (middle & low)) >> 32);
}

}  // namespace

void read_choices() {
    state = read_integer(64, false);
    replay.clear();
    choices.clear();
    if (read_null()) return;
    replay.resize(enter_list());
    for (Choice& choice : replay) choice.value = read_integer(64, false);
    leave_list();
    replay.resize(replay.size() + spare_zeros);
}

unsigned long long choose(unsigned long long span) {
    bool is_replayed = choices.size() < replay.size();
    std::uint64_t value = is_replayed ? replay[choices.size()].value : scale(draw(), span);
    if (value > span) value = span;
    if (choices.size() <= most_recorded + spare_zeros) choices.push_back({value});
    return value;
}

void write_choices() {
    if (choices.size() > most_recorded) return write_null();
    open_list();
    for (Choice choice : choices) write_unsigned(choice.value);
    close_list();
}

}  // namespace spar
