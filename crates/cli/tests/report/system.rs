//! Programs, libraries and modules beside the kernel, and `annotate` and `diff` on them.

use std::fs;

use object::{Object, ObjectSection};
use serde_json::{Value, json};

use crate::toolchain::{ARM, ELF_V1, POWER, Program, RISCV, X86};
use crate::{LISTING, Report, command_in, lines};

const HOT_LINE: u64 = 11;

struct Image {
    program: Program,
    /// The link addresses of its work and of `shared_name`.
    work: u64,
    shared: u64,
}

fn image(tools: &'static str, work: &str, step: u32, flags: &str) -> Image {
    let flags =
        format!("-O1 -g -fno-omit-frame-pointer -DWORK={work} -DSTEP={step} {flags} user.c");
    let program = Program::build_image(tools, &flags);
    Image {
        work: program.address(work),
        shared: program.address("shared_name"),
        program,
    }
}

impl Image {
    fn bytes(&self) -> Vec<u8> {
        fs::read(self.program.folder().join("kernel")).unwrap()
    }

    /// The field that checks its `.text`, once that is moved by `offset`.
    fn code(&self, offset: u64) -> String {
        let bytes = self.bytes();
        let file = object::File::parse(&*bytes).unwrap();
        let text = file.section_by_name(".text").unwrap();
        let check = crc32fast::hash(text.data().unwrap());
        format!(
            "code={:x},{:x},{check:x}",
            text.address() + offset,
            text.size()
        )
    }
}

struct Desk(tempfile::TempDir);

impl Desk {
    fn new(files: &[(&str, &Image)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.0.path().join("user")).unwrap();
        desk.write("symbols", LISTING);
        files
            .iter()
            .for_each(|(name, it)| desk.write(name, it.bytes()));
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// Each line of `bodies` is one of the log's, without its version.
    fn log(&self, name: &str, bodies: &str) -> &Self {
        self.write(name, checked(bodies));
        self
    }

    fn run(&self, arguments: &str) -> Report {
        command_in(self.0.path(), &format!("{arguments} --nm symbols"))
    }

    fn folded(&self, options: &str) -> String {
        self.run(&format!("report --folded log {options}"))
            .out()
            .to_owned()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(self.run(&format!("{arguments} --json")).out()).unwrap()
    }
}

fn checked(bodies: &str) -> String {
    bodies
        .lines()
        .map(|it| lines(&[&format!("1 {}", it.trim())]))
        .collect()
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|it| it[key].clone())
        .collect()
}

fn two_programs() -> (Image, Image) {
    let build = |work, step| image(X86, work, step, "-static -fno-pie -falign-functions=128");
    let (alpha, beta) = (build("sort", 100), build("hash", 101));
    assert_eq!((alpha.work, alpha.shared), (beta.work, beta.shared));
    (alpha, beta)
}

#[test]
fn a_branch_has_the_function_and_line_of_its_own_tasks_program() {
    let (alpha, beta) = two_programs();
    let desk = Desk::new(&[("user/alpha", &alpha), ("user/beta", &beta)]);
    let (call, work) = (alpha.shared - 0x101310, alpha.work - 0x101310);
    let log = format!(
        "exec 1 400000 9000 alpha
         exec 2 400000 9000 beta
         s 0 0 1 k 1 101310 b=+{call:x}+{work:x}m+{call:x}+{work:x}p
         s 0 0 2 k 1 101310 b=+{work:x}-10"
    );
    let report = desk
        .log("log", &log)
        .json("report --branches --images user log");
    let pairs = &report["events"][0]["pairs"];
    let [from, to] = ["from", "to"].map(|end| column(pairs, end));
    assert_eq!(column(&from, "name"), json!(["shared_name", "hash"]));
    assert_eq!(column(&from, "image"), json!(["alpha", "beta"]));
    assert_eq!(column(&to, "name"), json!(["sort", "hot"]));
    assert_eq!(column(pairs, "mispredicted"), json!([50.0, null]));
    let table = desk.run("report --branches --images user log");
    assert!(
        table.out().contains("user.c:15 -> sort [alpha]  "),
        "{table:#?}"
    );
}

