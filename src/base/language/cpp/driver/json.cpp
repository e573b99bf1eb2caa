// Reads a request and writes an answer. The judge's JSON is compact and always well formed.
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>
#include <vector>

#include "runtime.hpp"

namespace spar {

std::string written;
bool is_muted = false;

namespace {

const char* next = "";
bool was_counting = false;

struct Call {
    int method;
    const char* name;
};
// A class's calls after its constructor, and how many have begun.
std::vector<Call> calls;
std::size_t calls_begun = 0;

bool eat(char wanted) { return *next == wanted && ++next; }

std::string_view read_word() {
    eat(',');
    std::string_view word(next, std::strcspn(next, ",]"));
    next += word.size();
    return word;
}

// Starts a value, after a comma if it is not the first of its list.
void write_token(std::string_view token) {
    if (is_muted) return;
    if (!written.empty() && written.back() != '[') written += ',';
    written += token;
}

[[noreturn]] void refuse_input(std::string_view value, const Message& type) {
    Message misfit = Message("cpp.does-not-fit").with("value", value).with("type", type);
    if (settings.has_widths) abandon_case(invalid, misfit);
    post(note, Message("cpp.inputs-left-out").with("type", type).json());
    abandon_case(unfit, misfit);
}

// `can_visit` and `canVisit` are one name.
std::string folded(std::string_view name) {
    std::string letters;
    for (unsigned char letter : name) {
        if (letter != '_') letters += static_cast<char>(std::tolower(letter));
    }
    return letters;
}

}  // namespace

void begin_request(const char* request) {
    next = request;
    written.clear();
    calls.clear();
    calls_begun = 0;
}

const char* skip_value() {
    eat(',');
    const char* place = next;
    for (int depth = 0; depth > 0 || (*next != ',' && *next != ']'); next++) {
        depth += (*next == '[') - (*next == ']');
        if (*next != '"') continue;
        for (next++; *next != '"'; next++) next += *next == '\\';
    }
    return place;
}

std::size_t enter_list() {
    eat(',');
    const char* first = ++next;
    std::size_t count = 0;
    for (; *next != ']'; count++) skip_value();
    next = first;
    return count;
}

void leave_list() { eat(']'); }

const char* revisit(const char* place) {
    was_counting = std::exchange(heap.is_counting, false);
    return std::exchange(next, place);
}

void resume(const char* place) {
    heap.is_counting = was_counting;
    next = place;
}

bool read_null() {
    eat(',');
    return *next == 'n' && !read_word().empty();
}

bool read_bool() { return read_word() == "true"; }

double read_float() { return std::strtod(read_word().data(), nullptr); }

long long read_integer(int bits, bool is_signed) {
    std::string_view word = read_word();
    bool is_negative = word[0] == '-';
    unsigned long long size = 0, most = ~0ULL >> (64 - bits + is_signed);
    for (char digit : word.substr(is_negative)) size = size * 10 + (digit - '0');
    if (is_negative ? !is_signed || size - 1 > most : size > most) {
        Message type(is_signed ? "cpp.signed-type" : "cpp.unsigned-type");
        refuse_input(word, type.with("bits", bits));
    }
    return static_cast<long long>(is_negative ? 0 - size : size);
}

std::string_view read_text() {
    static std::string text;
    eat(',');
    eat('"');
    for (text.clear(); !eat('"');) {
        if (!eat('\\')) {
            text += *next++;
        } else if (eat('u')) {
            // The judge writes only control characters in this way.
            text += static_cast<char>(std::stoi(std::string{next[2], next[3]}, nullptr, 16));
            next += 4;
        } else {
            char letter = *next++;
            text += letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter == 't' ? '\t' : letter;
        }
    }
    return text;
}

char read_letter() {
    std::string_view text = read_text();
    if (text.size() != 1) refuse_input(text, Message("cpp.letter-type"));
    return text[0];
}

void read_calls(std::initializer_list<const char*> methods) {
    enter_list();
    enter_list();
    for (read_text(); !eat(']');) {
        std::string name = folded(read_text());
        const auto* method = methods.begin();
        while (folded(*method) != name) method++;
        calls.push_back({static_cast<int>(method - methods.begin()), *method});
    }
    enter_list();
}

int next_call() { return calls_begun < calls.size() ? calls[calls_begun++].method : -1; }

Message in_current_call(Message message) {
    if (calls_begun == 0) return message;
    Message call("driver.in-call");
    call.with("number", static_cast<long long>(calls_begun) + 1);
    return message.with("call", call.with("name", calls[calls_begun - 1].name));
}

void append_quoted(std::string& json, std::string_view text) {
    json += '"';
    for (char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ') {
            json.append(letter < 16 ? "\\u000" : "\\u001") += "0123456789abcdef"[letter % 16];
        } else {
            json.append(letter == '"' || letter == '\\' ? "\\" : "") += letter;
        }
    }
    json += '"';
}

void open_list() { write_token("["); }

void close_list() {
    if (!is_muted) written += ']';
}

void write_null() { write_token("null"); }

void write_bool(bool value) { write_token(value ? "true" : "false"); }

void write_signed(long long value) { write_token(std::to_string(value)); }

void write_unsigned(unsigned long long value) { write_token(std::to_string(value)); }

void write_float(double value) {
    if (std::isnan(value)) return write_token("NaN");
    if (std::isinf(value)) return write_token(value > 0 ? "Infinity" : "-Infinity");
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", value);
    write_token(std::string(digits) + (std::strpbrk(digits, ".e") ? "" : ".0"));
}

void write_text(std::string_view text) {
    write_token("");
    if (!is_muted) append_quoted(written, text);
}

void check_prefix(long long length, std::size_t available, const char* name) {
    auto most = static_cast<long long>(available);
    if (length >= 0 && length <= most) return;
    Message reason("driver.bad-length");
    abandon_case(invalid, reason.with("length", length).with("name", name).with("available", most));
}

}  // namespace spar
