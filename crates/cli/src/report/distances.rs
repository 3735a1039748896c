//! RISC-V's relocations for the distance between two labels.
//!
//! Its linkers shorten code, so an object file's debug information leaves each distance open: one
//! relocation puts in the later label, and a second takes away the earlier.

use object::{Architecture, File, Object, Relocation, RelocationFlags, elf};

/// One of the two.
pub struct Term {
    operation: fn(u64, u64) -> u64,
    field: Field,
}

#[derive(Clone, Copy)]
enum Field {
    /// The low bits of a little-endian number.
    Bits(u32),
    /// A ULEB128, which keeps its length.
    Uleb,
}

impl Term {
    pub fn of(file: &File, relocation: &Relocation) -> Option<Self> {
        let (Architecture::Riscv32 | Architecture::Riscv64, RelocationFlags::Elf { r_type }) =
            (file.architecture(), relocation.flags())
        else {
            return None;
        };
        let bytes_from = |first: u32| Field::Bits(8 << (r_type - first));
        let set = |_, operand| operand;
        let (operation, field): (fn(_, _) -> _, _) = match r_type {
            elf::R_RISCV_ADD8..=elf::R_RISCV_ADD64 => {
                (u64::wrapping_add, bytes_from(elf::R_RISCV_ADD8))
            }
            elf::R_RISCV_SUB8..=elf::R_RISCV_SUB64 => {
                (u64::wrapping_sub, bytes_from(elf::R_RISCV_SUB8))
            }
            elf::R_RISCV_SET8..=elf::R_RISCV_SET32 => (set, bytes_from(elf::R_RISCV_SET8)),
            elf::R_RISCV_SET6 => (set, Field::Bits(6)),
            elf::R_RISCV_SUB6 => (u64::wrapping_sub, Field::Bits(6)),
            elf::R_RISCV_SET_ULEB128 => (set, Field::Uleb),
            elf::R_RISCV_SUB_ULEB128 => (u64::wrapping_sub, Field::Uleb),
            _ => return None,
        };
        Some(Self { operation, field })
    }

    /// Changes the field at the start of `bytes`, unless they end first.
    pub fn apply(&self, bytes: &mut [u8], operand: u64) -> Option<()> {
        let (length, bits_in_each) = match self.field {
            Field::Bits(bits) => (bits.div_ceil(8) as usize, bits.min(8)),
            Field::Uleb => (bytes.iter().position(|it| it & 0x80 == 0)? + 1, 7),
        };
        let (field, mask) = (bytes.get_mut(..length)?, u8::MAX >> (8 - bits_in_each));
        let digits = field.iter().rev().map(|it| u64::from(it & mask));
        let old = digits.fold(0, |value, digit| value << bits_in_each | digit);
        let mut new = (self.operation)(old, operand);
        for byte in field {
            *byte = *byte & !mask | new as u8 & mask;
            new >>= bits_in_each;
        }
        Some(())
    }
}

#[test]
fn a_field_keeps_its_length_and_the_bits_around_it() {
    for (field, before, after) in [
        (Field::Uleb, [0x80, 0, 0xff], [0xac, 2, 0xff]),
        (
            Field::Bits(6),
            [0x40, 1, 2],
            [0x40 | (300 % 64) as u8, 1, 2],
        ),
        (Field::Bits(16), [0, 0, 7], [0x2c, 1, 7]),
    ] {
        let mut bytes = before;
        let terms: [(fn(_, _) -> _, _); 2] = [
            (u64::wrapping_add, 0x1_0400),
            (u64::wrapping_sub, 0x1_0400 - 300),
        ];
        for (operation, label) in terms {
            Term { operation, field }.apply(&mut bytes, label).unwrap();
        }
        assert_eq!(bytes, after);
    }
}
