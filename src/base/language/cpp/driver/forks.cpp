// Runs a program's small cases in forks, made before any of its code has run. A sanitizer takes
// far longer to start than to fork. On anything unusual this ends, and the case gets a process.
#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "runtime.hpp"

namespace spar {
namespace {

constexpr std::size_t most_output_bytes = 1 << 20;

// In memory where the system has a place for that, since a disk's journal is slow to empty a file.
int scratch_file() {
    char in_memory[] = "/dev/shm/.spar-fork-XXXXXX", here[] = ".spar-fork-XXXXXX";
    for (char* path : {in_memory, here}) {
        int file = mkstemp(path);
        if (file < 0) continue;
        unlink(path);
        return file;
    }
    return -1;
}

bool refill(int file, std::string_view text) {
    if (text.empty() && lseek(file, 0, SEEK_END) == 0) return true;
    return ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0 &&
           pwrite(file, text.data(), text.size(), 0) == static_cast<ssize_t>(text.size());
}

std::string content(int file) {
    std::string text(std::max<off_t>(lseek(file, 0, SEEK_END), 0), '\0');
    text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
    return text;
}

bool is_empty(DIR* folder) {
    if (!folder) return false;
    rewinddir(folder);
    int entries = 0;
    while (readdir(folder)) entries++;
    return entries <= 2;
}

struct Ended {
    int status;
    Nanos time;
    std::uint64_t bytes;
};

Ended await(pid_t child) {
    int status = -1;
    rusage usage{};
    if (child > 0) wait4(child, &status, 0, &usage);
    auto nanos = [](timeval time) {
        return (Nanos(time.tv_sec) * 1'000'000 + time.tv_usec) * 1000;
    };
    std::uint64_t bytes = usage.ru_maxrss;
#ifndef __APPLE__
    bytes *= 1024;
#endif
    return {status, nanos(usage.ru_utime) + nanos(usage.ru_stime), bytes};
}

}  // namespace

void serve_until_forked(std::uint64_t memory_limit) {
    take_channel();
    post(baseline, std::to_string(peak_bytes()));
    post(loaded, "");
    const int input = scratch_file(), output = scratch_file(), prints = scratch_file(),
              reports = scratch_file();
    // Each size of block on the sanitizer's heap has page tables of its own, which every fork
    // copies or makes. So the folder is opened once, and the streams' buffers stay off the heap.
    DIR* const folder = opendir(".");
    static char buffers[2][4096];
    std::setvbuf(stdin, buffers[0], _IOFBF, sizeof buffers[0]);
    std::setvbuf(stdout, buffers[1], _IOFBF, sizeof buffers[1]);
    for (std::string request; next_request(request);) {
        begin_request(request.c_str());
        if (!refill(input, read_text())) break;
        if (!refill(output, "") || !refill(prints, "") || !refill(reports, "")) break;
        pid_t child = fork();
        if (child == 0) {
            close_channel();
            dup2(input, 0);
            dup2(output, 1);
            dup2(prints, 2);
            const rlimit size{most_output_bytes, most_output_bytes};
            setrlimit(RLIMIT_FSIZE, &size);
            return report_to(reports);
        }
        auto [status, time, bytes] = await(child);
        std::string printed = content(output), said = content(reports);
        bool is_large = bytes > memory_limit / 4 * 3 || printed.size() == most_output_bytes;
        if (is_large || !is_empty(folder)) break;
        // The last report's kind follows `spar!`, and a zero ends it.
        std::size_t last = said.rfind(std::string("\0spar!", 6));
        char kind = last == std::string::npos ? '\0' : said[last + 6];
        if (kind != undefined && (status != 0 || kind == crash)) break;
        post(peak, std::to_string(bytes));
        kind == undefined ? post(undefined, &said[last + 7], time) : post(answer, printed, time);
    }
    std::_Exit(0);
}

}  // namespace spar

#endif
