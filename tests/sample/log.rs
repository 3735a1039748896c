//! The text that the library writes. The check values are zlib's.

use std::fmt;

use barepmu::amd::ZEN3;
use barepmu::sample::{Image, Interrupted, Log, Mapping, Privilege, Ring, Sampler, User};

use crate::Memory;

/// The pieces in which the text arrived. It fails when `room` of them have.
struct Console {
    writes: Vec<String>,
    room: usize,
}

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.room = self.room.checked_sub(1).ok_or(fmt::Error)?;
        self.writes.push(text.to_owned());
        Ok(())
    }
}

fn written(room: usize, write: impl FnOnce(&mut Log<&mut Console>)) -> Vec<String> {
    let writes = Vec::new();
    let mut console = Console { writes, room };
    write(&mut Log::new(&mut console));
    console.writes
}

#[test]
fn version_1_lines_never_change_and_arrive_in_one_write_each() {
    let ring = Ring::<4>::new();
    let sampler = Sampler::new(ring.view()).cpu(10);
    let user = Interrupted::at(0xffff_ffff_8000_0010).privilege(Privilege::User);
    sampler.timer(&user.link(0xffff_ffff_8000_0000).task(255), 4096);
    sampler.timer(
        &Memory::with_frames(&[0x1234, 0xf00]).interrupted(0x1000),
        1,
    );
    (0..2).for_each(|address| sampler.timer(&Interrupted::at(address), 1));
    let plan = ZEN3.plan("cycles").unwrap();
    let lines = written(9, |log| {
        log.events(&plan).unwrap();
        log.task_events(3, &plan).unwrap();
        log.task(3, "a b*@%\né").unwrap();
        log.drain(ring.view()).unwrap();
        log.drain(ring.view()).unwrap();
    });
    let expected = [
        "@pmu1 event 0 cycles *45495619\n",
        "@pmu1 event 0 cycles task=3 *5fb85513\n",
        "@pmu1 task 3 a%20b%2a%40%25%0a%c3%a9 *b880f5b6\n",
        "@pmu1 s t a ff u 1000 ffffffff80000010 l=-10 *ca387777\n",
        "@pmu1 s t a 0 k 1 1000 s=+0+234-100 *d0287db5\n",
        "@pmu1 s t a 0 k 1 0 *f918e5f0\n",
        "@pmu1 drained 3 1 0 *3c1f8ff4\n",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn images_times_and_user_stacks_have_lines_that_never_change() {
    let ring = Ring::<8>::new();
    let user = User::at(0x410).link(0x420);
    let user = user.frame_pointers(0x1000, 0x1000 + crate::WORD, crate::user::frames, 2);
    Sampler::new(ring.view()).timer(&Interrupted::at(0x9000).time(0xabc).user(user), 1);
    let program = Mapping::new("my shell", 0x400..0x900);
    let plan = ZEN3.plan("instructions,cycles").unwrap();
    let lines = written(9, |log| {
        log.exec(7, &program.code(0x400, b"123456789").since(0x10))
            .unwrap();
        log.task_map(7, &Mapping::new("libc.so", 0x7000..0x8000))
            .unwrap();
        log.map(&Mapping::new("", 0xa000..0xa100)).unwrap();
        log.events(&plan.with_period(1, 0x10000).unwrap()).unwrap();
        log.drain(ring.view()).unwrap();
    });
    let expected = [
        "@pmu1 exec 7 400 500 my%20shell code=400,9,cbf43926 since=10 *66e07e28\n",
        "@pmu1 map 7000 1000 libc.so task=7 *61431912\n",
        "@pmu1 map a000 100 ? *0a4d7e92\n",
        "@pmu1 event 0 instructions *4f02ac67\n",
        "@pmu1 event 1 cycles period=10000 *6e6faba7\n",
        "@pmu1 s t 0 0 k 1 9000 t=abc u=410 ul=+10 uf=-10 us=-10-f *d9eb7154\n",
        "@pmu1 drained 1 0 0 *471db6a3\n",
    ];
    assert_eq!(lines, expected);
    let boot = written(1, |log| {
        log.boot(&Image::new().ticks_per_second(1000)).unwrap()
    });
    assert!(boot[0].contains(" hz=3e8 *"), "{boot:?}");
}

#[test]
fn the_boot_line_has_the_offset_and_the_code() {
    let code = b"123456789";
    let image = Image::new().load_offset(0x20_0000).code(code);
    let line = written(1, |log| log.boot(&image).unwrap()).concat();
    assert!(line.starts_with("@pmu1 boot anchor="), "{line}");
    let fields = format!(
        " offset=200000 code={:x},9,cbf43926 *",
        code.as_ptr().addr()
    );
    assert!(line.contains(&fields), "{line}");
}

#[test]
fn a_long_name_is_cut() {
    let line = written(9, |log| log.task(1, &" ".repeat(10_000)).unwrap()).concat();
    assert_eq!(line.matches("%20").count(), 255);
}

#[test]
fn what_a_failing_console_did_not_take_stays_in_the_ring() {
    let ring = Ring::<4>::new();
    (0..5).for_each(|address| Sampler::new(ring.view()).timer(&Interrupted::at(address), 1));
    written(1, |log| assert!(log.drain(ring.view()).is_err()));
    let rest = ring.view().drain(|it| assert_ne!(it.address(), 0));
    assert_eq!((rest.samples, rest.lost), (3, 1));
}

#[test]
fn a_console_that_fails_at_the_last_line_does_not_hide_lost_samples() {
    let ring = Ring::<4>::new();
    (0..7).for_each(|address| Sampler::new(ring.view()).timer(&Interrupted::at(address), 1));
    written(4, |log| assert!(log.drain(ring.view()).is_err()));
    let rest = ring.view().drain(|_| ());
    assert_eq!((rest.samples, rest.lost), (0, 3));
}
