//! Each family's registers, hostile values for them, and what its hardware may be given.

use barepmu::Register::{self, Cp0, Cp0Control, Cp0Wide, Msr, Pmc, Spr};
use barepmu_sim::{AmdSim, MipsSim, PowerSim};
use fastrand::Rng;

use super::Rules;

pub fn one_of<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

impl Rules for AmdSim {
    fn register(rng: &mut Rng) -> Register {
        match rng.u8(..16) {
            0..6 => Msr(0xc001_0000 + rng.u32(..9)),
            6..12 => Msr(0xc001_0200 + rng.u32(..13)),
            12 => Msr(0xc000_0300 + rng.u32(..5)),
            13 => Msr(one_of(rng, &[0xc001_0230, 0xc001_0240, 0xc001_1030]) + rng.u32(..16)),
            14 => Pmc(rng.u32(..20)),
            _ => Msr(rng.u32(..)),
        }
    }

    fn value(rng: &mut Rng, register: Register) -> u64 {
        match register {
            Msr(0xc000_0300..=0xc000_0303) => rng.u64(..) | rng.u64(..),
            Msr(0xc001_0000..=0xc001_0003) => Self::value(rng, Msr(0xc001_0200)),
            Msr(address @ 0xc001_0200..) if address % 2 == 0 => {
                let event = one_of(
                    rng,
                    &[0x76, 0x76, 0x76, 0xc0, 0x1_0000_00c0, 0xe0, 0xf_0000_00ff],
                );
                event | 0x40_0000 | rng.u64(..) & 0x300_003b_0000
            }
            _ => !rng.u64(..300),
        }
    }

    fn swaps(_: &str) -> bool {
        false
    }

    fn counts_the_way(model: &str) -> bool {
        model.starts_with("k8") || model == "fam11h"
    }

    fn may_write(model: &str, register: Register, value: u64) -> bool {
        let select = || {
            let (merge, zen) = (value == 0xf_0040_00ff, model.starts_with("zen"));
            let guest_only = match model {
                "k7" => value & 3 << 16 == 1 << 16,
                _ if Self::counts_the_way(model) => true,
                _ => value >> 40 == 1,
            };
            let upper_half_of_host = register == Msr(0xc001_0202);
            let reserved = value & 0xffff_fef0_0028_0000;
            value == 0
                || merge && zen && !upper_half_of_host
                || reserved == 0 && guest_only && (zen || value & 0xe0 != 0xe0)
        };
        match register {
            Msr(0xc001_0001..=0xc001_0003) => select(),
            Msr(0xc001_0005..=0xc001_0007) => true,
            Msr(address @ 0xc001_0202..=0xc001_020b) => address % 2 == 1 || select(),
            Msr(0xc000_0301) => value & 1 == 1,
            Msr(0xc000_0302) => value & 1 == 0,
            _ => false,
        }
    }
}

impl Rules for PowerSim {
    fn register(rng: &mut Rng) -> Register {
        Spr(match rng.u8(..16) {
            0..2 => 795,
            2..4 => 798,
            4..12 => rng.u16(784..800),
            12..14 => rng.u16(768..784),
            14 => one_of(
                rng,
                &[316, 736, 738, 752, 753, 754, 851, 892, 893, 894, 1008],
            ),
            _ => rng.u16(..1024),
        })
    }

    fn value(rng: &mut Rng, register: Register) -> u64 {
        let selectors = [0, 0x1e, 0x1e, 0x02, 0x12, 0xf0, 0xf4, 0xfa, 0xfe];
        match register {
            Spr(795) => 0x0400_c000 | rng.u64(..) & rng.u64(..) & 0xfbff_3f7f,
            Spr(798) if rng.bool() => (0..4).fold(0, |all, _| all << 8 | one_of(rng, &selectors)),
            Spr(798) => (0..6).fold(0, |all, _| all << 5 | one_of(rng, &[7, 8, 9, 0xf])) << 2,
            Spr(785) => rng.u64(..) & rng.u64(..) & rng.u64(..),
            Spr(787..=794) => (1 << 31) - rng.u64(..300),
            _ => rng.u64(..),
        }
    }

    fn swaps(_: &str) -> bool {
        true
    }

    fn counts_the_way(model: &str) -> bool {
        ["power5++", "power6"].contains(&model)
    }

    fn may_write(model: &str, register: Register, value: u64) -> bool {
        let coded = ["power8", "power9", "power10"].contains(&model);
        match register {
            // The time base, triggers, event-based branches, branch history and user writes.
            Spr(795) => value & 0x0078_2000 == 0,
            Spr(798) => {
                !coded
                    || (0..4).all(|pmc| {
                        let (unit, selector) = (
                            value >> (60 - 4 * pmc) & 0xf,
                            value >> (24 - 8 * pmc) & 0xff,
                        );
                        selector == 0 || !(6..=9).contains(&unit)
                    })
            }
            Spr(316 | 851 | 894) => value == 0,
            // The entry shuts the monitor's facility, and the exit puts it back.
            Spr(190) => value & !8 == 0,
            Spr(152 | 1008 | 752..=754 | 784..=797 | 892 | 893) => true,
            _ => false,
        }
    }
}

impl Rules for MipsSim {
    fn register(rng: &mut Rng) -> Register {
        let select = rng.u8(..9) & rng.u8(..) | rng.u8(..2);
        match rng.u8(..16) {
            0..12 => Cp0 { number: 25, select },
            12 => Cp0Wide { number: 25, select },
            13 | 14 => Cp0 {
                number: 22,
                select: 0,
            },
            _ => Cp0 {
                number: rng.u8(..32),
                select,
            },
        }
    }

    fn value(rng: &mut Rng, register: Register) -> u64 {
        match register {
            Cp0 { number: 22, .. } => 0x0400_0400 | rng.u64(..) & 0x8381_8381,
            Cp0 {
                select: 0 | 2 | 4 | 6,
                ..
            } if rng.u8(..4) > 0 => {
                one_of(rng, &[0, 0, 0x400, 0x400, 0x20, 0x1e0, 0x200, 0x440])
                    | rng.u64(..) & 0xffff_001f
            }
            _ => (1 << rng.u8(31..33)) - rng.u64(..300),
        }
    }

    fn swaps(model: &str) -> bool {
        model.starts_with("rm")
    }

    fn counts_the_way(_: &str) -> bool {
        false
    }

    fn may_write(model: &str, register: Register, value: u64) -> bool {
        match register {
            Cp0Control(20)
            | Cp0 { number: 22, .. }
            | Cp0Wide {
                number: 25,
                select: 0,
            } => Self::swaps(model),
            Cp0 {
                number: 25,
                select: 0 | 1,
            } => Self::swaps(model),
            // User mode alone, and no thread filter of the guest's choosing.
            Cp0 { number: 25, select } => select % 2 == 1 || value & 0xffff_f007 == 0,
            _ => false,
        }
    }
}
