// Runs a program's small cases in forks, made before any of its code has run. A sanitizer takes
// far longer to start than to fork. On anything unusual this ends, and the case gets a process.
#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "runtime.hpp"

namespace spar {
namespace {

constexpr std::size_t most_output_bytes = 1 << 20;

int scratch_file() {
    int file = open(".spar-fork", O_RDWR | O_CREAT | O_TRUNC, 0600);
    unlink(".spar-fork");
    return file;
}

bool refill(int file, std::string_view text) {
    return ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0 &&
           pwrite(file, text.data(), text.size(), 0) == static_cast<ssize_t>(text.size());
}

std::string content(int file) {
    std::string text(std::max<off_t>(lseek(file, 0, SEEK_END), 0), '\0');
    text.resize(std::max<ssize_t>(pread(file, text.data(), text.size(), 0), 0));
    return text;
}

bool is_folder_empty() {
    DIR* folder = opendir(".");
    if (!folder) return false;
    int entries = 0;
    while (readdir(folder)) entries++;
    closedir(folder);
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
        if (is_large || !is_folder_empty()) break;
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
