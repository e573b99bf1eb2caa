// The little of Visual Studio's static runtime that a Rust program needs.

#include <windows.h>

typedef void (*Initializer)(void);

int main(int count, char** arguments);

// The linker sorts each group of sections by the part after `$`, so these enclose the rest.
#define PLACED(name) __attribute__((section(name), used))
PLACED(".CRT$XCA") static const Initializer first_initializer = NULL;
PLACED(".CRT$XCZ") static const Initializer last_initializer = NULL;
PLACED(".CRT$XLA") static const PIMAGE_TLS_CALLBACK first_callback = NULL;
PLACED(".CRT$XLZ") static const PIMAGE_TLS_CALLBACK last_callback = NULL;
PLACED(".tls") static char first_local;
PLACED(".tls$ZZZ") static char last_local;

ULONG _tls_index;
const IMAGE_TLS_DIRECTORY _tls_used = {
    .StartAddressOfRawData = (ULONG_PTR)&first_local,
    .EndAddressOfRawData = (ULONG_PTR)&last_local,
    .AddressOfIndex = (ULONG_PTR)&_tls_index,
    .AddressOfCallBacks = (ULONG_PTR)(&first_callback + 1),
};

// These two are named by compiled code, and never read.
int _fltused;
const void* const type_info_table __asm__("\"??_7type_info@@6B@\"") = NULL;

// libgcc has the same probe of the stack under another name.
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");

void mainCRTStartup(void) {
    // The compiler takes these for unrelated objects, unless it cannot see them.
    const Initializer* volatile first = &first_initializer, * volatile last = &last_initializer;
    for (const Initializer* at = first; at != last; at++) {
        if (*at) (*at)();
    }
    // std asks the system for the arguments.
    ExitProcess(main(0, NULL));
}
