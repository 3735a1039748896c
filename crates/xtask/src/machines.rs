//! The machines of `cargo xtask qemu`, and the runs that make up each.
//!
//! A run boots a kernel on one CPU and tells it what to expect. A scenario takes part in the
//! runs that offer every word that it needs:
//!
//! | Word | Means |
//! |---|---|
//! | `model=ID` | the CPU must be detected as this model |
//! | `counters` | the CPU's counters count by its own rules |
//! | `periods` | they interrupt too |
//! | `registers` | its registers hold what is written, whatever they count |
//! | `dead` | its counters do not count |
//! | `intel` | the CPU is Intel's |
//! | `icount` | time advances by one nanosecond for each instruction |
//! | `trap` | the machine's run for `trapped` scenarios, and others that suit any CPU |
//! | `smp` | there is a second CPU, on a thread of its own |
//! | `hv` | the kernel runs in hypervisor state |
//! | `svm` | the CPU can run guests under SVM, and has host-only and guest-only counting |
//! | `kvm` | the CPU is the host's; with `counters` KVM must offer them, and without it must not |
//!
//! RISC-V adds these:
//!
//! | Word | Means |
//! |---|---|
//! | `machine`, `sbi`, `no_sbi` | the kernel runs in M-mode, over OpenSBI, or in S-mode with no firmware |
//! | `delegate` | it calls `PerCpu::delegate` before it leaves M-mode |
//! | `delegated` | it controls the counters by delegation |
//! | `read_only` | it can only read counters, which without `delegate` it has opened itself |
//! | `standing=EVENTS` | it leaves these running too |
//! | `filters` | its programmable counters can leave modes out |
//! | `gaps` | the only ones are 5 and 8 |
//! | `wide` | simulated cycles have 64 bits too, so no count outgrows them |
//! | `uninhibited` | it has no `mcountinhibit` |
//!
//! AArch64 adds these. Its kernel runs at EL1, or with `hv` at EL2.
//!
//! | Word | Means |
//! |---|---|
//! | `el3` | the kernel runs at EL3 |
//! | `gicv3`, `raspi3` | the interrupt controller is a GICv3, or the board a Pi 3; else it is a GICv2 |
//! | `long` | the run has time to count past 32 bits |
//! | `wide` | its event counters have 64 bits |
//! | `mmu_off` | the MMU stays off. Such a run offers nothing else, since other scenarios use exclusives. |
//! | `signs` | pointer authentication is on |

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::capi::kernels::{self, Recipe};
use crate::defmt_log;
use crate::kernel::Kernel;
use crate::lock_code;
use crate::profile::{NO_FRAME_POINTERS, PROLOGUES, SHARES, SIGNED_RETURNS, WITHOUT_ATOMICS};
use crate::qemu::{Board, Boot, ICOUNT, Loader, TIME_LIMIT, Transcript};
use crate::target::Target;

