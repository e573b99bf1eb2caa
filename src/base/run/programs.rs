//! Runs a stdin/stdout program, one process for each case.

use super::budget::TICK;
use super::budget::{Budget, ChildClock};
use super::build::Build;
use super::drain::Drain;
use super::driver::Driver;
use super::lanes::Lanes;
use super::monitor::{self, Monitor, START_PATIENCE};
use super::protocol;
use super::remarks::Remarks;
use super::{Lateness, Observation, Outcome, Request, Start, WARM_TIME, crash};
use crate::language::Launch;
use crate::model::problem::MEGABYTE;
use crate::model::refusal::Refusal;
use crate::model::value::Value;
use crate::sys::child::{Child, Ending};
use crate::sys::files::unique_path;
use crate::sys::scratch::Scratch;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::process::{ChildStdout, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const OUTPUT_LIMIT_MB: u64 = 64;

/// An input of this size is worth a fork even for a slow program.
const MOST_FORKED_BYTES: usize = 16 << 10;
/// A case that fails in a fork runs twice, so forks are given up after three failures. Two
/// answers make up for one.
const FAILURE_DEBT: usize = 2;
const MOST_DEBT: usize = 3 * FAILURE_DEBT;
/// A process or a fork takes up to this long, whatever the program does.
const LONGEST_START: Duration = Duration::from_millis(10);

pub struct ProgramBuild {
    program: Program,
    lanes: Lanes<Lane>,
}

struct Program {
    launch: Launch,
    memory_limit: u64,
    remarks: Remarks,
    /// Its last small case took longer than a fork is given, so the next would likely run twice.
    is_slow: AtomicBool,
}

#[derive(Default)]
struct Lane {
    /// Answers clean runs from forks of a warm interpreter. One takes some 30 ms to start.
    forker: Option<Driver>,
    debt: usize,
    slowest: Duration,
}

impl ProgramBuild {
    pub fn new(launch: Launch, memory_limit: u64, remarks: Remarks) -> ProgramBuild {
        let program = Program { launch, memory_limit, remarks, is_slow: AtomicBool::new(false) };
        ProgramBuild { program, lanes: Lanes::default() }
    }
}

impl Build for ProgramBuild {
    fn run(
        &mut self,
        requests: &[Request],
        _: Lateness,
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        self.lanes.run(requests, budget, |lane, some, budget| {
            let seen = lane.run(&self.program, some, budget)?;
            budget.put_down_to_starting(budget.spent().min(LONGEST_START * seen.len() as u32));
            Ok(seen)
        })
    }
}

impl Lane {
    fn run(
        &mut self,
        program: &Program,
        requests: &[Request],
        budget: &Budget,
    ) -> Result<Vec<Observation>, Refusal> {
        let Program { launch, memory_limit, remarks, is_slow } = program;
        let mut seen = Vec::new();
        while seen.len() < requests.len() && !budget.is_spent() {
            let waiting = &requests[seen.len()..];
            let is_small = |request: &&Request| {
                request.start == Start::Shared && request.input.len() <= MOST_FORKED_BYTES
                    || request.is_likely_quick(self.slowest)
            };
            let may_fork = self.debt < MOST_DEBT && !is_slow.load(Relaxed);
            let small = if may_fork { waiting.iter().take_while(is_small).count() } else { 0 };
            if small > 0 {
                let (before, trial) = (seen.len(), budget.apart());
                let is_whole =
                    self.run_in_forks(program, &waiting[..small], &mut seen, &trial).is_some();
                // A large case must keep all its time for the process that decides it.
                if is_whole || requests.get(seen.len()).is_none_or(|it| it.start == Start::Shared) {
                    budget.absorb(&trial);
                } else {
                    self.slowest = Duration::MAX;
                }
                self.debt = self.debt.saturating_sub(seen.len() - before);
                if is_whole || budget.is_spent() {
                    continue;
                }
                self.debt += FAILURE_DEBT;
            }
            let Some(request) = requests.get(seen.len()) else { break };
            let run = || run_case(launch, *memory_limit, remarks, request, budget, None);
            seen.extend(match run()? {
                Some(observation) if observation.is_signalled => run()?,
                observation => observation,
            });
            let is_late = seen.last().is_some_and(|last| last.time > WARM_TIME);
            is_slow.store(is_late && request.input.len() <= MOST_FORKED_BYTES, Relaxed);
            if seen.last().is_some_and(Observation::met_limit) {
                break;
            }
        }
        self.slowest = seen.iter().map(|seen| seen.time).fold(self.slowest, Duration::max);
        Ok(seen)
    }

    /// `None` unless all were answered. The next case then needs a process of its own.
    fn run_in_forks(
        &mut self,
        Program { launch, memory_limit, remarks, .. }: &Program,
        requests: &[Request],
        seen: &mut Vec<Observation>,
        budget: &Budget,
    ) -> Option<()> {
        let mut forker = match self.forker.take() {
            Some(forker) => forker,
            None => Driver::start(&launch.forking(*memory_limit)?, *memory_limit, remarks).ok()?,
        };
        forker.times_children = true;
        let lines: Vec<String> =
            requests.iter().map(|request| Value::from(request.input).to_string()).collect();
        let requests: Vec<Request> = requests
            .iter()
            .zip(&lines)
            .map(|(request, input)| Request {
                input,
                time_limit: request.time_limit.min(WARM_TIME),
                start: Start::Shared,
            })
            .collect();
        let halt = forker.exchange(&requests, seen, budget).ok()?;
        halt.is_none().then(|| self.forker = Some(forker))
    }
}

/// Where a program's input comes from and its output goes, if that is another program.
pub(super) struct Line<'a> {
    pub stdin: Stdio,
    pub relay: Box<dyn FnOnce(ChildStdout) -> Box<dyn Read + Send> + 'a>,
    /// Is told how long the program has waited so far.
    pub is_over: Box<dyn Fn(Duration) -> bool + 'a>,
}

