//! Code of a known length, for the self-test.
//!
//! It is made of additions, each of which needs the one before. Some cores do not count a `nop`.

/// The instructions in one turn of [`spin`], of which one is a branch.
pub const TURN: u32 = 16;
/// The instructions in [`straight`], beside those of the call.
pub const STRAIGHT: u32 = 250;

// Each architecture's addition, and the lines before and after all but `OTHERS` of a turn.
cfg_select! {
    any(target_arch = "x86", target_arch = "x86_64") => {
        const OTHERS: u32 = 2;
        macro_rules! text {
            (add) => { "add {sum}, {turns}" };
            (head) => { "2:" };
            (tail) => { "dec {turns}\n jnz 2b" };
        }
    }
    // QEMU's POWER counts a loop only if it lies within one page.
    target_arch = "powerpc64" => {
        const OTHERS: u32 = 2;
        macro_rules! text {
            (add) => { "add {sum}, {sum}, {turns}" };
            (head) => { "b 2f\n .balign 64\n 2:" };
            (tail) => { "addic. {turns}, {turns}, -1\n bne 2b" };
        }
    }
    any(target_arch = "mips", target_arch = "mips64") => {
        const OTHERS: u32 = 3;
        macro_rules! text {
            (add) => { ".set push\n .set noat\n addu {sum}, {sum}, {turns}\n .set pop" };
            (head) => { ".set push\n .set noat\n .set noreorder\n 2:" };
            (tail) => {
                "addiu {turns}, {turns}, -1\n bnez {turns}, 2b\n addu {sum}, {sum}, {turns}\n .set pop"
            };
        }
    }
    any(target_arch = "riscv32", target_arch = "riscv64") => {
        const OTHERS: u32 = 2;
        macro_rules! text {
            (add) => { "add {sum}, {sum}, {turns}" };
            (head) => { "2:" };
            (tail) => { "addi {turns}, {turns}, -1\n bnez {turns}, 2b" };
        }
    }
    target_arch = "aarch64" => {
        const OTHERS: u32 = 2;
        macro_rules! text {
            (add) => { "add {sum}, {sum}, {turns}" };
            (head) => { "2:" };
            (tail) => { "sub {turns}, {turns}, 1\n cbnz {turns}, 2b" };
        }
    }
    _ => {}
}

cfg_select! {
    any(
        target_arch = "powerpc64",
        target_arch = "x86",
        target_arch = "x86_64",
        target_arch = "mips",
        target_arch = "mips64",
        target_arch = "riscv32",
        target_arch = "riscv64",
        target_arch = "aarch64"
    ) => {
        /// Runs `turns` of a loop that has no call.
        #[inline(never)]
        pub fn spin(turns: u32) {
            if turns == 0 {
                return;
            }
            // SAFETY: it changes only its own registers and the flags.
            unsafe {
                #[cfg(not(target_arch = "powerpc64"))]
                core::arch::asm!(
                    text!(head), ".rept {adds}", text!(add), ".endr", text!(tail),
                    sum = inout(reg) 0_usize => _, turns = inout(reg) turns as usize => _,
                    adds = const TURN - OTHERS, options(nostack),
                );
                #[cfg(target_arch = "powerpc64")]
                core::arch::asm!(
                    text!(head), ".rept {adds}", text!(add), ".endr", text!(tail),
                    sum = inout(reg) 0_usize => _, turns = inout(reg) turns as usize => _,
                    adds = const TURN - OTHERS, out("cr0") _, out("xer") _, options(nostack),
                );
            }
        }

        /// Runs code that has no branch, and returns.
        #[inline(never)]
        pub fn straight() {
            // SAFETY: it changes only its own register and the flags.
            unsafe {
                core::arch::asm!(
                    ".rept {adds}", text!(add), ".endr",
                    sum = inout(reg) 0_usize => _, turns = in(reg) 1_usize,
                    adds = const STRAIGHT, options(nostack),
                );
            }
        }
    }
    // Nothing counts on other architectures.
    _ => {
        pub fn spin(_turns: u32) {}

        pub fn straight() {}
    }
}