#[rustfmt::skip]
pub static MACHINES: &[Machine] = &[
    Machine { name: "ppc64", target: Target::POWERPC64, c_kernel: Some(&kernels::POWER_BIG), checks: &[lock_code::CHECK, SHARES, PROLOGUES], runs: &[
        Run::new("power9", PSERIES, "-cpu power9", "model=power9 counters periods registers icount trap"),
        Run::new("970", PSERIES, "-cpu 970", "model=ppc970 registers icount"),
        Run::new("970mp", PSERIES, "-cpu 970mp", "model=ppc970mp registers icount"),
        Run::new("power5plus", PSERIES, "-cpu power5+", "model=power5+ registers icount"),
        Run::new("power7", PSERIES, "-cpu power7", "model=power7 registers icount"),
        Run::new("power8", PSERIES, "-cpu power8", "model=power8 counters periods registers icount"),
        Run::new("power10", PSERIES, "-cpu power10", "model=power10 counters periods registers icount"),
        Run::new("powernv9", POWERNV9, "", "model=power9 counters periods registers icount hv"),
        Run::new("two_cpus", PSERIES, TWO_POWER9, "model=power9 counters smp"),
    ]},
    Machine { name: "ppc64le", target: Target::POWERPC64LE, c_kernel: Some(&kernels::POWER), checks: &[lock_code::CHECK, SHARES, PROLOGUES], runs: &[
        Run::new("power9", PSERIES, "-cpu power9", "model=power9 counters periods registers icount trap"),
        Run::new("power8", PSERIES, "-cpu power8", "model=power8 counters periods registers icount"),
        Run::new("power10", PSERIES, "-cpu power10", "model=power10 counters periods registers icount"),
        Run::new("two_cpus", PSERIES, TWO_POWER9, "model=power9 counters smp"),
    ]},
    Machine { name: "x86_64", target: Target::X86_64, c_kernel: Some(&kernels::X86_64), checks: &[SHARES, PROLOGUES], runs: &[
        Run::new("epyc", PC64, "-cpu EPYC", "model=zen1 dead icount svm trap"),
        Run::new("opteron_g1", PC64, "-cpu Opteron_G1", "model=k8-c dead icount"),
        Run::new("opteron_g2", PC64, "-cpu Opteron_G2", "model=k8-c dead icount"),
        Run::new("opteron_g3", PC64, "-cpu Opteron_G3", "model=fam10h-b dead icount"),
        Run::new("opteron_g4", PC64, "-cpu Opteron_G4", "model=fam15h dead icount svm"),
        Run::new("opteron_g5", PC64, "-cpu Opteron_G5", "model=fam15h dead icount"),
        Run::new("phenom", PC64, "-cpu phenom", "model=fam10h-b dead icount svm"),
        Run::new("epyc_rome", PC64, "-cpu EPYC-Rome", "model=zen2 dead icount"),
        Run::new("epyc_milan", PC64, "-cpu EPYC-Milan", "model=zen3 dead icount svm"),
        Run::new("epyc_genoa", PC64, "-cpu EPYC-Genoa", "model=zen4 dead icount svm"),
        Run::new("qemu64", PC64, "-cpu qemu64", "model=k8-g dead icount"),
        Run::new("core2", PC64, "-cpu core2duo", "model=core2 intel dead icount"),
        Run::new("nehalem", PC64, "-cpu Nehalem", "model=nehalem intel dead icount"),
        Run::new("skylake", PC64, "-cpu Skylake-Client", "model=skylake intel dead icount"),
        Run::new("sapphire_rapids", PC64, "-cpu SapphireRapids", "model=sapphirerapids intel dead icount"),
        Run::new("kvm", PC64, "-enable-kvm -cpu host", "counters kvm"),
        Run::new("kvm_without_pmu", PC64, "-enable-kvm -cpu host", "kvm"),
        Run::new("kvm_rome_without_pmu", PC64, "-enable-kvm -cpu EPYC-Rome", "kvm"),
    ]},
    Machine { name: "i686", target: Target::I686, c_kernel: Some(&kernels::I686), checks: &[SHARES, PROLOGUES, NO_FRAME_POINTERS], runs: &[
        Run::new("athlon", PC32, "-cpu athlon", "model=k7 dead icount trap"),
        Run::new("phenom", PC32, "-cpu phenom", "model=fam10h-b dead icount"),
        Run::new("core2", PC32, "-cpu core2duo", "model=core2 intel dead icount"),
        Run::new("skylake", PC32, "-cpu Skylake-Client", "model=skylake intel dead icount"),
        // Its CPUID ends before the counters' leaf.
        Run::new("qemu32", PC32, "-cpu qemu32", "intel icount"),
    ]},
    Machine { name: "mips64", target: Target::MIPS64, c_kernel: None, checks: &[defmt_log::CHECK, lock_code::CHECK, SHARES, PROLOGUES], runs: &[
        Run::new("5kc", MALTA64, "-cpu 5Kc", "model=5kc dead icount trap"),
        Run::new("20kc", MALTA64, "-cpu 20Kc", "model=20kc dead icount"),
        Run::new("vr5432", MALTA64, "-cpu VR5432", "model=vr5432 dead icount"),
    ]},
    Machine { name: "mips64el", target: Target::MIPS64EL, c_kernel: None, checks: &[defmt_log::CHECK, lock_code::CHECK], runs: &[
        Run::new("5kc", MALTA64EL, "-cpu 5Kc", "model=5kc dead icount trap"),
        Run::new("20kc", MALTA64EL, "-cpu 20Kc", "model=20kc dead icount"),
        Run::new("vr5432", MALTA64EL, "-cpu VR5432", "model=vr5432 dead icount"),
    ]},
    Machine { name: "mipsel", target: Target::MIPSEL, c_kernel: None, checks: &[defmt_log::CHECK, lock_code::CHECK, SHARES, PROLOGUES], runs: &[
        Run::new("24kf", MALTA32EL, "-cpu 24Kf", "model=24k dead icount trap"),
        Run::new("34kf", MALTA32EL, "-cpu 34Kf", "model=34k dead icount"),
        Run::new("74kf", MALTA32EL, "-cpu 74Kf", "model=74k dead icount"),
    ]},
    Machine { name: "riscv64", target: Target::RISCV64GC, c_kernel: Some(&kernels::RISCV64), checks: &[lock_code::CHECK, SHARES, PROLOGUES], runs: &[
        Run::new("machine", VIRT64, "-cpu rv64,marchid=42,sscofpmf=on", "model=qemu-virt machine counters periods filters icount trap wide"),
        Run::new("sbi", SBI64, "-cpu rv64,marchid=42,sscofpmf=on", "model=qemu-virt sbi counters periods filters icount"),
        Run::new("delegated", VIRT64, "-cpu max,marchid=42", "model=qemu-virt no_sbi delegate delegated counters periods filters icount"),
        Run::new("read_only", VIRT64, "-cpu rv64,marchid=42,sscofpmf=on", "model=qemu-virt no_sbi delegate standing=DTLB_READ_MISS read_only counters icount"),
        Run::new("undelegated", VIRT64, "-cpu max,marchid=42", "no_sbi icount"),
        Run::new("by_hand", VIRT64, "-cpu max", "model=riscv no_sbi read_only counters icount"),
        Run::new("plain_machine", VIRT64, "-cpu rv64", "model=riscv machine counters icount"),
        Run::new("plain_sbi", SBI64, "-cpu rv64", "model=sbi sbi counters icount"),
        Run::new("plain_read_only", VIRT64, "-cpu rv64", "model=riscv no_sbi delegate read_only counters icount"),
        Run::new("max_machine", VIRT64, "-cpu max,marchid=42", "model=qemu-virt machine counters periods filters icount"),
        Run::new("max_sbi", SBI64, "-cpu max,marchid=42", "model=qemu-virt sbi counters periods filters icount"),
        Run::new("max_sbi_delegated", SBI64, "-cpu max,marchid=42", "model=qemu-virt sbi delegated counters icount"),
        Run::new("gaps_machine", VIRT64, "-cpu max,marchid=42,pmu-mask=0x120", "model=qemu-virt machine gaps counters periods icount"),
        Run::new("gaps_sbi", SBI64, "-cpu rv64,marchid=42,sscofpmf=on,pmu-mask=0x120", "model=qemu-virt sbi gaps counters periods icount"),
        Run::new("gaps_delegated", VIRT64, "-cpu max,marchid=42,pmu-mask=0x120", "model=qemu-virt no_sbi delegate delegated gaps counters periods icount"),
        Run::new("u54_machine", VIRT64, "-cpu sifive-u54", "model=riscv machine counters uninhibited icount"),
        Run::new("u54_sbi", SBI64, "-cpu sifive-u54", "model=sbi sbi counters uninhibited icount"),
        Run::new("u54_read_only", VIRT64, "-cpu sifive-u54", "model=riscv no_sbi delegate read_only counters uninhibited icount"),
        Run::new("two_harts_sbi", SBI64, "-cpu rv64,marchid=42,sscofpmf=on -smp 2 -accel tcg,thread=multi", "model=qemu-virt sbi counters smp"),
        Run::new("two_harts", VIRT64, "-cpu max,marchid=42 -smp 2 -accel tcg,thread=multi", "model=qemu-virt no_sbi delegate delegated counters smp"),
    ]},
    Machine { name: "riscv32", target: Target::RISCV32IMAC, c_kernel: Some(&kernels::RISCV32), checks: &[lock_code::CHECK, WITHOUT_ATOMICS], runs: &[
        Run::new("machine", VIRT32, "-cpu rv32,marchid=42,sscofpmf=on", "model=qemu-virt machine counters periods icount trap wide"),
        Run::new("sbi", SBI32, "-cpu rv32,marchid=42,sscofpmf=on", "model=qemu-virt sbi counters periods icount"),
        // QEMU's RV32 cannot set mstateen0.CSRIND, which would keep S-mode from the counters.
        Run::new("delegated", VIRT32, "-cpu max,marchid=42,smstateen=off", "model=qemu-virt no_sbi delegate delegated counters periods icount"),
        Run::new("read_only", VIRT32, "-cpu rv32,marchid=42,sscofpmf=on", "model=qemu-virt no_sbi delegate standing=DTLB_READ_MISS read_only counters icount"),
        Run::new("undelegated", VIRT32, "-cpu max,marchid=42", "no_sbi icount"),
        Run::new("by_hand", VIRT32, "-cpu max", "model=riscv no_sbi read_only counters icount"),
        Run::new("plain_machine", VIRT32, "-cpu rv32", "model=riscv machine counters icount"),
        Run::new("plain_sbi", SBI32, "-cpu rv32", "model=sbi sbi counters icount"),
        Run::new("two_harts", VIRT32, "-cpu max,marchid=42,smstateen=off -smp 2 -accel tcg,thread=multi", "model=qemu-virt no_sbi delegate delegated counters smp"),
    ]},
    Machine { name: "aarch64", target: Target::AARCH64, c_kernel: Some(&kernels::AARCH64), checks: &[lock_code::CHECK, SHARES, PROLOGUES, SIGNED_RETURNS], runs: &[
        Run::new("a53", VIRT_EL1, "-cpu cortex-a53", "model=cortex-a53 counters periods icount trap long"),
        Run::new("a53_el2", VIRT_EL2, "-cpu cortex-a53", "model=cortex-a53 hv counters periods icount"),
        Run::new("a53_el3", VIRT_EL3, "-cpu cortex-a53", "model=cortex-a53 el3 counters periods icount"),
        Run::new("a76", VIRT_EL1, "-cpu cortex-a76 -M gic-version=3", "model=cortex-a76 gicv3 counters periods icount long"),
        Run::new("a76_el2", VIRT_EL2, "-cpu cortex-a76", "model=cortex-a76 hv counters periods icount"),
        Run::new("a76_el3", VIRT_EL3, "-cpu cortex-a76", "model=cortex-a76 el3 counters periods icount"),
        Run::new("n2", VIRT_EL1, "-cpu neoverse-n2 -M gic-version=3", "model=neoverse-n2 gicv3 counters periods icount long wide"),
        Run::new("n2_el2", VIRT_EL2, "-cpu neoverse-n2 -M gic-version=3", "model=neoverse-n2 gicv3 hv counters periods icount"),
        Run::new("n2_el3", VIRT_EL3, "-cpu neoverse-n2", "model=neoverse-n2 el3 counters periods icount"),
        Run::new("max", VIRT_EL1, "-cpu max -M gic-version=3", "model=armv8 gicv3 counters periods icount long wide"),
        Run::new("max_el2", VIRT_EL2, "-cpu max -M gic-version=3", "model=armv8 gicv3 hv counters periods icount"),
        Run::new("max_el3", VIRT_EL3, "-cpu max", "model=armv8 el3 counters periods icount"),
        Run::new("a53_mmu_off", VIRT_EL1, "-cpu cortex-a53 -icount shift=0,sleep=off", "mmu_off"),
        Run::new("a76_el2_mmu_off", VIRT_EL2, "-cpu cortex-a76 -icount shift=0,sleep=off", "mmu_off hv"),
        Run::new("max_el3_mmu_off", VIRT_EL3, "-cpu max -icount shift=0,sleep=off", "mmu_off el3"),
        Run::new("without_pmu", VIRT_EL1, "-cpu cortex-a53,pmu=off", "dead icount"),
        Run::new("raspi3b", RASPI3B, "", "model=cortex-a53 raspi3 hv counters icount"),
        Run::new("two_a53", VIRT_EL1, "-cpu cortex-a53 -smp 2 -accel tcg,thread=multi", "model=cortex-a53 counters smp"),
        Run::new("two_a76", VIRT_EL1, "-cpu cortex-a76 -smp 2 -accel tcg,thread=multi", "model=cortex-a76 counters smp"),
        Run::new("two_n2", VIRT_EL1, "-cpu neoverse-n2 -M gic-version=3 -smp 2 -accel tcg,thread=multi", "model=neoverse-n2 gicv3 counters smp"),
        Run::new("two_max", VIRT_EL1, "-cpu max -M gic-version=3 -smp 2 -accel tcg,thread=multi", "model=armv8 gicv3 counters smp"),
    ]},
    Machine { name: "cortex-m", target: Target::CORTEX_M3, c_kernel: None, checks: &[], runs: &[
        Run::new("power", MPS2, "", "").of(Kernel::new("planners", "power")),
        Run::new("amd", MPS2, "", "").of(Kernel::new("planners", "amd")),
        Run::new("mips", MPS2, "", "").of(Kernel::new("planners", "mips")),
    ]},
];

