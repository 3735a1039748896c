//! Conversions for the fields of a bitfield, as in `#[bits(5, into = low::u8::<5>)]`.
//!
//! A setter panics if its value is too wide. These cut the value down to the field inside the
//! setter, which then cannot panic even where it is not inlined.

#![allow(dead_code, reason = "only RISC-V has such fields of 64 bits")]

macro_rules! conversions {
    ($($type:ident)*) => {$(
        /// The low `BITS` bits of `value`.
        #[inline(always)]
        pub const fn $type<const BITS: u32>(value: $type) -> $type {
            value & const { !($type::MAX << BITS) }
        }
    )*};
}

conversions!(u8 u16 u32 u64);
