//! A round-robin scheduler of three workers, which count rounds of a known loop.

use core::hint::black_box;
use core::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};

use barepmu::{Plan, SpinLock, Task};
use heapless::Deque;
use rig::context::{Context, switch};
use rig::{Interrupted, cpu, interrupts, known_loop, timer};

use crate::support::this_cpu;

const LENGTH: usize = 64;

pub static WORKERS: [Worker; 3] = [const { Worker::new() }; 3];
/// Where each CPU waits while it runs workers.
static HOMES: [Context; cpu::MAX] = [const { Context::empty() }; cpu::MAX];
static RUNNING: [AtomicUsize; cpu::MAX] = [const { AtomicUsize::new(0) }; cpu::MAX];
static WAITING: SpinLock<Deque<usize, 3>> = SpinLock::new(Deque::new());
static JOB: SpinLock<Option<Job>> = SpinLock::new(None);

/// What every worker does.
#[derive(Clone, Copy)]
pub struct Job {
    /// The iterations of one round.
    pub iterations: usize,
    /// Whether a worker has done enough rounds.
    pub enough: fn(&Worker) -> bool,
}

pub struct Worker {
    pub task: Task,
    context: Context,
    in_round: AtomicBool,
    done: AtomicBool,
    rounds: AtomicU32,
    preemptions: AtomicU32,
    moves: AtomicU32,
}

impl Worker {
    const fn new() -> Self {
        Self {
            task: Task::new(),
            context: Context::empty(),
            in_round: AtomicBool::new(false),
            done: AtomicBool::new(false),
            rounds: AtomicU32::new(0),
            preemptions: AtomicU32::new(0),
            moves: AtomicU32::new(0),
        }
    }

    /// Counts `plan` from zero.
    pub fn assign(&self, plan: &Plan) {
        self.task.assign(plan).unwrap();
        for number in [&self.rounds, &self.preemptions, &self.moves] {
            number.store(0, Relaxed);
        }
    }

    pub fn rounds(&self) -> u64 {
        self.rounds.load(Relaxed).into()
    }

    /// How often it was preempted within a round.
    pub fn preemptions(&self) -> u64 {
        self.preemptions.load(Relaxed).into()
    }

    /// How many of those rounds went on on another CPU.
    #[cfg(two_cpus)]
    pub fn moves(&self) -> u64 {
        self.moves.load(Relaxed).into()
    }

    /// The instructions in the loops of its rounds.
    pub fn looped(&self, iterations: usize) -> u64 {
        self.rounds() * (LENGTH * iterations) as u64
    }

    /// Runs the loop with the task switched in.
    #[inline(never)]
    pub fn round(&'static self, iterations: usize) {
        interrupts::disable();
        self.in_round.store(true, Relaxed);
        count(Some(&self.task));
        interrupts::enable();
        known_loop::<LENGTH>(black_box(iterations));
        interrupts::disable();
        count(None);
        self.in_round.store(false, Relaxed);
        self.rounds.fetch_add(1, Relaxed);
        interrupts::enable();
    }
}

/// Interrupts must be masked.
pub fn count(task: Option<&'static Task>) {
    // SAFETY: the state is this CPU's, the callers have masked interrupts, and the task is static.
    unsafe { this_cpu().switch(task) }.unwrap();
}

fn work(number: usize) -> ! {
    let (worker, job) = (&WORKERS[number], JOB.with(|job| job.expect("a job")));
    while !(job.enough)(worker) {
        worker.round(job.iterations);
    }
    worker.done.store(true, Relaxed);
    loop {
        known_loop::<3>(1);
    }
}

/// Nothing is counted while it waits for the queue or for the other CPU, so that every
/// preemption adds the same instructions to a task.
fn preempt(_: &Interrupted) {
    count(None);
    let here = cpu::id();
    let from = RUNNING[here].load(Relaxed);
    let to = match WORKERS.iter().all(|worker| worker.done.load(Relaxed)) {
        true => &HOMES[here],
        false => take_turn(Some(from)),
    };
    let worker = &WORKERS[from];
    // SAFETY: in a handler, and the queue has given `to` to this CPU alone.
    unsafe { switch(&worker.context, to) };
    if worker.in_round.load(Relaxed) {
        worker.preemptions.fetch_add(1, Relaxed);
        worker.moves.fetch_add((cpu::id() != here).into(), Relaxed);
        count(Some(&worker.task));
    }
}

fn take_turn(leaving: Option<usize>) -> &'static Context {
    let next = WAITING.with(|waiting| {
        waiting.extend(leaving);
        waiting.pop_front().expect("more workers than CPUs")
    });
    RUNNING[cpu::id()].store(next, Relaxed);
    &WORKERS[next].context
}

/// Queues the workers, each of which has been assigned a plan. None may be running.
pub fn submit(job: Job) {
    JOB.with(|slot| *slot = Some(job));
    for (number, worker) in WORKERS.iter().enumerate() {
        worker.done.store(false, Relaxed);
        // SAFETY: the worker is not running, and between jobs it holds nothing.
        unsafe { worker.context.prepare(work, number) };
    }
    WAITING.with(|waiting| {
        waiting.clear();
        waiting.extend(0..WORKERS.len());
    });
}

/// Lends this CPU to the workers, in slices of `nanoseconds`, until all have done enough.
pub fn serve(nanoseconds: u32) {
    interrupts::disable();
    timer::start(nanoseconds, preempt);
    // SAFETY: interrupts are masked, and the queue gives the worker to this CPU alone.
    unsafe { switch(&HOMES[cpu::id()], take_turn(None)) };
    timer::stop();
}