#[test]
fn programs_at_one_address_are_told_apart() {
    let (alpha, beta) = two_programs();
    let (work, shared) = (alpha.work, alpha.shared);
    let desk = Desk::new(&[
        ("user/_alpha", &alpha),
        ("user/beta.elf", &beta),
        ("a", &alpha),
    ]);
    desk.write("user/alpha", "#!/bin/sh");
    let call = shared + 1 - work;
    let samples = format!(
        "s t 0 1 u 1 {work:x} f=+{call:x}
         s t 0 2 u 1 {work:x} u={work:x} uf=+{call:x}
         s t 1 2 k 1 101310 u={work:x} us=+{:x} uf=+{call:x}
         s t 0 1 u 1 {shared:x}
         s t 0 2 u 1 {shared:x}
         s t 0 3 u 1 {work:x}",
        alpha.program.address("_start") + 1 - work
    );
    let expected = "alpha;shared_name 1\nalpha;shared_name;sort 1\n\
                    beta;_start;shared_name;hash;hot 1\nbeta;shared_name 1\n\
                    beta;shared_name;hash 1\ntask_3;[user] 1\n";
    let execs = format!(
        "exec 1 400000 9000 /bin/alpha {}\nexec 2 400000 9000 beta {}",
        alpha.code(0),
        beta.code(0)
    );
    for heading in ["task 1 alpha\ntask 2 beta", &execs] {
        desk.log("log", &format!("{heading}\n{samples}"));
        for files in [
            "--images user",
            "--user-elf 1=a --user-elf 2=user/beta.elf",
            "--user-elf alpha=a --user-elf beta=user/beta.elf",
        ] {
            assert_eq!(
                desk.folded(&format!("--root task {files}")),
                expected,
                "{files}"
            );
        }
        assert_eq!(desk.folded(""), "[user] 5\n[user];hot 1\n");
    }

    let event = &desk.json("report log --images user --by task --callers hash")["events"][0];
    let rows = event["functions"].as_array().unwrap().iter();
    let namesakes = Value::from_iter(rows.filter(|it| it["name"] == "shared_name").cloned());
    assert_eq!(column(&namesakes, "image"), json!(["beta", "alpha"]));
    assert_eq!(column(&namesakes, "total"), json!([50.0, 100.0 / 3.0]));
    assert_eq!(
        column(&event["tasks"], "name"),
        json!(["beta", "alpha", null])
    );
    assert_eq!(event["tasks"][0]["user"], 100.0 / 3.0);
    assert_eq!(
        column(&event["callees"][0]["callers"], "name"),
        json!(["shared_name"])
    );
    let by_cpu = desk.run("report log --images user --by cpu");
    assert!(
        by_cpu.out().contains(" 16.67%    0.00%         1  cpu 1\n"),
        "{by_cpu:?}"
    );
    let graph = desk.run("report log --images user --flamegraph -");
    assert!(graph.out().contains("shared_name [alpha] (2 samples"));

    desk.run("report log --user-elf 2=a")
        .fails_with("a does not match the image `beta`");
    assert!(desk.folded("--user-elf 2=a --force").contains("sort;hot"));
    desk.run("report log --user-elf alfa=a")
        .says("no sample lies in a.");
    desk.run("report log --user-elf 1=symbols")
        .fails_with("not an ELF file");
    desk.run("report log --callers nosuch")
        .fails_with("no sample is in or under");
}