/// RV32 is profiled on a hart without the A extension, since a profile has a build of its own anyway.
#[rustfmt::skip]
pub static RISCV32IMC: Machine = Machine { name: "riscv32imc", target: Target::RISCV32IMC, c_kernel: None, checks: &[], runs: &[
    Run::new("machine", VIRT32, "-cpu rv32,marchid=42,sscofpmf=on,a=off,zawrs=off", "icount"),
]};

/// A core that signs return addresses. QEMU's own cipher is much faster than the architecture's.
#[rustfmt::skip]
pub static SIGNING: Machine = Machine { name: "aarch64-signing", target: Target::AARCH64, c_kernel: None, checks: &[], runs: &[
    Run::new("max", VIRT_EL1, "-cpu max,pauth-impdef=on -M gic-version=3", "gicv3 signs icount"),
]};

const TWO_POWER9: &str = "-cpu power9 -smp 2 -accel tcg,thread=multi";

const PSERIES: Board = Board {
    program: "qemu-system-ppc64",
    package: "qemu-system-ppc",
    flags: "-M pseries,x-vof=on,cap-cfpc=broken,cap-sbbc=broken,cap-ibs=broken,cap-ccf-assist=off \
            -m 512M -action panic=exit-failure",
    loader: Loader::Elf,
    success: 0,
};
const POWERNV9: Board = Board {
    flags: "-M powernv9 -device ipmi-bmc-sim,id=bmc0 -device isa-ipmi-bt,bmc=bmc0,irq=10",
    loader: Loader::PowerFirmware,
    ..PSERIES
};
pub const PC64: Board = Board {
    program: "qemu-system-x86_64",
    package: "qemu-system-x86",
    flags: "-device isa-debug-exit,iobase=0xf4,iosize=4",
    loader: Loader::Elf,
    // A triple fault gives 0 and QEMU's own errors 1, so neither can stand for success.
    success: 33,
};
const PC32: Board = Board {
    program: "qemu-system-i386",
    ..PC64
};
const MALTA64: Board = Board {
    program: "qemu-system-mips64",
    package: "qemu-system-mips",
    flags: "-M malta -semihosting",
    loader: Loader::Elf,
    success: 0,
};
const MALTA64EL: Board = Board {
    program: "qemu-system-mips64el",
    ..MALTA64
};
const MALTA32EL: Board = Board {
    program: "qemu-system-mipsel",
    ..MALTA64
};
const VIRT64: Board = Board {
    program: "qemu-system-riscv64",
    // Debian's depends on `opensbi`.
    package: "qemu-system-riscv",
    flags: "-M virt",
    loader: Loader::RiscvFirmware,
    success: 0,
};
const VIRT32: Board = Board {
    program: "qemu-system-riscv32",
    ..VIRT64
};
const SBI64: Board = Board {
    loader: Loader::OpenSbi,
    ..VIRT64
};
const SBI32: Board = Board {
    loader: Loader::OpenSbi,
    ..VIRT32
};
pub const VIRT_EL1: Board = Board {
    program: "qemu-system-aarch64",
    package: "qemu-system-arm",
    flags: "-M virt -semihosting",
    loader: Loader::Elf,
    success: 0,
};
pub const VIRT_EL2: Board = Board {
    flags: "-M virt,virtualization=on -semihosting",
    ..VIRT_EL1
};
const VIRT_EL3: Board = Board {
    flags: "-M virt,secure=on -semihosting",
    ..VIRT_EL1
};
const RASPI3B: Board = Board {
    flags: "-M raspi3b -semihosting",
    loader: Loader::PiFirmware,
    ..VIRT_EL1
};
const MPS2: Board = Board {
    program: "qemu-system-arm",
    package: "qemu-system-arm",
    flags: "-M mps2-an385 -semihosting-config enable=on,target=native",
    loader: Loader::Elf,
    success: 0,
};

