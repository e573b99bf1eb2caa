// The driver's end of the protocol, which docs/protocol.md describes.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <iostream>

#include "runtime.hpp"

namespace spar {
namespace {

int requests = -1, replies = -1, reports = -1;

void append_bytes(std::string& frame, std::uint64_t number, int count) {
    for (int index = 0; index < count; index++) frame += static_cast<char>(number >> 8 * index);
}

}  // namespace

void greet(int descriptor) {
    std::string time = std::to_string(cpu_time());
    write_all(descriptor, '\0' + ("spar:" + std::string(20 - time.size(), '0') + time));
}

void take_channel() {
    requests = private_copy(0);
    replies = private_copy(1);
#ifdef _WIN32
    dup2(open("NUL", O_RDONLY), 0);
#else
    dup2(open("/dev/null", O_RDONLY), 0);
#endif
    dup2(2, 1);
    greet(replies);
}

void close_channel() {
    close(requests);
    close(replies);
}

void report_to(int descriptor) { reports = descriptor; }

bool next_request(std::string& line) {
    static char buffer[1 << 16];
    static std::string_view unread;
    for (line.clear();;) {
        std::size_t end = unread.find('\n');
        line += unread.substr(0, end);
        if (end != std::string_view::npos) {
            unread.remove_prefix(end + 1);
            return true;
        }
        auto count = ::read(requests, buffer, sizeof buffer);
        if (count == 0 || (count < 0 && errno != EINTR)) return false;
        unread = std::string_view(buffer, count < 0 ? 0 : count);
    }
}

void post(Kind kind, std::string_view payload, Nanos time) {
    std::string frame(1, kind);
    if (reports >= 0) return write_all(reports, '\0' + ("spar!" + frame.append(payload)) + '\0');
    append_bytes(frame, time, 8);
    append_bytes(frame, payload.size(), 4);
    write_all(replies, frame.append(payload));
}

void flush_prints() {
    std::cout.flush();
    std::clog.flush();
    std::fflush(stdout);
}

Message::Message(const char* kind) : fields("{\"kind\":") { append_quoted(fields, kind); }

Message& Message::with_json(const char* name, const std::string& json) {
    fields.append(",\"").append(name).append("\":").append(json);
    return *this;
}

Message& Message::with(const char* name, std::string_view text) {
    append_quoted(with_json(name, "").fields, text);
    return *this;
}

Message& Message::with(const char* name, long long number) {
    return with_json(name, std::to_string(number));
}

Message& Message::with(const char* name, const Message& inner) {
    return with_json(name, inner.json());
}

}  // namespace spar

#if defined(_LIBCPP_VERSION) && !defined(_WIN32)

namespace spar {
namespace {

class BufferedStreams : public std::streambuf {
    char input[BUFSIZ * 8], output[BUFSIZ * 8];

    int underflow() override {
        ssize_t count = 0;
        do {
            count = ::read(fileno(stdin), input, sizeof input);
        } while (count < 0 && errno == EINTR);
        if (count <= 0) return EOF;
        setg(input, input, input + count);
        return traits_type::to_int_type(*input);
    }

    int overflow(int letter) override {
        sync();
        return letter == EOF ? 0 : sputc(static_cast<char>(letter));
    }

    int sync() override {
        write_all(fileno(stdout), std::string_view(pbase(), pptr() - pbase()));
        setp(output, output + sizeof output);
        return 0;
    }
};

}  // namespace
}  // namespace spar

// libc++ ignores this call, and goes on taking one locked byte at a time from C's streams. The
// judges' library gives `cin` and `cout` buffers of their own, which time limits count on.
bool std::ios_base::sync_with_stdio(bool wanted) {
    static bool is_synced = true;
    bool was_synced = is_synced;
    if (is_synced && !wanted) {
        is_synced = false;
        // Never freed, since the library flushes `cout` after all destructors.
        auto* buffers = new spar::BufferedStreams;
        std::cin.rdbuf(buffers);
        std::cout.rdbuf(buffers);
    }
    return was_synced;
}

#endif
