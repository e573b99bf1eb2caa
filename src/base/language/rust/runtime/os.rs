//! What the driver needs from the system.

use std::time::Duration;

pub use imp::{cpu_time, take_channel};
#[cfg(windows)]
pub use imp::{handle_of, report_peak};

/// The CPU time of a call that took `wall`. Windows counts it in ticks, and may be one behind.
pub fn spent(wall: Duration, cpu_before: Duration) -> Duration {
    let tick = Duration::from_micros(if cfg!(windows) { 15_625 } else { 0 });
    wall.min(cpu_time().saturating_sub(cpu_before) + tick)
}

/// Linux forgets a process's own peak as it ends, and a brief one can end between spar's readings.
#[cfg(target_os = "linux")]
pub fn report_peak_at_exit() {
    use std::io::Write;

    extern "C" {
        fn atexit(hook: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn report() {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let word = status.split_ascii_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
        if let Some(kilobytes) = word.and_then(|word| word.parse::<u64>().ok()) {
            let _ =
                std::io::stderr().write_all(format!("\0spar!P{}\0", kilobytes * 1024).as_bytes());
        }
    }
    // SAFETY: the hook is a plain function.
    unsafe { atexit(report) };
}

#[cfg(unix)]
mod imp {
    use std::ffi::{c_int, c_long, c_void};
    use std::fs::File;
    use std::io;
    use std::os::fd::{AsFd, AsRawFd};
    use std::time::Duration;

    const CLOCK_PROCESS_CPUTIME_ID: c_int = if cfg!(target_os = "macos") { 12 } else { 2 };

    extern "C" {
        fn dup2(from: c_int, to: c_int) -> c_int;
        fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
        fn readv(descriptor: c_int, buffers: *const Buffer, count: c_int) -> isize;
    }

    /// An `iovec`.
    #[repr(C)]
    struct Buffer(*mut c_void, usize);

    /// Takes the place of the C library's, since nothing else shows that an empty stdin was read.
    #[no_mangle]
    unsafe extern "C" fn read(descriptor: c_int, bytes: *mut c_void, length: usize) -> isize {
        if descriptor == 0 {
            crate::stdin::count_read();
        }
        readv(descriptor, &Buffer(bytes, length), 1)
    }

    /// Keeps stdin and stdout for the judge. The solution reads nothing and prints to stderr.
    pub fn take_channel() -> io::Result<(File, File)> {
        let requests = io::stdin().as_fd().try_clone_to_owned()?;
        let replies = io::stdout().as_fd().try_clone_to_owned()?;
        let nothing = File::open("/dev/null")?;
        // SAFETY: all four descriptors are open.
        if unsafe { dup2(nothing.as_raw_fd(), 0) < 0 || dup2(2, 1) < 0 } {
            return Err(io::Error::last_os_error());
        }
        Ok((requests.into(), replies.into()))
    }

    pub fn cpu_time() -> Duration {
        let mut time = [0; 2];
        // SAFETY: a `timespec` is two longs.
        unsafe { clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &mut time) };
        Duration::new(time[0] as u64, time[1] as u32)
    }
}

#[cfg(windows)]
mod imp {
    use std::fs::File;
    use std::io;
    use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle, RawHandle};
    use std::time::Duration;

    const STD_INPUT_HANDLE: u32 = -10i32 as u32;
    const STD_OUTPUT_HANDLE: u32 = -11i32 as u32;

    #[link(name = "kernel32")]
    extern "system" {
        fn SetStdHandle(stream: u32, handle: RawHandle) -> i32;
        fn GetCurrentProcess() -> RawHandle;
        fn K32GetProcessMemoryInfo(process: RawHandle, counters: *mut usize, size: u32) -> i32;
        fn GetProcessTimes(
            process: RawHandle,
            created: *mut u64,
            exited: *mut u64,
            kernel: *mut u64,
            user: *mut u64,
        ) -> i32;
    }

    /// Wine forgets a process's peak as it ends, and a brief one can end between spar's readings.
    pub fn report_peak() {
        // A `PROCESS_MEMORY_COUNTERS` starts with two 32-bit fields, and then has the peak.
        let mut counters = [0_usize; 10];
        let size = size_of_val(&counters) as u32;
        // SAFETY: the size given is that of `counters`.
        unsafe { K32GetProcessMemoryInfo(GetCurrentProcess(), counters.as_mut_ptr(), size) };
        let report = format!("\0spar!P{}\0", counters[8 / size_of::<usize>()]);
        let _ = io::Write::write_all(&mut io::stderr(), report.as_bytes());
    }

    /// What a file may pass to `from_raw_fd`: a stream's number, or the result of `as_raw_fd`.
    pub trait Descriptor {
        fn handle(self) -> RawHandle;
    }

    impl Descriptor for i32 {
        fn handle(self) -> RawHandle {
            match self {
                0 => io::stdin().as_raw_handle(),
                1 => io::stdout().as_raw_handle(),
                _ => io::stderr().as_raw_handle(),
            }
        }
    }

    impl Descriptor for RawHandle {
        fn handle(self) -> RawHandle {
            self
        }
    }

    pub fn handle_of(descriptor: impl Descriptor) -> RawHandle {
        descriptor.handle()
    }

    /// Keeps stdin and stdout for the judge. std looks the handles up again on every use.
    pub fn take_channel() -> io::Result<(File, File)> {
        let requests = io::stdin().as_handle().try_clone_to_owned()?;
        let replies = io::stdout().as_handle().try_clone_to_owned()?;
        let (nothing, prints) =
            (File::open("NUL")?.into_raw_handle(), io::stderr().as_raw_handle());
        // SAFETY: both handles stay open for the life of the process.
        if unsafe {
            SetStdHandle(STD_INPUT_HANDLE, nothing) == 0
                || SetStdHandle(STD_OUTPUT_HANDLE, prints) == 0
        } {
            return Err(io::Error::last_os_error());
        }
        Ok((requests.into(), replies.into()))
    }

    pub fn cpu_time() -> Duration {
        let [mut created, mut exited, mut kernel, mut user] = [0; 4];
        // SAFETY: a `FILETIME` is a little-endian count of 100 ns, and the call only fills them.
        unsafe {
            GetProcessTimes(GetCurrentProcess(), &mut created, &mut exited, &mut kernel, &mut user)
        };
        Duration::from_nanos((kernel + user) * 100)
    }
}