/// A target and the runs that test it.
#[derive(Debug)]
pub struct Machine {
    pub name: &'static str,
    pub target: Target,
    /// The kernel that tests its C library.
    pub c_kernel: Option<&'static Recipe>,
    /// The first is the one for `cargo xtask test`, demonstrations, profiles and benchmarks.
    pub runs: &'static [Run],
    pub checks: &'static [Check],
}

/// A test that the host judges, such as the decoding of a log: its `AREA::NAME` and its body.
pub type Check = (&'static str, fn(&Machine) -> Result<()>);

/// A kernel on one CPU.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// Ends the names of its tests.
    pub name: &'static str,
    pub board: Board,
    flags: &'static str,
    /// The words that the kernel is told.
    pub offers: &'static str,
    pub kernel: Kernel,
}

impl Machine {
    pub fn named(name: &str) -> Result<&'static Self> {
        let machine = MACHINES.iter().find(|machine| machine.name == name);
        machine.with_context(|| format!("there is no machine {name:?}"))
    }

    /// Reads a machine's name on the command line.
    pub fn parser() -> impl TypedValueParser<Value = &'static Self> {
        PossibleValuesParser::new(MACHINES.iter().map(|machine| machine.name))
            .try_map(|name| Self::named(&name))
    }

    /// Installs what it takes to boot the machine.
    pub fn install(&self) -> Result<()> {
        // A machine's boards all come with one program.
        self.runs[0].board.install()
    }

    /// Builds `kernel`, boots it as the first run would, and gives the console's bytes.
    pub fn execute(&self, kernel: &Kernel) -> Result<Vec<u8>> {
        self.install()?;
        let elf = kernel.build(self.target)?;
        Ok(self.runs[0].boot(&elf, "", TIME_LIMIT)?.success()?.serial)
    }
}

