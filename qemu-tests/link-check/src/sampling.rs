//! Samples, rings and the log.

use core::ops::Range;

use barepmu::Plan;
use barepmu::sample::{Image, Log, Mapping, Ring, RingView, Sample, Stack};
use link_check::{Console, calls, drain, keep, sink};

keep![walk_stacks, use_ring, read_sample, write_log, map_images];

fn walk_stacks(frame: usize, stack: usize, bounds: Range<usize>) {
    // SAFETY: it never runs.
    unsafe {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        sink(barepmu::sample::interrupted_frame_pointer());
        sink(Stack::frame_pointers(frame, stack, bounds.clone()));
        sink(Stack::riscv_frame_pointers(frame, bounds.clone()));
        sink(Stack::frame_records(frame, bounds.clone()));
        sink(Stack::back_chain(stack, bounds));
    }
}

fn use_ring(ring: &Ring<64>, view: RingView, memory: *mut u8, bytes: usize, each: fn(Sample)) {
    // SAFETY: it never runs.
    sink((ring.view(), unsafe {
        RingView::from_raw_parts(memory, bytes)
    }));
    sink((view.capacity(), view.len(), view.drain(each)));
}

fn read_sample(sample: Sample) {
    sink((sample.address(), sample.period(), sample.link()));
    sink((sample.data_address(), sample.interrupted_address()));
    sink((
        sample.cpu(),
        sample.task(),
        sample.source(),
        sample.privilege(),
    ));
    sink(sample.frameless_caller());
    drain(sample.callers());
    sink((sample.time(), sample.user_address(), sample.user_link()));
    sink(sample.user_frameless_caller());
    drain(sample.user_callers());
}

fn write_log(image: Image, code: &[u8], task: u32, name: &str, ring: RingView) {
    let mut log = Log::new(Console);
    sink(log.boot(&image.code(code)));
    sink(log.task(task, name));
    sink(log.drain(ring));
}

fn map_images(name: &str, addresses: Range<u64>, code: &[u8], task: u32, time: u64) {
    let image = Mapping::new(name, addresses).code(time, code).since(time);
    let mut log = Log::new(Console);
    sink(log.exec(task, &image));
    sink(log.map(&image));
    sink(log.task_map(task, &image));
}

calls! {
    name_events(log: &mut Log<Console>, plan: &Plan) -> core::fmt::Result = log.events(plan);
    name_task_events(log: &mut Log<Console>, task: u32, plan: &Plan) -> core::fmt::Result =
        log.task_events(task, plan);
}
