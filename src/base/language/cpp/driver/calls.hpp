// What the glue calls in the runtime, which is compiled once.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>

namespace spar {

using Case = void (*)();

// Answers one request a line until the judge closes the pipe.
int serve(Case run);
// Runs one case for a person at a debugger.
int show(Case run, const char* request);

// For an adapter: ends the case as a wrong answer.
[[noreturn]] void reject(std::string_view reason);

void start_call();
// Stopping again does nothing. The compiler must have the result ready to pass it.
void stop_call(const void* result = nullptr);

// Gives the number of items.
std::size_t enter_list();
void leave_list();
bool read_null();
bool read_bool();
// An integer that the file's type cannot hold ends the case, and so does such a letter.
long long read_integer(int bits, bool is_signed);
char read_letter();
double read_float();
// It lasts until the next text is read.
std::string_view read_text();

// Passes over a value, and gives its place.
const char* skip_value();
// Reads from such a place for a while. What is allocated meanwhile is input.
const char* revisit(const char* place);
void resume(const char* place);

// Reads a class's method names, and stops at the constructor's arguments.
void read_calls(std::initializer_list<const char*> methods);
// The next call's place among those methods, or -1.
int next_call();

void open_list();
void close_list();
void write_null();
void write_bool(bool value);
void write_signed(long long value);
void write_unsigned(unsigned long long value);
void write_float(double value);
void write_text(std::string_view text);
// Ends the case unless the first `length` values of the parameter exist.
void check_prefix(long long length, std::size_t available, const char* name);

// A kind of node with its type erased.
struct Nodes {
    void* (*make)(int value);
    int (*value)(void* node);
    void** (*link)(void* node, int which);
};

void* read_chain(const Nodes& nodes);
void* read_tree(const Nodes& nodes);
// The node of this tree whose value comes next.
void* read_node_in(const Nodes& nodes, void* root);
void write_chain(const Nodes& nodes, void* head);
void write_tree(const Nodes& nodes, void* root);

// A generator's choices: from a seed or a replay, each from 0 to `span`, and all that were made.
void read_choices();
unsigned long long choose(unsigned long long span);
void write_choices();

}  // namespace spar