#[test]
fn an_exec_holds_from_its_time() {
    let (alpha, beta) = two_programs();
    let desk = Desk::new(&[("user/alpha", &alpha), ("user/beta", &beta)]);
    let at = |time: u64| format!("s 0 0 1 u 1 {:x} t={time:x}", alpha.work);
    let (early, late, last) = (at(5), at(0x20), at(0x40));
    for first in ["exec 1 400000 9000 alpha", "task 1 alpha"] {
        let exec = "exec 1 400000 9000 beta since=10\ntask 1 beta";
        let reused = "task 1 other\nexec 1 400000 9000 other";
        desk.log(
            "log",
            &format!("{first}\n{exec}\n{late}\n{early}\n{late}\n{reused}\n{last}"),
        );
        let expected = "alpha;sort 1\nbeta;hash 2\nother;[user] 1\n";
        assert_eq!(
            desk.folded("--images user --root task"),
            expected,
            "{first}"
        );
    }
    let exec = checked("exec 1 400000 9000 beta").replace("beta", "be\nta");
    desk.write(
        "log",
        checked("exec 1 400000 9000 alpha") + &exec + &checked(&late),
    );
    let damaged = desk.run("report --folded log --images user");
    assert_eq!(damaged.says("where an image lies").out(), "[user] 1\n");
}

#[test]
fn a_function_can_be_given_as_the_table_shows_it() {
    let (alpha, beta) = two_programs();
    let desk = Desk::new(&[("user/kernel", &alpha), ("user/beta.2", &beta)]);
    let (heading, at) = ("task 1 kernel\ntask 2 beta.2", alpha.shared);
    desk.log(
        "log",
        &format!("{heading}\ns t 0 1 u 1 {at:x}\ns t 0 2 u 1 {at:x}"),
    );
    for (image, other) in [("kernel#2", "beta.2"), ("beta.2", "kernel#2")] {
        for (command, pointer, expected) in [
            ("annotate", "/functions", image),
            ("report --callers", "/events/0/callees", image),
            ("report --exclude", "/events/0/functions", other),
        ] {
            let output = std::process::Command::new(env!("CARGO_BIN_EXE_barepmu"))
                .current_dir(desk.0.path())
                .env_remove("OBJDUMP")
                .args(command.split(' '))
                .arg(format!("shared_name [{image}]"))
                .args("log --nm symbols --images user --json".split(' '))
                .output()
                .unwrap();
            assert!(output.status.success(), "{output:?}");
            let json: Value = serde_json::from_slice(&output.stdout).unwrap();
            let images = column(json.pointer(pointer).unwrap(), "image");
            assert_eq!(images, json!([expected]), "{command}");
        }
    }
    desk.run("annotate shared_name log --images user --image gamma")
        .fails_with("itself with --image `gamma`");
    desk.run("annotate shared_name log")
        .fails_with("itself. Some samples are in programs or modules that have no file");
}

#[test]
fn a_doubtful_file_for_a_task_is_pointed_out() {
    let (alpha, beta) = two_programs();
    let desk = Desk::new(&[("a", &alpha), ("beta", &beta)]);
    let run = |task, name| {
        format!(
            "exec {task} 400000 9000 {name}\ns t 0 {task} u 1 {:x}\n",
            alpha.work
        )
    };
    let is_quiet = |files| {
        let report = desk.run(&format!("report log {files}"));
        let doubts = ["is not used", "is taken for"].map(|it| report.messages.contains(it));
        assert!(report.succeeded && doubts == [false; 2], "{report:?}");
    };

    desk.log("log", &(run(1, "alpha") + &run(2, "beta")));
    desk.run("report log --user-elf 1=beta")
        .says("beta is taken for both `alpha` and `beta`");
    is_quiet("--user-elf 1=a --user-elf 2=a");

    desk.log("log", &(run(2, "beta") + &run(1, "alpha")));
    desk.run("report log --user-elf 1=beta")
        .says("beta is not used for task 1, which ran `alpha`");

    desk.log("log", &(run(1, "alpha") + &run(1, "beta")));
    desk.run("report log --user-elf 1=a")
        .says("a is taken for both `alpha` and `beta`");
    is_quiet("--user-elf alpha=a --user-elf beta=beta");
}

