//! Hands the terminal to another program, such as a debugger.

use std::io;
use std::process::Command;

/// Becomes the program, so that Ctrl-C reaches it alone. It returns only if that fails.
#[cfg(unix)]
pub fn run(command: &mut Command) -> io::Result<bool> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

/// Waits for the program, leaving Ctrl-C to it, and says whether it succeeded.
#[cfg(windows)]
pub fn run(command: &mut Command) -> io::Result<bool> {
    let mut child = command.spawn()?;
    // SAFETY: with no handler, the call only makes this process ignore Ctrl-C.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(None, 1) };
    Ok(child.wait()?.success())
}
