//! `decode -` on what kernels, debuggers and shells print.

use crate::{Run, column, run, run_on};

/// The registers that were taken, as `NAME=VALUE`.
fn taken(run: &Run) -> String {
    assert_eq!(run.status, 0, "{}", run.stderr);
    let details = &run.json()["details"];
    let pairs = column(details, "name")
        .into_iter()
        .zip(column(details, "value"));
    let pairs: Vec<_> = pairs
        .map(|(name, value)| format!("{name}={value}"))
        .collect();
    pairs.join(" ")
}

fn decode(model: &str, dump: &str) -> Run {
    run_on(&format!("decode --json {model} -"), dump)
}

fn assert_read(model: &str, registers: &str, dumps: &[&str]) {
    for dump in dumps {
        let run = decode(model, dump);
        assert!(
            run.status == 0 && !run.stderr.contains("warning"),
            "{dump}: {}",
            run.stderr
        );
        assert_eq!(taken(&run), registers, "{dump}");
    }
}

#[test]
fn amd_dumps_are_read() {
    assert_read(
        "zen3",
        "PerfEvtSel0=0x530076",
        &[
            "CPU#10:   gen-PMC0 ctrl:  0000000000530076",
            "[ 12.5] CPU#1: active:     0000000000000001\n\
         [ 12.5] CPU#1:   gen-PMC0 ctrl:  0000000000530076\n\
         [ 12.5] CPU#1:   gen-PMC0 count: 0000ffff8a3c11f0\n\
         [ 12.5] CPU#1:   gen-PMC0 left:  000000007fffffff",
            "MSR 0xc0010200 = 0x530076",
            "MSRC001_0200: 0x530076",
            "msr[c0010200] = 00000000`00530076",
            "kvm_msr: msr_write c0010200 = 0x530076",
            "wrmsr(0xc0010200, 0x530076ULL)",
            "[    1.000000] 0xc0010000 0x530076",
            "PERF_CTL0: 0x530076",
            "PerfEvtSel0 = 00000000:00530076",
            "PerfEvtSel0 = 0x0:0x530076",
            "wrote `PerfEvtSel0=0x530076`",
            "PerfEvtSel0=0x530076: enabled",
            "PerfEvtSel0=0x530076|rip=0x1000",
            "| PerfEvtSel0 | 0x530076 | cycles |",
            "PerfEvtSel0 (0xc0010200) = 0x530076",
            "PerfEvtSel0 0xc0010200 0x530076",
            "# rdmsr 0xc0010200\r\n530076\r\n# rdmsr 0xc0010201\r\nffff8a3c11f0\r\n",
            "me@lab:~$ sudo rdmsr -p 3 -X0 0xC0010200\n\n0000000000530076\nme@lab:~$",
            "$ rdmsr -d 0xc0010200\n5439606",
            "$ rdmsr -a 0xc0010200\n530076\n530076",
            "$ rdmsr 0xc0010202\u{8}\u{1b}[K0\n530076",
        ],
    );
    assert_read(
        "zen3",
        "PerfEvtSel0=0x100000076 PerfEvtSel1=0xc0",
        &[
            "0xc0010200=0x100000076 0xc0010202=0xc0",
            "0xc0010200=00000001:00000076,0xc0010202=0xc0",
            "c0010200 0000000100000076 c0010202 00000000000000c0",
        ],
    );
    let arguments = run("decode --json zen3 MSR 0xc0010200 = 00000001:00000076");
    assert_eq!(taken(&arguments), "PerfEvtSel0=0x100000076");
}