#[test]
fn diff_warns_of_weights_in_different_units() {
    let desk = Desk::new(&[]);
    desk.log("counted", "boot hz=3e8\ns t 0 0 k 1 101310");
    for (name, hz) in [("slow", 1000), ("near", 1001), ("fast", 2000)] {
        desk.log(name, &format!("boot hz={hz:x}\ns t 0 0 k 64 101310 t=64"));
    }
    desk.run("diff counted slow").says("only the new log's");
    desk.run("diff slow counted").says("only the old log's");
    desk.run("diff slow fast").says("at 1000 and 2000 Hz");
    let near = desk.run("diff slow near");
    assert!(near.succeeded && !near.messages.contains("Hz") && !near.messages.contains("only the"));
}

#[test]
fn images_that_move_are_found() {
    let pie = image(X86, "sort", 100, "-fpie -static-pie");
    let library = image(X86, "hash", 101, "-fpic -shared");
    let desk = Desk::new(&[("user/pie", &pie), ("user/libhash.so", &library)]);
    let (program, shared) = (0x5555_0000_0000, 0x7f00_0000_3000);
    desk.log(
        "log",
        &format!(
            "exec 1 {program:x} 9000 pie {}
             map {shared:x} 9000 /lib/libhash.so.6 task=1 {}
             s t 0 1 u 1 {work:x} f=-{:x}
             s t 0 2 u 1 {work:x}
             exec 1 {program:x} 9000 pie
             s t 0 1 u 1 {work:x}",
            pie.code(program),
            library.code(shared),
            shared + library.work - (program + pie.work + 1),
            work = shared + library.work,
        ),
    );
    assert_eq!(desk.folded("--images user"), "[user] 2\nsort;hash 1\n");
}

#[test]
fn a_relocatable_module_has_functions_and_lines() {
    for (tools, flags) in [
        (X86, ""),
        (X86, "-gdwarf-4"),
        (POWER, ""),
        (POWER, ELF_V1),
        (RISCV, ""),
        (RISCV, "-march=rv32imac_zicsr -mabi=ilp32"),
        (ARM, ""),
    ] {
        let module = image(tools, "probe", 100, &format!("-c {flags}"));
        let desk = Desk::new(&[("disk.ko", &module)]);
        let start = 0xffff_a000_0000_0040;
        desk.log(
            "log",
            &format!(
                "map {start:x} 1000 disk\ns t 0 0 k 1 {:x}\nmap {start:x} 800 net\ns t 0 0 k 1 {start:x}",
                start + module.shared
            ),
        );
        assert_eq!(desk.folded(""), "[disk] 1\n[net] 1\n");
        assert_eq!(
            desk.folded("--module disk=disk.ko"),
            "[net] 1\nshared_name 1\n"
        );
        let function = &desk.json("annotate shared_name log --images .")["functions"][0];
        assert_eq!(function["lines"][0]["line"], 15, "{tools} {flags}");
        assert_eq!(function["instructions"][0]["samples"], 1);

        desk.log(
            "log",
            &format!("map {start:x} 1000 disk code={start:x},800,1\ns t 0 0 k 1 {start:x}"),
        );
        desk.run("report log --images .")
            .fails_with("does not match the image `disk`");
    }
}

