//! Measures a call for `spar bench`. Only a measuring build uses this.
//!
//! The reply is `[nanoseconds, nanoseconds of dropping the input]` or `[peak bytes, bytes of the answer]`.

use crate::{Encode, Reader, Reply, heap, os};
use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// The stack is in use as far down as this much of it is not all zeros.
const STACK_GAP: usize = 64 << 10;
/// Below a local variable, what its own function may be using.
const STACK_MARGIN: usize = 256;

#[derive(Default)]
pub struct Meter {
    /// The case is asked only to drop its arguments.
    pub idle: bool,
    for_space: bool,
    started: Option<(Instant, Duration)>,
    time: Duration,
    stack_bytes: usize,
    heap_bytes: usize,
    heap_with_answer: usize,
}

impl Meter {
    /// Whatever was allocated before this is the input.
    #[inline(never)]
    pub fn call<R>(&mut self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn in_own_frame<R>(work: impl FnOnce() -> R) -> R {
            black_box(black_box(work)())
        }
        self.start();
        let result = in_own_frame(work);
        self.stop();
        result
    }

    #[inline(never)]
    fn start(&mut self) {
        heap::end_input(self.for_space);
        if self.for_space {
            sweep_stack();
        } else {
            let cpu = os::cpu_time();
            self.started = Some((Instant::now(), cpu));
        }
    }

    #[inline(never)]
    fn stop(&mut self) {
        if let Some((started, cpu)) = self.started.take() {
            self.time = os::spent(started.elapsed(), cpu);
        } else {
            self.stack_bytes = sweep_stack();
            (self.heap_with_answer, self.heap_bytes) = heap::in_use_and_peak();
        }
    }

    fn space(&self) -> [u64; 2] {
        let answer = self.heap_with_answer.saturating_sub(heap::in_use_and_peak().0);
        [self.heap_bytes + self.stack_bytes, answer + heap::input_growth()]
            .map(|bytes| bytes as u64)
    }
}

fn wants_space() -> bool {
    std::env::var_os("SPAR_GAUGE").is_some_and(|gauge| gauge == "space")
}

pub fn measure(reader: &mut Reader, reply: &mut Reply, case: fn(&mut Reader, &mut Meter)) {
    let for_space = wants_space();
    let once = |idle: bool| {
        let mut meter = Meter { idle, for_space, ..Meter::default() };
        heap::begin_input();
        case(&mut reader.clone(), &mut meter);
        meter
    };
    let began = Instant::now();
    reply.start();
    let reading = if for_space {
        once(false).space()
    } else {
        // Noise only ever adds time, so the quickest of several calls is the truest.
        let mut best = Duration::MAX;
        for calls in 1..=25 {
            best = best.min(once(false).time);
            let enough = if calls < 3 {
                best * calls > Duration::from_millis(20)
            } else {
                began.elapsed() > Duration::from_millis(2)
            };
            if enough {
                break;
            }
        }
        [best, once(true).time].map(|time| time.as_nanos() as u64)
    };
    u64::encode_list(&reading, reply);
}

/// A program runs once, and its reading follows whatever it wrote to stderr.
pub fn measure_program(main: fn() -> ExitCode) -> ExitCode {
    let mut meter = Meter { for_space: wants_space(), ..Meter::default() };
    let status = meter.call(main);
    let [amount, _] =
        if meter.for_space { meter.space() } else { [meter.time.as_nanos() as u64, 0] };
    std::eprint!("\0spar=[{amount},0]");
    status
}

/// Zeroes the stack below this frame, and says how deep it had been written since the last sweep.
#[inline(never)]
fn sweep_stack() -> usize {
    let here = 0usize;
    let top = black_box(&here) as *const usize as usize;
    let (mut deepest, mut address) = (top - STACK_MARGIN, top - STACK_MARGIN);
    while deepest - address < STACK_GAP {
        address -= size_of::<usize>();
        // SAFETY: this is the thread's own stack, below every live frame. Within `STACK_GAP` of its
        // end this meets the guard page, which ends the process as an overflow would.
        unsafe {
            if (address as *const usize).read_volatile() != 0 {
                (address as *mut usize).write_volatile(0);
                deepest = address;
            }
        }
    }
    top - STACK_MARGIN - deepest
}