#[test]
fn power_dumps_are_read() {
    assert_read(
        "power9",
        "MMCR0=0x80000000 MMCR1=0x1e000000",
        &[
            "\u{1b}[31mMMCR0=0x80000000\u{1b}[0m \u{1b}[01;31m\u{1b}[KMMCR\u{1b}[m\u{1b}[K1=0x1e000000",
            "795=0x80000000 798=0x1e000000",
            "pmu: 779=0x80000000, 782=0x1e000000.",
            "795 80000000\r798 1e000000\r",
            "CPU: 3 PMU registers, ppmu = POWER9 n_counters = 6\n\
         PMC1:  00000795 PMC2: 00000000 PMC3: 00000000 PMC4: 00000000\n\
         MMCR0: 0000000080000000 MMCR1: 000000001e000000",
            "0:mon> S\nmmcr0  = 0000000080000000  mmcr1 = 000000001e000000",
            "SPR 0x31b ( 795) = 0x80000000\nSPR 0x31c ( 796) = 0x5\nSPR 0x31e ( 798) = 0x1e000000",
            "MSR 8000000000001000 HID0 0\n MMCR0 0000000080000000  MMCR1 000000001e000000",
            "mmcr0          0x80000000          -2147483648\nmmcr1  0x1e000000  503316480",
            "(gdb) p/x $mmcr0\n$1 = 0x80000000\n(gdb) print $mmcr1\n$2 = 503316480",
            "MMCR0 (SPR 795): 0x80000000, MMCR1 (798) -> 0x1e000000",
        ],
    );
}

#[test]
fn mips_dumps_are_read() {
    assert_read(
        "24k",
        "PerfCtl1=0x8000002a",
        &[
            "25.2=0xffffffff8000002a",
            "CP0 25 select 2 = 0x8000002a",
            "cp0 25,2: 8000002a",
            "[   25.000000] perfctl1: 8000002a",
        ],
    );
}

#[test]
fn what_only_looks_like_a_register_gets_a_warning() {
    let power = [
        "[795] 1 cpu online",
        "795: 12 pages",
        "table[795] = 0x1",
        "irq 795 = 0x10",
        "$795 = 0x10",
        "task 795: 0x80000000",
        "Clearing MMCR0 before kexec",
        "MMCR0: bad value",
        "MMCR0: 100000 interrupts",
        "wrote MMCR0 2 times",
        "MMCR0[32] = 1",
        "MMCR0=FC|PMAE",
        "MMCR0 |= 0x80",
        "MMCR0 = -1",
        "MMCR0 =",
        "MMRC0=0x10",
        "MMCR3=0x10",
        "guest_mmcr0=0x10",
        "[32mMMCR0=0x10[0m",
        "SPR 0x31b ( 795) Faulted during read",
        "(gdb) p/t $mmcr0\n$1 = 10000",
    ];
    let amd = [
        "RCX=00000000c0010200 RDX=0000000000000000",
        "rcx            0xc0010200          3221291520",
        "c0010200: 55 89 e5 57",
        "c0010200: 7c0802a6 mflr r0",
        "c0010200 00000010 T start",
        "[<c0010200>] 0x1c",
        "unchecked MSR access error: WRMSR to 0xc0010200 (tried to write 0x0000000000530076)",
        "PerfEvtSel0: hi=0x0 lo=0x530076",
        "# rdmsr 0xc0010200\nrdmsr: CPU 0 cannot read it\n76",
        "# rdmsr -f 7:0 0xc0010200\n76",
        "# rdmsr 0xc0010200 | cut -c5-\n76",
        "# rdmsr 0xc0010201; rdmsr 0xc0010200\n1\n76",
        "# wrmsr 0xc0010200 5439606",
    ];
    for (model, register, lines) in [
        ("power9", "MMCR1=0x1e000000", &power[..]),
        ("zen3", "PerfEvtSel1=0xc0", &amd[..]),
    ] {
        for line in lines {
            let run = decode(model, &format!("{line}\n{register}"));
            assert_eq!(taken(&run), register, "{line}");
            assert!(
                run.stderr.starts_with("warning: line 1: "),
                "{line}: {}",
                run.stderr
            );
        }
    }
}