impl Run {
    const fn new(
        name: &'static str,
        board: Board,
        flags: &'static str,
        offers: &'static str,
    ) -> Self {
        Self {
            name,
            board,
            flags,
            offers,
            kernel: Kernel::new("scenarios", "scenarios"),
        }
    }

    const fn of(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Whether the run offers `word`, alone or as the key of `word=value`.
    pub fn has(&self, word: &str) -> bool {
        self.offers
            .split_whitespace()
            .any(|offer| offer == word || offer.split('=').next() == Some(word))
    }

    /// Boots `elf` on this run's CPU, telling it the run's words and `arguments`.
    pub fn boot(&self, elf: &Path, arguments: &str, seconds: u32) -> Result<Transcript> {
        let clock = if self.has("icount") { ICOUNT } else { "" };
        let boot = Boot {
            board: self.board,
            flags: &format!("{} {clock}", self.flags),
            arguments: &format!("{} {arguments}", self.offers),
            seconds,
        };
        boot.run(elf)
    }

    /// Why this host cannot do the run.
    pub fn obstacle(&self) -> Option<&'static str> {
        let says = |path, text| fs::read_to_string(path).is_ok_and(|it| it.contains(text));
        let host_counts = Path::new("/sys/bus/event_source/devices/cpu").exists()
            && !says("/sys/module/kvm/parameters/enable_pmu", "N");
        if !self.has("kvm") {
            None
        } else if !self.has("counters") && !says("/proc/cpuinfo", "AuthenticAMD") {
            Some("the host is not a Linux machine with an AMD CPU")
        } else if let Some(obstacle) = kvm_obstacle() {
            Some(obstacle)
        } else if self.has("counters") && !host_counts {
            Some("the host has no counters to give to a guest")
        } else if !self.has("counters") && host_counts {
            Some("the host gives its guests counters")
        } else {
            None
        }
    }
}

/// Why this host cannot run a PC under KVM.
pub fn kvm_obstacle() -> Option<&'static str> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        Some("the host is not a PC that runs Linux")
    } else if fs::File::options().write(true).open("/dev/kvm").is_err() {
        Some("/dev/kvm is missing or closed to this user")
    } else {
        None
    }
}
