//! A guest's registers as bytes, for migration.
//!
//! Version 1 is promised for good. `docs/hypervisors.md` gives its layout, and
//! `tests/guest/snapshots` holds samples that must always load.

use core::fmt;
use core::ops::Deref;

const MAGIC: [u8; 4] = *b"BPMU";
const VERSION: u16 = 1;
const NAME: usize = 20;
const WORDS: usize = 20;
const HEADER: usize = 12 + NAME;
const BODY: usize = HEADER + 8 * WORDS;
const LEN: usize = BODY + 4;

/// A family's registers. Those that it does not use are 0.
pub type Words = [u64; WORDS];

/// What two virtual PMUs must agree on for one to take the other's registers.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub family: u8,
    pub pass_through: bool,
    /// Bit n stands for counter n.
    pub counters: u8,
    /// Bits of the family's own, for registers that not every part of the model has.
    pub features: u8,
    /// The model's id as text, which outlasts the order of any table.
    pub name: &'static str,
}

impl Shape {
    fn header(&self, pending: bool) -> [u8; HEADER] {
        let [version_low, version_high] = VERSION.to_le_bytes();
        let (family, mode) = (self.family, self.pass_through.into());
        let fields = [version_low, version_high, pending.into(), 0];
        let shape = [family, mode, self.counters, self.features];
        let bytes = MAGIC.into_iter().chain(fields).chain(shape);
        filled(bytes.chain(self.name.bytes()))
    }
}

/// As many of `items` as fit, and then zeros.
pub fn filled<T: Copy + Default, const N: usize>(items: impl IntoIterator<Item = T>) -> [T; N] {
    let mut array = [T::default(); N];
    for (place, item) in array.iter_mut().zip(items) {
        *place = item;
    }
    array
}

/// The saved state of a guest's PMU. It dereferences to bytes, which mean the same on every host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Snapshot([u8; LEN]);

impl Snapshot {
    pub(crate) fn new(shape: &Shape, words: &Words, pending: bool) -> Self {
        let registers = words.iter().flat_map(|word| word.to_le_bytes());
        let mut bytes: [u8; LEN] = filled(shape.header(pending).into_iter().chain(registers));
        let (body, checksum) = bytes.split_at_mut(BODY);
        checksum.copy_from_slice(&crc32(body).to_le_bytes());
        Self(bytes)
    }

    /// The registers in `bytes`, and whether an interrupt is yet to be taken. The caller must
    /// still check that a guest could have set them so.
    pub(crate) fn parse(shape: &Shape, bytes: &[u8]) -> Result<(Words, bool), SnapshotError> {
        let length = SnapshotError::Length {
            expected: LEN,
            found: bytes.len(),
        };
        let [m0, m1, m2, m3, version_low, version_high] = *bytes.first_chunk().ok_or(length)?;
        if [m0, m1, m2, m3] != MAGIC {
            return Err(SnapshotError::NotASnapshot);
        }
        let version = u16::from_le_bytes([version_low, version_high]);
        if version != VERSION {
            return Err(SnapshotError::UnknownVersion { version });
        }
        let bytes: &[u8; LEN] = bytes.try_into().or(Err(length))?;
        let (body, checksum) = bytes.split_at(BODY);
        if checksum != crc32(body).to_le_bytes() {
            return Err(SnapshotError::Damaged);
        }
        let (header, registers) = body.split_at(HEADER);
        let pending = [false, true]
            .into_iter()
            .find(|&pending| header == shape.header(pending))
            .ok_or(SnapshotError::WrongModel)?;
        let words = registers.as_chunks().0.iter();
        Ok((filled(words.map(|&word| u64::from_le_bytes(word))), pending))
    }
}

impl Deref for Snapshot {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for Snapshot {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// The CRC-32 of zlib and Ethernet. It goes bit by bit, as a table would be five snapshots long.
fn crc32(bytes: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    let step = |crc: u32, _| crc >> 1 ^ if crc & 1 != 0 { POLYNOMIAL } else { 0 };
    !(bytes.iter()).fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step))
}

/// Why a snapshot was not made or not loaded. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SnapshotError {
    /// The guest has been entered, so part of its state is in the hardware.
    GuestRunning,
    /// The bytes do not begin as a snapshot does.
    NotASnapshot,
    /// A later release of the library made it.
    #[non_exhaustive]
    UnknownVersion {
        /// The version that it claims.
        version: u16,
    },
    /// It has been cut, or has bytes added.
    #[non_exhaustive]
    Length {
        /// The length of its version.
        expected: usize,
        /// Its own.
        found: usize,
    },
    /// The checksum is wrong, or a register holds what no guest could have put there.
    Damaged,
    /// It is of another model, of other counters or features, or of the other of emulation
    /// and pass-through.
    WrongModel,
}

impl fmt::Display for SnapshotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GuestRunning => crate::error::Error::GuestRunning.fmt(f),
            Self::NotASnapshot => f.write_str("the bytes are not a snapshot of a PMU"),
            Self::UnknownVersion { version } => write!(
                f,
                "the snapshot is of version {version}, and this release reads version {VERSION}"
            ),
            Self::Length { expected, found } => {
                write!(
                    f,
                    "the snapshot has {found} bytes, and should have {expected}"
                )
            }
            Self::Damaged => f.write_str("the snapshot is damaged"),
            Self::WrongModel => f.write_str("the snapshot is of another model or kind of PMU"),
        }
    }
}

impl core::error::Error for SnapshotError {}