#[test]
fn annotate_finds_the_hot_line() {
    for (tools, multiply) in [
        (X86, "lea"),
        (POWER, "mulli"),
        (RISCV, "mul"),
        (ARM, "madd"),
    ] {
        let program = image(tools, "sort", 100, "-static -fno-pie -Os");
        let mut instructions = program.program.instructions().into_iter();
        let hot = instructions.find(|it| it.text.contains("mul") || it.text.starts_with(multiply));
        let (hot, desk) = (hot.unwrap(), Desk::new(&[("-sort", &program)]));
        desk.log(
            "log",
            &format!(
                "s 0 0 1 u 9 {:x}\ns 0 0 1 u 1 {:x}",
                hot.address, program.work
            ),
        );
        for objdump in ["", "--objdump llvm-objdump"] {
            let json = desk.json(&format!("annotate sort log --user-elf 1=-sort {objdump}"));
            let function = &json["functions"][0];
            assert_eq!(function["lines"][0]["line"], HOT_LINE);
            let mut listed = function["instructions"].as_array().unwrap().iter();
            let found = listed.find(|it| it["share"] == 90.0).unwrap();
            assert_eq!(found["address"], format!("{:#x}", hot.address));
        }
        let run = |rest| desk.run(&format!("annotate --user-elf 1=-sort {rest}"));
        let text = run("sort log");
        assert!(
            text.out().contains("user.c:11  sum += sink * STEP;") && text.out.contains(&hot.text)
        );
        run("sort log --objdump nosuch").fails_with("cannot run nosuch");
        run("sotr log").fails_with("with most are: sort");
    }
}

#[test]
fn diff_ranks_the_slowed_function_first_across_builds() {
    let old = image(X86, "sort", 100, "-static -fno-pie");
    let new = image(X86, "sort", 101, "-static -fno-pie -Wl,-Ttext=0x500000");
    let desk = Desk::new(&[("one", &old), ("two", &new)]);
    desk.write("old.nm", "00201300 T hot<u8>\n");
    let log = |name, it: &Image, slow: u32, hot: u32| {
        let (work, shared) = (it.work, it.shared);
        desk.log(
            name,
            &format!("s 0 0 1 u {slow:x} {work:x}\ns 0 0 1 u 1e {shared:x}\ns 0 0 1 k 32 {hot:x}"),
        );
    };
    log("before", &old, 20, 0x201310);
    log("after", &new, 120, 0x101310);
    let diff = "diff before after --old-nm old.nm --old-user-elf 1=one --user-elf 1=two";
    let functions = &desk.json(diff)["events"][0]["functions"];
    assert_eq!(
        column(functions, "name"),
        json!(["sort", "hot", "shared_name"])
    );
    assert_eq!(column(functions, "change"), json!([40.0, -25.0, -15.0]));
    assert!(
        desk.run(diff)
            .out()
            .contains(" 20.00%   60.00%   +40.00   +500.0%  sort [two]\n")
    );
    let graph = desk.run(&format!("{diff} --flamegraph -"));
    assert!(graph.out().contains("sort (120 events, 60.00%; +40.00%)"));
    let graph = desk.run(&format!("{diff} --absolute --flamegraph -"));
    assert!(graph.out().contains("hot (50 events, 25.00%; 0.00%)"));
    desk.log("timer", "s t 0 0 k 1 101310");
    desk.run("diff after timer")
        .fails_with("no event in common");
}

#[test]
fn the_advice_fits_the_kernels_code() {
    for (tools, late, punctual, route) in [
        (X86, "stc", "cmc", "0x340"),
        (POWER, "isync", "mtmsrd", "0xf00"),
        (RISCV, "fence", "ecall", "Sscofpmf"),
        (ARM, "isb", "svc", "INTID 23"),
    ] {
        let kernel = image(tools, "sort", 100, "-static -fno-pie").program;
        let samples = |at: &str| {
            let found = kernel
                .instructions()
                .into_iter()
                .find(|it| it.text.starts_with(at));
            checked(&format!("s t 0 0 k 1 {:x}", found.unwrap().address)).repeat(9)
        };
        kernel
            .report(&samples(late), "")
            .says("NMI")
            .says("`Sampler::timer_elapsed`");
        assert!(
            !kernel
                .report(&samples(punctual), "")
                .messages
                .contains("NMI")
        );

        let plan = checked("event 0 cycles period=2710\nevent 1 instructions");
        kernel
            .report(&plan, "")
            .says("for cycles, but no hook came")
            .fails_with(route);
        assert!(
            kernel
                .report(&(plan + &samples(punctual)), "")
                .says(route)
                .succeeded
        );
    }
}