/// `None` where the budget ran out first.
pub(super) fn run_case(
    launch: &Launch,
    memory_limit: u64,
    remarks: &Remarks,
    request: &Request,
    budget: &Budget,
    line: Option<Line>,
) -> Result<Option<Observation>, Refusal> {
    let began = Instant::now();
    let (mut command, folder) = (launch.command(), Scratch::inside(&launch.folder)?);
    command.current_dir(folder.path());
    let Line { stdin, relay, is_over } = match line {
        Some(line) => line,
        None => Line {
            stdin: input_file(launch, request.input)?.into(),
            relay: Box::new(|stdout| Box::new(stdout)),
            is_over: Box::new(|_| false),
        },
    };
    let mut child =
        Child::spawn(command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
    // Whoever writes to a pipe must find out when its reader has gone.
    drop(command);
    let (_, stdout, stderr) = child.take_pipes();
    let stdout = stdout.map(relay);
    let output = Drain::of_output(stdout, (OUTPUT_LIMIT_MB * MEGABYTE) as usize)?;
    let prints = Drain::of_prints(stderr, remarks)?;
    let exceeds = |peak_bytes, written| {
        monitor::check_memory(peak_bytes, memory_limit)
            .or_else(|| monitor::check_output(written, OUTPUT_LIMIT_MB))
    };

    let (mut monitor, mut peak_bytes, mut excess) = (None, None, None);
    let mut clock = ChildClock::new();
    while excess.is_none() && !child.has_exited() {
        if budget.is_overdrawn() {
            return Ok(None);
        }
        if output.wait(TICK) && child.exits_within(TICK) {
            break;
        }
        let usage = child.usage();
        clock.charge_work(budget, usage.cpu);
        clock.charge_sleep(budget, &child);
        peak_bytes = peak_bytes.max(usage.peak_bytes);
        if monitor.is_none() {
            // The decoding that a function's allowance covers is a program's own work.
            let request = Request { input: "", ..*request };
            monitor = greeting(launch, &prints.so_far().head)
                .map(|(_, cpu)| Monitor::new(&request, launch.runtime_time, cpu, &clock));
        }
        let written = output.so_far().total + prints.so_far().total;
        excess = match &mut monitor {
            Some(_) if is_over(clock.waited) => break,
            Some(monitor) => {
                let peak_bytes = prints.so_far().footprint.of_solution(peak_bytes);
                exceeds(peak_bytes, written).or_else(|| monitor.check(usage.cpu, &clock))
            }
            None if clock.waited + usage.cpu > START_PATIENCE => break,
            None => None,
        };
    }

    let (ending, usage) = child.end();
    clock.note_start(began.elapsed());
    clock.charge_work(budget, usage.cpu);
    let (output, mut prints) = (output.finish(), prints.finish());
    let Some((end, cpu_at_start)) = greeting(launch, &prints.head) else {
        return Err(crash::never_started(&prints.into_text()));
    };
    prints.head.drain(..end);
    prints.total -= end;
    // Behind a launcher the program is a child itself, and must not count twice.
    let all = usage.cpu.saturating_sub(cpu_at_start);
    let time =
        prints.footprint.time.map_or(all, |own| (own + usage.children_cpu).min(all.max(own)));
    let peak_bytes = prints.footprint.of_solution(peak_bytes.max(usage.peak_bytes));
    let excess =
        (excess.or_else(|| exceeds(peak_bytes, output.total + prints.total))).or_else(|| {
            (time > request.time_limit).then(|| monitor::too_slow(request.time_limit, time))
        });
    let (report, thread_crash) = (prints.crash.take(), prints.thread_crash.take());
    let mut printed = prints.into_text();
    if let Some((copy, original)) = &launch.copy {
        printed = printed.replace(copy, original);
    }
    let observation = match (excess, report) {
        (Some(excess), _) => excess,
        (None, Some(report)) => report.observe()?,
        (None, None) if ending == Ending::Exited(0) => {
            Observation::new(Outcome::Answer(output.into_text()), time)
        }
        (None, None) => crash::explain(launch.language, &ending, &mut printed, time, true)?,
    };
    Ok(Some(Observation {
        time,
        peak_bytes,
        printed,
        alone: true,
        ..observation.after(thread_crash)
    }))
}

/// Where the driver's greeting ends, and the CPU time that it took to start.
fn greeting(launch: &Launch, prints: &[u8]) -> Option<(usize, Duration)> {
    match launch.has_driver {
        true => protocol::find_greeting(prints)
            .map(|(start, cpu)| (start + protocol::GREETING_LENGTH, cpu)),
        false => Some((0, Duration::ZERO)),
    }
}

/// A file, as on the real judges: fast readers ask stdin for its size.
fn input_file(launch: &Launch, text: &str) -> io::Result<File> {
    let path = unique_path(&launch.folder);
    let mut file = File::options().read(true).write(true).create_new(true).open(&path)?;
    let _ = fs::remove_file(&path);
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
