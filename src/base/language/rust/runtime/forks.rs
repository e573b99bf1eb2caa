//! Runs a program's small cases in forks, made before any of its code has run.
//!
//! It answers only for a run that is plainly clean. On anything else it ends, and the judge runs that
//! case in a process of its own, so no verdict rests on this shortcut.

use crate::channel::{self, Outbox};
use crate::{Decode, Reader, os};
use std::ffi::c_int;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;
use std::time::Duration;

const MOST_OUTPUT_BYTES: u64 = 1 << 20;
const RLIMIT_FSIZE: c_int = 1;
const BYTES_PER_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

extern "C" {
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn fork() -> c_int;
    fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
    /// An `rusage` is two `timeval`s, the peak of resident memory, and 13 more longs.
    fn wait4(child: c_int, status: *mut c_int, options: c_int, usage: *mut [u64; 18]) -> c_int;
}

/// Returns only in a fork, whose standard streams are those of its case.
pub fn serve_until_forked(memory_limit: u64) {
    if !matches!(serve(memory_limit), Ok(true)) {
        std::process::exit(0);
    }
}

/// Whether this is a fork.
fn serve(memory_limit: u64) -> io::Result<bool> {
    let (requests, replies) = os::take_channel()?;
    let outbox = Outbox::new(replies);
    outbox.post(channel::LOADED, Duration::ZERO, &[], true);
    let streams = [scratch_file()?, scratch_file()?, scratch_file()?];
    for request in BufReader::new(requests).split(b'\n') {
        for mut stream in &streams {
            if stream.seek(SeekFrom::End(0))? > 0 {
                stream.set_len(0)?;
                stream.rewind()?;
            }
        }
        streams[0].write_all_at(String::decode(&mut Reader::new(&request?)).as_bytes(), 0)?;
        let (mut status, mut usage) = (-1, [0; 18]);
        // SAFETY: this process has one thread, and the pointers are to live values of those forms.
        unsafe {
            match fork() {
                0 => {
                    streams.iter().zip(0..).for_each(|(file, to)| _ = dup2(file.as_raw_fd(), to));
                    setrlimit(RLIMIT_FSIZE, &[MOST_OUTPUT_BYTES; 2]);
                    return Ok(true);
                }
                -1 => break,
                child => wait4(child, &mut status, 0, &mut usage),
            }
        };
        let (output, prints) = (content(&streams[1])?, content(&streams[2])?);
        let peak_bytes = usage[4] * BYTES_PER_RSS_UNIT;
        let is_large =
            peak_bytes > memory_limit / 4 * 3 || output.len() as u64 == MOST_OUTPUT_BYTES;
        let has_reported = prints.windows(6).any(|bytes| bytes == b"\0spar!");
        if status != 0 || is_large || has_reported || fs::read_dir(".")?.next().is_some() {
            break;
        }
        // macOS keeps the microseconds in 32 bits.
        let micros = |at: usize| usage[at] * 1_000_000 + (usage[at + 1] & 0xFFFF_FFFF);
        outbox.post(channel::PEAK, Duration::ZERO, peak_bytes.to_string().as_bytes(), false);
        outbox.post(channel::ANSWER, Duration::from_micros(micros(0) + micros(2)), &output, true);
    }
    Ok(false)
}

/// In memory where the system has a place for that, since a disk's journal is slow to empty a file.
fn scratch_file() -> io::Result<File> {
    let inside = |folder: &str| {
        let path = format!("{folder}/.spar-fork-{}", std::process::id());
        let file = File::options().read(true).write(true).create_new(true).open(&path)?;
        fs::remove_file(path).map(|()| file)
    };
    inside("/dev/shm").or_else(|_| inside("."))
}

fn content(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; file.seek(SeekFrom::End(0))? as usize];
    file.read_exact_at(&mut bytes, 0).map(|()| bytes)
}
