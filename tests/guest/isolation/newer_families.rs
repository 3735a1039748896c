//! The registers of Arm, Intel and RISC-V, hostile values for them, and what the hardware may be given.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use barepmu::Register::{self, Csr, CsrClear, CsrPair, CsrSet, Msr, Pmc, System};
use barepmu::guest::{Answer, VirtualPmu};
use barepmu::riscv::Riscv;
use barepmu_sim::{ArmSim, IntelSim, RiscvSim};
use fastrand::Rng;

use super::families::one_of;
use super::{Access, Rules};
use crate::arm::{self, system};
use crate::riscv;

impl Rules for ArmSim {
    fn register(rng: &mut Rng) -> Register {
        let counter = one_of(rng, &[0, 1, 2, 3, 4, 5, 6, 14, 15, 30, 31, 31]);
        match rng.u8(..16) {
            0..4 => arm::count(counter),
            4..7 => arm::select(counter),
            7..10 => one_of(rng, &[arm::ENABLE, arm::INTERRUPTS, arm::CLEAR_FLAGS]),
            10..14 => system(3, 9, rng.u16(12..15), rng.u16(..8)),
            14 => system(one_of(rng, &[0, 3]), 9, rng.u16(..16), rng.u16(..8)),
            _ => System(rng.u16(..)),
        }
    }

    fn value(rng: &mut Rng, register: Register) -> u64 {
        match register {
            arm::CONTROL => 1 | rng.u64(..) & !6,
            System(0xdf60..=0xdf7f) | arm::SELECTED_TYPE => {
                one_of(rng, &[0x11, 0x11, 0x11, 0x08, 0, 0x1e, 0x4004]) | rng.u64(..) & !0x8000_ffff
            }
            System(0xdf40..=0xdf5f) | arm::CYCLES => !rng.u64(..300),
            _ => rng.u64(..),
        }
    }

    fn swaps(_: &str) -> bool {
        false
    }

    fn counts_the_way(_: &str) -> bool {
        false
    }

    /// The host counts on the cycle counter, or on a core with two threads on counter 0.
    fn may_write(model: &str, register: Register, value: u64) -> bool {
        let hosts = if model == "cortex-a65" { 0 } else { 31 };
        if [arm::count(hosts), arm::select(hosts)].contains(&register) {
            return false;
        }
        let shared = [
            arm::ENABLE,
            arm::DISABLE,
            arm::INTERRUPTS,
            arm::NO_INTERRUPTS,
            arm::CLEAR_FLAGS,
        ];
        match register {
            System(0xdf40..=0xdf5d) => true,
            arm::CYCLES => hosts != 31,
            // Only P, U and an event, which is neither CHAIN nor the one denied.
            System(0xdf60..=0xdf7f) => {
                value & !0xc000_ffff == 0 && !matches!(value as u16, 0x08 | 0x1e)
            }
            _ => shared.contains(&register) && value & (1 << hosts | !0 << 32) == 0,
        }
    }
}

impl Rules for IntelSim {
    fn register(rng: &mut Rng) -> Register {
        match rng.u8(..16) {
            0..4 => Msr(0x186 + rng.u32(..10)),
            4..8 => Msr(one_of(rng, &[0xc1, 0xc1, 0x4c1]) + rng.u32(..10)),
            8..10 => Msr(0x309 + rng.u32(..5)),
            10..13 => Msr(0x38d + rng.u32(..6)),
            13 => Msr(one_of(
                rng,
                &[0x1a6, 0x345, 0x3f1, 0x600, 0x1900, 0xc001_0200],
            )),
            14 => Pmc(rng.u32(..10) | rng.u32(..4) << 29),
            _ => Msr(rng.u32(..)),
        }
    }

    fn value(rng: &mut Rng, register: Register) -> u64 {
        match register {
            Msr(0x186..=0x18f) => {
                let event = one_of(
                    rng,
                    &[0x3c, 0x3c, 0x3c, 0xc0, 0x01c0, 0x01b7, 0x0100, 0x01d1],
                );
                event | 0x40_0000 | rng.u64(..) & 0x13_0000 | rng.u64(..) & rng.u64(..) & 0x28_0000
            }
            Msr(0x38d) => rng.u64(..) & one_of(rng, &[0xbbb, 0xbbb, 0xffff]),
            Msr(0x38f | 0x390) => one_of(rng, &[3, 0xf, 0xff]) | rng.u64(..8) << 32,
            _ => (1 << one_of(rng, &[40, 48])) - 1 - rng.u64(..300),
        }
    }

