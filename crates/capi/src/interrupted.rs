//! What an interrupt handler knows about the code that it interrupted.

use core::ffi::{c_int, c_void};
use core::ptr;

use barepmu::sample::{self, Privilege, Stack};

use crate::arguments::{checked, optional, understood};
use crate::status::BAREPMU_BAD_OPTION;

/// Level: the interrupted code was the kernel.
pub const BAREPMU_LEVEL_KERNEL: u32 = 0;
/// Level: the interrupted code ran in user mode.
pub const BAREPMU_LEVEL_USER: u32 = 1;
/// Level: the interrupted code was a hypervisor.
pub const BAREPMU_LEVEL_HYPERVISOR: u32 = 2;

/// Stores the word at `address` in a program's memory and returns 0, or returns another value if
/// that would fault. It runs in the sampling interrupt, and so must not wait. The address is
/// aligned, but comes from the program: check that the program itself may read it.
pub type ReadFn =
    Option<unsafe extern "C" fn(context: *mut c_void, address: usize, word: *mut usize) -> c_int>;

/// The state of a task's own program: where it was interrupted, or where it entered the kernel.
/// Only `address` is needed.
#[repr(C)]
pub struct User {
    /// The program counter that was saved when the task entered the kernel. The next three fields
    /// are the registers that were saved with it, as `barepmu_interrupted_t` describes them.
    address: u64,
    link: u64,
    frame_pointer: usize,
    stack_pointer: usize,
    /// Set this to record the program's call stack, which is not possible on MIPS. The library
    /// reads the program's memory only through this function.
    read: ReadFn,
    /// It is only passed on to `read`.
    context: *mut c_void,
    reserved: [usize; 4],
}

impl User {
    #[inline(always)]
    fn translate(&self) -> Result<sample::User, c_int> {
        understood(0, &self.reserved)?;
        let user = sample::User::at(self.address).link(self.link);
        let this = ptr::from_ref(self).expose_provenance();
        Ok(if self.read.is_none() {
            user
        } else if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
            user.frame_pointers(self.frame_pointer, self.stack_pointer, Self::word, this)
        } else if cfg!(target_arch = "powerpc64") {
            user.back_chain(self.stack_pointer, Self::word, this)
        } else if cfg!(any(target_arch = "riscv32", target_arch = "riscv64")) {
            user.riscv_frame_pointers(self.frame_pointer, Self::word, this)
        } else if cfg!(target_arch = "aarch64") {
            user.frame_records(self.frame_pointer, Self::word, this)
        } else {
            user
        })
    }

    fn word(this: usize, address: usize) -> Option<usize> {
        let mut word = 0;
        // SAFETY: `this` is from `translate`, whose result does not outlive the hook's arguments.
        // The contract promises a callback that takes the context.
        let failed = unsafe {
            let user = &*ptr::with_exposed_provenance::<Self>(this);
            user.read?(user.context, address, &raw mut word)
        };
        (failed == 0).then_some(word)
    }
}

/// The state of the interrupted code. Only `address` is needed: leave the rest zero if unknown.
#[repr(C)]
pub struct Interrupted {
    /// The address of the interrupted instruction: RIP, SRR0, EPC, sepc, mepc or ELR.
    address: u64,
    /// The link register: LR on POWER, ra on MIPS and RISC-V, and x30 on Arm.
    link: u64,
    /// The kernel's own number for the running task.
    task: u32,
    /// The privilege level, such as `BAREPMU_LEVEL_USER`.
    level: u32,
    /// The frame pointer: RBP or EBP on x86, s0 on RISC-V, and x29 on Arm.
    frame_pointer: usize,
    /// The stack pointer: RSP or ESP on x86, and r1 on POWER.
    stack_pointer: usize,
    /// Set this and `stack_high` to the bounds of the stack to record a call stack, which is not
    /// possible on MIPS. All memory between the two must be readable, and nothing else is read.
    stack_low: usize,
    stack_high: usize,
    /// The state of the task's own program, which is optional. At `BAREPMU_LEVEL_USER` that is the
    /// interrupted code itself. Otherwise it is the code whose system call or fault the kernel is
    /// serving.
    user: *const User,
    reserved: [usize; 3],
}

/// # Safety
///
/// The contract, and the stack's bounds are readable while the result lives.
#[inline(always)]
pub(crate) unsafe fn translate(
    interrupted: *const Interrupted,
) -> Result<sample::Interrupted, c_int> {
    // SAFETY: the contract, and the pointer has been checked.
    let given = unsafe { checked(interrupted)?.as_ref() };
    understood(0, &given.reserved)?;
    let mut state = sample::Interrupted::at(given.address)
        .link(given.link)
        .task(given.task)
        .privilege(match given.level {
            BAREPMU_LEVEL_KERNEL => Privilege::Kernel,
            BAREPMU_LEVEL_USER => Privilege::User,
            BAREPMU_LEVEL_HYPERVISOR => Privilege::Hypervisor,
            _ => return Err(BAREPMU_BAD_OPTION),
        });
    if let Some(user) = optional(given.user, checked)? {
        // SAFETY: the contract, and the pointer has been checked.
        state = state.user(unsafe { user.as_ref() }.translate()?);
    }
    let bounds = given.stack_low..given.stack_high;
    // SAFETY: the caller's promise, passed on.
    Ok(unsafe {
        if bounds.is_empty() {
            state
        } else if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
            state.stack(Stack::frame_pointers(
                given.frame_pointer,
                given.stack_pointer,
                bounds,
            ))
        } else if cfg!(target_arch = "powerpc64") {
            state.stack(Stack::back_chain(given.stack_pointer, bounds))
        } else if cfg!(any(target_arch = "riscv32", target_arch = "riscv64")) {
            state.stack(Stack::riscv_frame_pointers(given.frame_pointer, bounds))
        } else if cfg!(target_arch = "aarch64") {
            state.stack(Stack::frame_records(given.frame_pointer, bounds))
        } else {
            state
        }
    })
}
