// bcryptprimitives.dll, from which std seeds its hash tables. Wine 8 has only the older function.

#include <windows.h>
// It needs the header above.
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
