//! Processes, files and the terminal. Each system has one file with the same functions.

pub mod child;
pub mod clock;
pub mod files;
pub mod interactive;
pub mod keyboard;
pub mod locale;
pub mod scratch;
pub mod store;

#[cfg(target_os = "linux")]
mod procfs;
#[cfg(unix)]
mod reaper;
#[cfg(unix)]
mod unix;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("spar runs on Linux, macOS and Windows");

pub use os::{enable_ansi, release_memory, set_stack, terminal_width};
