//! The fields of control registers, read off the bitfield types that define them.

use core::fmt;

use crate::family::Family;
use crate::hal::Register;
use crate::plan::decode::Decoder;
use crate::plan::{Model, PlannerOf, text};

/// One field of a control register's value. It prints as `name=0x1e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Field {
    /// Its name, such as `unit_mask`. Names can change between versions of the library.
    pub name: &'static str,
    /// The bits of the register that it takes. They need not be adjacent.
    pub mask: u64,
    /// Those bits of the value, moved together and down to bit 0.
    pub value: u64,
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={:#x}", self.name, self.value)
    }
}

/// The fields of one register.
#[derive(Clone, Copy, Default)]
pub struct Fields {
    /// Each name follows a space. One string needs no relocation, as a table of them would.
    pub names: &'static str,
    pub masks: &'static [u64],
}

/// Makes [`Fields`] from bitfield types and their getters. A field's mask is found by showing
/// its getter each bit in turn, so the layout is written nowhere but in the type.
macro_rules! fields {
    ($($register:ty: $($getter:ident $(.$inner:ident)*),+);+ $(;)?) => {
        $crate::plan::fields::Fields {
            names: concat!($($(" ", stringify!($getter), $(".", stringify!($inner),)*)+)+),
            masks: &const {[$($({
                let (mut mask, mut bit) = (0u64, 1u64);
                while bit != 0 {
                    if <$register>::from_bits(bit as _).$getter()$(.$inner())* as u64 != 0 {
                        mask |= bit;
                    }
                    bit <<= 1;
                }
                mask
            }),+),+]},
        }
    };
}
pub(crate) use fields;

impl<F: Family> Model<F> {
    /// Takes the value of a control register apart. Bits that the library has no name for are in
    /// no field, and another register has none.
    ///
    /// ```
    /// use barepmu::{Register, amd::ZEN3};
    ///
    /// let mut fields = ZEN3.fields(Register::Msr(0xc001_0200), 0x1_0043_00c7);
    /// assert_eq!(fields.next().unwrap().to_string(), "event=0x1c7");
    /// ```
    pub fn fields(
        &self,
        register: Register,
        value: u64,
    ) -> impl Iterator<Item = Field> + Clone + use<F> {
        let word = self.find_control(register).map(|(word, _)| word);
        let fields = word.and_then(|word| PlannerOf::<F>::fields(self.identity, word));
        let Fields { names, masks } = fields.unwrap_or_default();
        let names = text::pieces(names, |byte| byte == b' ');
        names.zip(masks).map(move |(name, &mask)| Field {
            name,
            mask,
            value: gather(value, mask),
        })
    }
}

fn gather(value: u64, mask: u64) -> u64 {
    let bits = (0..u64::BITS).rev().filter(|bit| mask >> bit & 1 != 0);
    bits.fold(0, |field, bit| field << 1 | value >> bit & 1)
}
