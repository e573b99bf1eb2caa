// What the driver needs from the system.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <ctime>

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#include "runtime.hpp"

namespace spar {

Nanos wall_time() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        auto count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) std::_Exit(1);
        bytes.remove_prefix(count < 0 ? 0 : count);
    }
}

#ifdef _WIN32

Nanos cpu_time() {
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    auto nanos = [](FILETIME time) {
        return (Nanos{time.dwHighDateTime} << 32 | time.dwLowDateTime) * 100;
    };
    return nanos(kernel) + nanos(user);
}

int private_copy(int descriptor) {
    int copy = dup(descriptor);
    _setmode(copy, _O_BINARY);
    return copy;
}

// spar links at this address.
std::uintptr_t load_offset() {
    return reinterpret_cast<std::uintptr_t>(GetModuleHandle(nullptr)) - 0x400000;
}

#else

Nanos cpu_time() {
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return Nanos(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

int private_copy(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 3); }

std::uintptr_t load_offset() {
#ifdef __APPLE__
    return _dyld_get_image_vmaddr_slide(0);
#else
    return 0;
#endif
}

#endif

// Linux forgets a process's own peak as it ends, and a brief one can end between spar's readings.
std::uint64_t peak_bytes() {
    char status[4096] = {};
    int file = open("/proc/self/status", O_RDONLY);
    if (file < 0) return 0;
    bool is_read = ::read(file, status, sizeof status - 1) > 0;
    close(file);
    const char* line = is_read ? std::strstr(status, "VmHWM:") : nullptr;
    return line ? std::strtoull(line + std::strlen("VmHWM:"), nullptr, 10) * 1024 : 0;
}

}  // namespace spar
