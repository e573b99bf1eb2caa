// Linked into spar in place of GetProcessTimes, which in Wine 8 gives the caller's time for any
// process. This adds up the process's threads, and counts in ticks as Windows does.

#include <windows.h>
// It needs the header above.
#include <tlhelp32.h>

enum { TICK = 156250, PLACES = 1 << 14 };

// A thread's time goes when it does, so the most that was seen is kept.
static struct Seen { ULONGLONG born, most; } seen[PLACES];

static ULONGLONG count_of(FILETIME time) {
    return (ULONGLONG)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

static ULONGLONG time_of_threads(DWORD process) {
    HANDLE all = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
    THREADENTRY32 entry = {.dwSize = sizeof entry};
    ULONGLONG total = 0;
    for (BOOL more = Thread32First(all, &entry); more; more = Thread32Next(all, &entry)) {
        if (entry.th32OwnerProcessID != process) continue;
        HANDLE thread = OpenThread(THREAD_QUERY_INFORMATION, FALSE, entry.th32ThreadID);
        FILETIME unused, kernel, user;
        if (GetThreadTimes(thread, &unused, &unused, &kernel, &user)) {
            total += count_of(kernel) + count_of(user);
        }
        CloseHandle(thread);
    }
    CloseHandle(all);
    return total;
}

typedef BOOL (*Times)(HANDLE, FILETIME*, FILETIME*, FILETIME*, FILETIME*);

BOOL __wrap_GetProcessTimes(HANDLE process, FILETIME* born, FILETIME* ended, FILETIME* kernel,
                            FILETIME* user) {
    Times own = (Times)(void*)GetProcAddress(GetModuleHandleA("kernel32.dll"), "GetProcessTimes");
    if (!own(process, born, ended, kernel, user)) return FALSE;
    DWORD id = GetProcessId(process);
    struct Seen* known = &seen[id / 4 % PLACES];
    if (known->born != count_of(*born)) *known = (struct Seen){count_of(*born), 0};
    ULONGLONG now = time_of_threads(id) / TICK * TICK;
    if (now > known->most) known->most = now;
    *kernel = (FILETIME){0, 0};
    *user = (FILETIME){(DWORD)known->most, (DWORD)(known->most >> 32)};
    return TRUE;
}
