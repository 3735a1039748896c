//! What an interrupt handler knows about the code that it interrupted.

use super::{Privilege, Stack, User};

/// The state of the interrupted code, as the kernel's handler saved it.
///
/// Build it in the handler. The methods are inlined, so a field that is not given costs nothing.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Interrupted {
    pub(super) address: u64,
    pub(super) link: u64,
    pub(super) task: u32,
    pub(super) privilege: Privilege,
    pub(super) stack: Option<Stack>,
    pub(super) user: Option<User>,
    pub(super) time: Option<u64>,
}

impl Interrupted {
    /// Describes kernel code of task 0 that was interrupted at `address`, which is the saved SRR0,
    /// RIP, EPC, `sepc`, `mepc` or ELR.
    #[inline(always)]
    pub const fn at(address: u64) -> Self {
        Self {
            address,
            link: 0,
            task: 0,
            privilege: Privilege::Kernel,
            stack: None,
            user: None,
            time: None,
        }
    }

    /// Describes interrupted user code of task 0, with its call stack if `user` asks for one.
    #[inline(always)]
    pub const fn in_user(user: User) -> Self {
        Self::at(user.address).privilege(Privilege::User).user(user)
    }

    /// The link register: LR on POWER, `ra` on MIPS and RISC-V, x30 on Arm. Without it, a leaf
    /// function's caller is missing from the stack.
    #[inline(always)]
    pub const fn link(mut self, link: u64) -> Self {
        self.link = link;
        self
    }

    /// The kernel's own number for the running task.
    #[inline(always)]
    pub const fn task(mut self, task: u32) -> Self {
        self.task = task;
        self
    }

    /// The level at which the code ran.
    #[inline(always)]
    pub const fn privilege(mut self, privilege: Privilege) -> Self {
        self.privilege = privilege;
        self
    }

    /// Records the call stack with the sample, by walking `stack`.
    #[inline(always)]
    pub const fn stack(mut self, stack: Stack) -> Self {
        self.stack = Some(stack);
        self
    }

    /// Where the task left its program, for kernel code that works on its behalf. The report shows
    /// the program's frames under the kernel's.
    #[inline(always)]
    pub const fn user(mut self, user: User) -> Self {
        self.user = Some(user);
        self
    }

    /// Stamps the sample by a clock of the kernel's own, which has 64 bits, in place of the CPU's.
    #[inline(always)]
    pub const fn time(mut self, ticks: u64) -> Self {
        self.time = Some(ticks);
        self
    }
}