    fn swaps(_: &str) -> bool {
        false
    }

    /// Only VMX itself can keep it out, which `intel::vmx_…` tests.
    fn counts_the_way(_: &str) -> bool {
        true
    }

    /// The host counts on fixed counter 1, or where there is none on counter 0.
    fn may_write(model: &str, register: Register, value: u64) -> bool {
        let has_offcore_at_b7 = ["nehalem", "broadwell", "skylake", "icelake"].contains(&model);
        let is_select = value & !0xffd7_ffff == 0
            && value as u8 != 0xc0
            && !(value as u16 == 0x01b7 && has_offcore_at_b7);
        match register {
            Msr(0x186..=0x18d) => is_select,
            Msr(address @ 0x1900..=0x193f) => address % 4 == 0 || is_select,
            Msr(0xc1..=0xc8 | 0x4c1..=0x4c8 | 0x30b | 0x1988) => true,
            Msr(0x38d) => value & !0xb00 == 0xb0,
            Msr(0x38f) => value >> 32 & !4 == 2,
            Msr(0x390) => value >> 32 & !4 == 0,
            _ => false,
        }
    }
}

impl Rules for RiscvSim {
    fn register(rng: &mut Rng) -> Register {
        Csr(one_of(rng, &[0xc00, 0xc00, 0xc00, 0xc80, 0xda0, 0xb00]) + rng.u16(..8))
    }

    fn value(rng: &mut Rng, _: Register) -> u64 {
        !rng.u64(..300)
    }

    fn swaps(_: &str) -> bool {
        false
    }

    fn counts_the_way(_: &str) -> bool {
        false
    }

    /// The host counts on counter 0.
    fn may_write(_: &str, register: Register, value: u64) -> bool {
        match register {
            Csr(0x150) => matches!(value, 0 | 0x43..=0x52),
            CsrPair(0xb03..=0xb12 | 0x151) => true,
            // M-mode is left out, or on the AX45 by a mask.
            CsrPair(0x323..=0x332 | 0x152) => value >> 62 & 1 == 1 || value < 0x200,
            CsrSet(0x320 | 0x120 | 0x7cf..=0x7d4) | CsrClear(0x320 | 0x120 | 0x7cf..=0x7d3) => {
                value & 7 == 0
            }
            CsrClear(0x344 | 0x144 | 0x7d4) => true,
            _ => false,
        }
    }

    fn access(rng: &mut Rng, guest: &mut VirtualPmu<Riscv>) -> (Answer, u64) {
        if rng.u8(..4) == 0 {
            return (Access::random::<Self>(rng).on(guest), 0);
        }
        let function = one_of(rng, &[0, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 6, 7, 8]);
        let set = [
            rng.usize(..24) & rng.usize(..8),
            rng.usize(..) & rng.usize(..) & 0x78_007f,
        ];
        let [event, data] = one_of(
            rng,
            &[
                [1, 0],
                [1, 0],
                [1, 0],
                [2, 0],
                [5, 0],
                [2 << 16, 0x365],
                [15 << 16 | 5, 0],
            ],
        );
        let mut arguments = match function {
            2 => [
                set[0],
                set[1],
                rng.usize(..256) & rng.usize(..256),
                event,
                data,
            ],
            7 => [rng.usize(..3) << 12, 0, 0, 0, 0],
            _ => [set[0], set[1], rng.usize(..4), !rng.usize(..300), 0],
        };
        if rng.u8(..8) == 0 {
            arguments[rng.usize(..5)] ^= 1 << rng.u32(..usize::BITS);
        }
        let page = [const { AtomicU8::new(0xff) }; 4096];
        let (error, value) = riscv::call_with(guest, function, &arguments, &page);
        let stored = page[..200].iter().map(|byte| u64::from(byte.load(Relaxed)));
        (
            Answer::Value(value),
            stored.fold(error as u64, |all, it| all.rotate_left(7) ^ it),
        )
    }
}
