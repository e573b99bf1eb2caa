//! Process control on Windows.

use super::child::{Ending, Usage};
use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use windows_sys::Win32::Foundation::{
    FILETIME, HANDLE, NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Console::{
    CONSOLE_SCREEN_BUFFER_INFO, ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode,
    GetConsoleScreenBufferInfo, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetConsoleMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetProcessTimes, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION,
};

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// std keeps a child's thread to itself, and `ResumeThread` needs that.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A job object. The system ends its processes when spar's handle closes, however spar dies.
pub struct Family(OwnedHandle);

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family)> {
    let job = new_job()?;
    // In a group of its own the child ignores Ctrl-C, which would otherwise look like its crash.
    // It is held still until it is in the job, or a launcher could start its own child outside.
    let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
    // SAFETY: both handles are open.
    let is_running = unsafe {
        AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0
            && NtResumeProcess(child.as_raw_handle()) >= 0
    };
    if !is_running {
        let error = io::Error::last_os_error();
        let _ = child.kill();
        let _ = child.wait();
        return Err(error);
    }
    Ok((child, Family(job)))
}

fn new_job() -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // The second flag keeps a crash from waiting on a dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the new handle gets one owner, and the size given is that of `limits`.
    unsafe {
        let raw = CreateJobObjectW(std::ptr::null(), std::ptr::null());
        if raw.is_null() {
            return Err(io::Error::last_os_error());
        }
        let job = OwnedHandle::from_raw_handle(raw);
        let size = size_of_val(&limits) as u32;
        match SetInformationJobObject(
            raw,
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size,
        ) {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(job),
        }
    }
}

/// Here a program's stack is set when it is linked.
pub fn set_stack(_: &mut Command, _bytes: u64) {}

pub fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

/// The handle keeps the figures readable after the process ends.
pub fn cpu_time(child: &impl AsRawHandle) -> Duration {
    let [mut created, mut exited, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: the handle is open, and the call only fills the plain data that it is given.
    unsafe {
        GetProcessTimes(child.as_raw_handle(), &mut created, &mut exited, &mut kernel, &mut user)
    };
    let nanos = |time: FILETIME| {
        (u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime)) * 100
    };
    Duration::from_nanos(nanos(kernel) + nanos(user))
}

pub fn peak_bytes(child: &Child) -> Option<u64> {
    memory_of(child).map(|memory| memory.PeakWorkingSetSize as u64)
}

fn memory_of(process: &impl AsRawHandle) -> Option<PROCESS_MEMORY_COUNTERS> {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the handle is open, and the size given is that of `memory`.
    (unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) } != 0)
        .then_some(memory)
}

/// The other processes of a child's job.
/// Each is held open, so that its figures outlast it and its id is not used again.
#[derive(Default)]
pub struct Descendants(HashMap<usize, OwnedHandle>);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the ids.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl Descendants {
    /// The CPU time of them all, and the memory that they and the child hold together.
    pub fn survey(&mut self, child: &Child, family: &Family) -> Usage {
        let mut members = Members { assigned: 0, listed: 0, ids: [0; 256] };
        family.ask(JobObjectBasicProcessIdList, &mut members);
        for id in members.ids.into_iter().take(members.listed as usize) {
            if id != child.id() as usize && !self.0.contains_key(&id) {
                // SAFETY: a new handle gets one owner.
                self.0.extend(unsafe {
                    let raw = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32);
                    (!raw.is_null()).then(|| (id, OwnedHandle::from_raw_handle(raw)))
                });
            }
        }
        // The job's total also holds those that came and went unseen.
        let seen = self.0.values().map(cpu_time).sum::<Duration>();
        let cpu = seen.max(family.cpu_time().saturating_sub(cpu_time(child)));
        let memories = Vec::from_iter(self.0.values().filter_map(memory_of));
        let largest = memories.iter().map(|memory| memory.PeakWorkingSetSize).max();
        // Libraries are in every working set, and reserved memory in none.
        let held =
            |memory: PROCESS_MEMORY_COUNTERS| memory.WorkingSetSize.min(memory.PagefileUsage);
        let together = memories.into_iter().chain(memory_of(child)).map(held).sum();
        let peak_bytes = largest.map(|largest| largest.max(together) as u64);
        Usage { cpu, peak_bytes, ..Usage::default() }
    }

    /// Not asked on this system: only the CPU clock shows whether a child is at work.
    pub fn is_any_runnable(&self, _: &Child) -> bool {
        false
    }

    /// They end with the job.
    pub fn kill(&self) {}
}

impl Family {
    fn cpu_time(&self) -> Duration {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.ask(JobObjectBasicAccountingInformation, &mut totals);
        Duration::from_nanos((totals.TotalUserTime + totals.TotalKernelTime) as u64 * 100)
    }

    /// Leaves `answer` as it is where the system gives none.
    fn ask<T>(&self, question: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        let answer = std::ptr::from_mut(answer).cast();
        // SAFETY: the handle is open, and the size given is that of `answer`, which is plain data.
        unsafe { QueryInformationJobObject(job, question, answer, size, std::ptr::null_mut()) };
    }
}

/// This system's allocator is left to itself.
pub fn release_memory() {}

pub fn end(child: &mut Child, family: &Family) -> (Ending, Usage) {
    // SAFETY: the handle is open.
    unsafe { TerminateJobObject(family.0.as_raw_handle(), 1) };
    let ending = match child.wait().ok().and_then(|status| status.code()) {
        Some(STATUS_ACCESS_VIOLATION) => Ending::Crashed(say!("run.bad-access")),
        Some(STATUS_STACK_OVERFLOW) => Ending::Crashed(say!("run.stack-overflow")),
        // An abort ends with this status, whatever its cause.
        Some(STATUS_STACK_BUFFER_OVERRUN) => Ending::Crashed(say!("run.aborted")),
        Some(code) => Ending::Exited(code),
        None => Ending::Crashed(say!("run.unknown-ending")),
    };
    let cpu = cpu_time(child).max(family.cpu_time());
    (ending, Usage { cpu, peak_bytes: peak_bytes(child), ..Usage::default() })
}

/// Asks the console to obey escape sequences, and says whether it will.
pub fn enable_ansi() -> bool {
    let enable = |stream| {
        let mut mode = 0;
        // SAFETY: these calls accept any handle, and fail on one that is no console.
        unsafe {
            let handle = GetStdHandle(stream);
            // What is no console is a pipe or a terminal emulator, and needs no switch.
            GetConsoleMode(handle, &mut mode) == 0
                || SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
        }
    };
    enable(STD_OUTPUT_HANDLE) & enable(STD_ERROR_HANDLE)
}

pub fn terminal_width() -> Option<usize> {
    [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].into_iter().find_map(|stream| {
        let mut info = CONSOLE_SCREEN_BUFFER_INFO::default();
        // SAFETY: the call accepts any handle and only fills `info`.
        let known = unsafe { GetConsoleScreenBufferInfo(GetStdHandle(stream), &mut info) } != 0;
        known.then(|| (info.srWindow.Right - info.srWindow.Left + 1) as usize)
    })
}
