//! Claiming, counting, and what is built on them.
//!
//! None of this ever runs, which is why its `unsafe` calls are sound.

use barepmu::{
    Benchmark, Counting, Counts, Error, Metric, Model, Net, Options, Overflow, PerCpu, Plan, Pmu,
    Reader, Region, Rotation, Shared, SpinLock, Split, Task,
};
use link_check::{Console, calls, drain, keep, show, sink};

keep![
    claim, count, read, report, overflowed, tasks, rotate, times, regions, costs, spreads, lock
];

fn claim(cpu: &PerCpu, options: Options, model: Model, shared: &'static Shared) {
    sink(options.model(model).overflow_interrupt().forbid_rdpmc());
    sink(options.take_over());
    sink(options.node(shared).cache(shared));
    // SAFETY: it never runs.
    unsafe {
        sink((Pmu::claim(cpu), Pmu::claim_with(cpu, options)));
        sink((Pmu::ticks(cpu), Pmu::of(cpu)));
        sink(Pmu::ticks_with(cpu, options));
    }
}

calls! {
    self_test(pmu: Pmu, console: &mut Console) -> Result<barepmu::SelfTest, core::fmt::Error> =
        pmu.self_test(console);
    measure(pmu: Pmu, plan: &Plan, work: fn() -> u32) -> Result<(u32, Counts), Error> =
        pmu.measure(plan, work);
    counting(pmu: Pmu<'static>, plan: &Plan) -> Result<Counting<'static>, Error> =
        pmu.counting(plan);
    stop_counting(counting: Counting) -> Result<Counts, Error> = counting.stop();
    drop_counting(counting: Counting) -> () = drop(counting);
    read_all(pmu: Pmu) -> Result<Counts, Error> = pmu.read();
    stop(pmu: Pmu) -> Result<Counts, Error> = pmu.stop();
    task_counts(task: &Task) -> Result<Counts, Error> = task.counts();
    region_counts(region: &Region, plan: &Plan) -> Result<Counts, Error> = region.counts(plan);
    net(region: &Region, pmu: Pmu, plan: &Plan) -> Result<Net, Error> = region.net(&pmu, plan);
    assign_also(task: &Task, plan: &Plan, room: &barepmu::TaskPlan) -> Result<(), Error> =
        // SAFETY: it never runs.
        unsafe { task.assign_also(plan, room) };
    metric(counts: &Counts, name: &str) -> Option<Metric> = counts.metric(name);
    rotated_metric(rotation: &Rotation<4>, name: &str) -> Option<Metric> = rotation.metric(name);
    median_metric(benchmark: &Benchmark, name: &str) -> Option<Metric> = benchmark.metric(name);
    assign(rotation: &Rotation<4>, split: &Split) -> Result<(), Error> = rotation.assign(split);
    rerun(pmu: Pmu, rotation: &Rotation<4>, work: fn()) -> Result<(), Error> =
        pmu.rerun(rotation, work);
    benchmark(pmu: Pmu, plan: &Plan, runs: usize, scratch: &'static mut [u64], work: fn())
        -> Result<Benchmark<'static>, Error> = pmu.benchmark(plan, runs, scratch, work);
}

fn count(pmu: Pmu, plan: &Plan, event: usize) {
    sink(pmu.model());
    sink(pmu.start(plan));
    sink(pmu.reader(event));
    sink(pmu.reset());
    sink(pmu.release());
}

fn read(reader: &Reader) -> Option<u64> {
    reader.read()
}

fn report(counts: &mut Counts, other: &Counts, event: usize, name: &str, error: &Error) {
    sink((counts.len(), counts.ticks(), counts.add(other)));
    sink((counts.get(event), counts.value(event), counts.find(name)));
    drain(counts.iter().map(|count| count.value()));
    sink(other.into_iter().len());
    drain(other.into_iter());
    show(counts);
    show(error);
}

fn overflowed(overflow: Overflow, event: usize) {
    sink((overflow.is_ours(), overflow.has_fired(event)));
    drain(overflow.fired());
}

fn tasks(task: &Task, child: &Task, plan: &Plan, allow: bool) {
    task.allow_user_reads(allow);
    sink(task.assign(plan));
    sink(task.absorb(child));
    sink(task.clear());
}

fn times(pmu: Pmu, task: &Task, counts: &Counts) {
    let rate = pmu.ticks_per_second();
    sink((
        task.assign_clock(),
        task.times()
            .map(|times| (show(times), show(times.stat(rate)))),
        task.stat(rate).map(show),
    ));
    sink((counts.elapsed(), counts.lacks_hook()));
    show(counts.stat(rate));
}

fn costs(net: &Net, event: usize) {
    sink((net.counts(), net.entries(), net.get(event), net.ticks()));
    show(net);
}

fn rotate(pmu: Pmu, rotation: &'static Rotation<4>, event: usize) {
    sink(rotation.get(event));
    sink(pmu.start_rotation(rotation));
    sink(pmu.stop_rotation());
    drain(rotation.iter());
    show(rotation);
}

fn regions(region: &Region, cpu: &PerCpu) {
    // SAFETY: it never runs.
    sink(unsafe { region.enter(cpu) });
    sink(region.entries());
    region.reset();
}

fn spreads(benchmark: &Benchmark, event: usize) {
    sink((benchmark.get(event), benchmark.ticks()));
    drain(benchmark.iter());
    show(benchmark);
}

fn lock(lock: &SpinLock<u64>, change: fn(&mut u64)) {
    lock.with(change);
    sink(lock.try_lock(change));
}
