//! Single keys on Windows.

use std::sync::OnceLock;
use windows_sys::Win32::System::Console::{
    ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT, GetConsoleMode, GetStdHandle, STD_INPUT_HANDLE,
    SetConsoleCtrlHandler, SetConsoleMode,
};

static OWN_MODE: OnceLock<u32> = OnceLock::new();

pub fn take() -> bool {
    let mut mode = 0;
    // SAFETY: these calls accept any handle, and fail on one that is no console.
    unsafe {
        let input = GetStdHandle(STD_INPUT_HANDLE);
        if GetConsoleMode(input, &mut mode) == 0 {
            return false;
        }
        OWN_MODE.get_or_init(|| mode);
        SetConsoleCtrlHandler(Some(leave), 1);
        SetConsoleMode(input, mode & !(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT)) != 0
    }
}

pub fn restore() {
    if let Some(mode) = OWN_MODE.get() {
        // SAFETY: the call accepts any handle.
        unsafe { SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), *mode) };
    }
}

/// Runs on Ctrl-C and Ctrl-Break. Returning false passes on to the handler that ends the process.
unsafe extern "system" fn leave(_: u32) -> i32 {
    restore();
    0
}
