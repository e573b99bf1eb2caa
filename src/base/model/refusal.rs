//! Why a file cannot be judged at all.

use super::fault::Fault;
use super::message::Message;
use super::verdict::Verdict;
use std::io;

#[derive(Clone, Debug)]
pub struct Refusal {
    pub verdict: Verdict,
    pub message: Message,
}

impl Refusal {
    /// A problem's own code that does not compile is no fault of the solution's.
    pub fn of_a_tool(self) -> Refusal {
        match self.verdict {
            Verdict::CompileError => Refusal { verdict: Verdict::ProblemError, ..self },
            _ => self,
        }
    }

    pub fn new(verdict: Verdict, message: impl Into<Message>) -> Refusal {
        Refusal { verdict, message: message.into() }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::new(Verdict::ProblemError, fault)
    }
}

/// std has no kind of error for this.
#[cfg_attr(windows, allow(unused_variables))]
pub fn is_out_of_files(error: &io::Error) -> bool {
    #[cfg(unix)]
    return matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE));
    #[cfg(windows)]
    false
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        let message = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                say!("run.disk-full", error)
            }
            _ if is_out_of_files(&error) => say!("run.too-many-files", error),
            _ => say!("run.cannot-start", error),
        };
        Refusal::new(Verdict::JudgeError, message)
    }
}