#[test]
fn a_value_that_cannot_be_told_is_refused() {
    for (value, cause) in [
        ("00000000 00530076", "more than one number"),
        ("0x530076, 0x1", "more than one number"),
        ("0000 0000 0053 0076", "more than one number"),
        ("0:76", "more than one number"),
        ("5,439,606", "more than one number"),
        ("0x0 -> 0x530076", "more than one number"),
        ("0x0 (hi) 0x530076 (lo)", "more than one number"),
        ("1 << 22", "more than one number"),
        ("0x0 300c0", "more than one number"),
        ("0x4300 c0", "more than one number"),
        ("0x530076 ^ 1", "more than one number"),
        ("00000000:0053zz76", "lower half"),
        ("00000000:00530076h", "lower half"),
        ("00000000:00530076eth0: up", "lower half"),
        ("00000000`0053zz76", "lower half"),
        ("00000000 0053zz76", "lower half"),
        ("00000000: 00530076h", "lower half"),
        ("00000000:", "lower half"),
        ("00000000`", "lower half"),
        ("0x00000000_", "lower half"),
        ("0x400000|USR", "an expression"),
        ("0x400000 | EN | USR", "an expression"),
        ("0x530076 & ~(EN)", "an expression"),
        ("0x400000 + FACE", "an expression"),
        ("0x400000 |", "an expression"),
        ("0x5300...", "cut short"),
        ("0x53zz76", "not `0x53zz76`"),
        ("0x10000000000530076", "of 64 bits"),
    ] {
        let refused = decode("zen3", &format!("PerfEvtSel1=0\nPerfEvtSel0 = {value}"));
        assert_eq!(refused.status, 1, "{value}");
        assert!(
            refused.stderr.starts_with("error: line 2: PerfEvtSel0 "),
            "{value}"
        );
        assert!(refused.stderr.contains(cause), "{}", refused.stderr);
    }
}

#[test]
fn a_value_that_may_be_decimal_or_cut_gets_a_warning() {
    for (dump, doubt) in [
        ("mmcr1 = 503316480", "is read as hexadecimal"),
        ("MMCR1 = 0x1e0 200", "may be more of it"),
        ("MMCR1 = 0x1e00 fe", "may be more of it"),
        ("MMCR1: 000000001e", "may have been cut short"),
    ] {
        assert!(decode("power9", dump).stderr.contains(doubt), "{dump}");
    }
}

#[test]
fn the_lines_that_were_taken_are_named() {
    let run = decode("power9", "booting\r\nCPU#2\r\n795=0x10\r\n\r\n798=0x0\r\n");
    assert_eq!(
        run.stderr,
        "note: took MMCR0 (line 3, CPU 2), MMCR1 (line 5, CPU 2)\n"
    );
}

#[test]
fn cpus_are_never_mixed() {
    for dump in [
        "CPU#0: gen-PMC0 ctrl: 0000000000000076\nCPU#1: gen-PMC0 ctrl: 00000000000000c0",
        "CPU#0\nPerfEvtSel1=0x76\nCPU#1\nCPU 0 is idle\nPerfEvtSel0=0xc0",
        "[ 1.0] CPU 0:\nPerfEvtSel0=0x76\n[ 1.1] CPU 1:\nStarting CPU 0\nPerfEvtSel0=0xc0",
        "cpu0 PerfEvtSel0=0x76 cpu1 PerfEvtSel0=0xc0",
        "# rdmsr -a 0xc0010200\n76\nc0\n0",
        "# rdmsr 0xc0010202\n76\n# rdmsr -p1 0xc0010200\nc0",
    ] {
        let refused = decode("zen3", dump);
        assert!(
            refused.status == 1 && refused.stderr.contains("`--cpu 0`"),
            "{dump}"
        );
        assert_eq!(
            taken(&decode("zen3 --cpu 1", dump)),
            "PerfEvtSel0=0xc0",
            "{dump}"
        );
        assert!(
            decode("zen3 --cpu 9", dump)
                .stderr
                .contains("given for CPU 9")
        );
    }
    let alike = "cpu0 MMCR0=0x1\ncpu1 MMCR0=0x1\ncpu1 MMCR1=0x2\ncpu0 MMCR1=0x2";
    assert_read("power9", "MMCR0=0x1 MMCR1=0x2", &[alike]);
}

#[test]
fn a_line_past_the_limit_is_refused() {
    let input = "x".repeat((1 << 20) + 1);
    for command in ["decode zen3", "encode zen3", "detect"] {
        let refused = run_on(&format!("{command} --json -"), &input);
        assert_eq!(refused.status, 1, "{command}");
        assert_eq!(refused.json()["error"], "invalid");
        assert!(
            refused.stderr.contains("limit of 1048576 bytes"),
            "{command}"
        );
    }
}
