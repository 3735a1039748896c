//! A guest's registers as bytes, for migration.
//!
//! Each version is promised for good. `docs/hypervisors.md` gives the layouts, and
//! `tests/guest/snapshots` holds samples that must always load.

use core::fmt;
use core::ops::Deref;

use super::emulation::PerCounter;
use crate::hal::Crc32;

const MAGIC: [u8; 4] = *b"BPMU";
const NAME: usize = 20;
const CHECKSUM: usize = 4;

/// Where the parts of a snapshot end.
#[derive(Clone, Copy)]
struct Layout {
    version: u16,
    header: usize,
    len: usize,
}

impl Layout {
    const FIRST: Self = Self::new(1, 12 + NAME, 20);
    /// It adds a wider set of counters and of features to the header, and more registers.
    const SECOND: Self = Self::new(2, Self::FIRST.header + 8, 48);

    const fn new(version: u16, header: usize, words: usize) -> Self {
        Self {
            version,
            header,
            len: header + 8 * words + CHECKSUM,
        }
    }
}

/// The registers of a family that version 1 serves. Those that it does not use are 0.
pub type Words = [u64; 20];

/// The families from this number on have too many registers for version 1.
const FIRST_WIDE_FAMILY: u8 = 4;

/// What two virtual PMUs must agree on for one to take the other's registers.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub family: u8,
    pub pass_through: bool,
    /// Bit n stands for counter n.
    pub counters: u32,
    /// Bits of the family's own, for registers that not every part of the model has.
    pub features: u32,
    /// The model's id as text, which outlasts the order of any table.
    pub name: &'static str,
}

impl Shape {
    /// A family keeps the oldest version that holds it, so that older releases can load it too.
    fn layout(&self) -> Layout {
        match self.family {
            ..FIRST_WIDE_FAMILY => Layout::FIRST,
            _ => Layout::SECOND,
        }
    }

    #[inline(never)]
    fn header(&self, pending: bool) -> impl Iterator<Item = u8> + use<> {
        let layout = self.layout();
        let [version_low, version_high] = layout.version.to_le_bytes();
        let fields = [version_low, version_high, pending.into(), 0];
        let (counters, features) = (self.counters.to_le_bytes(), self.features.to_le_bytes());
        let shape = match layout.version {
            1 => [
                self.family,
                self.pass_through.into(),
                counters[0],
                features[0],
            ],
            _ => [self.family, self.pass_through.into(), 0, 0],
        };
        let mut header = [0; Layout::SECOND.header];
        let (start, name) = header.split_at_mut(12);
        let (name, wide) = name.split_at_mut(NAME);
        start.copy_from_slice([MAGIC, fields, shape].as_flattened());
        (name.iter_mut().zip(self.name.bytes())).for_each(|(place, byte)| *place = byte);
        wide.copy_from_slice([counters, features].as_flattened());
        header.into_iter().take(layout.header)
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
pub struct Snapshot(heapless::Vec<u8, { Layout::SECOND.len }, u16>);

impl Snapshot {
    pub(crate) fn new(shape: &Shape, words: &impl PerCounter, pending: bool) -> Self {
        let mut snapshot = Self(heapless::Vec::new());
        snapshot.append(&mut shape.header(pending));
        let registers = words.as_ref().iter().flat_map(|word| word.to_le_bytes());
        let room = (shape.layout().len - CHECKSUM).saturating_sub(snapshot.len());
        snapshot.append(&mut registers.chain(core::iter::repeat(0)).take(room));
        let checksum = Crc32::of(&snapshot);
        snapshot.append(&mut checksum.to_le_bytes().into_iter());
        snapshot
    }

    fn append(&mut self, bytes: &mut impl Iterator<Item = u8>) {
        // There is room for the longest version.
        bytes.for_each(|byte| _ = self.0.push(byte));
    }

    /// The registers in `bytes`, and whether an interrupt is yet to be taken. The caller must
    /// still check that a guest could have set them so.
    pub(crate) fn parse<W: PerCounter>(
        shape: &Shape,
        bytes: &[u8],
    ) -> Result<(W, bool), SnapshotError> {
        let length = |layout: Layout| SnapshotError::Length {
            expected: layout.len,
            found: bytes.len(),
        };
        let [m0, m1, m2, m3, version_low, version_high] =
            *bytes.first_chunk().ok_or(length(shape.layout()))?;
        if [m0, m1, m2, m3] != MAGIC {
            return Err(SnapshotError::NotASnapshot);
        }
        let layout = match u16::from_le_bytes([version_low, version_high]) {
            1 => Layout::FIRST,
            2 => Layout::SECOND,
            version => return Err(SnapshotError::UnknownVersion { version }),
        };
        let parts = bytes
            .split_last_chunk()
            .filter(|_| bytes.len() == layout.len);
        let (body, &checksum) = parts.ok_or(length(layout))?;
        if checksum != Crc32::of(body).to_le_bytes() {
            return Err(SnapshotError::Damaged);
        }
        let (header, registers) = body.split_at_checked(layout.header).ok_or(length(layout))?;
        let pending = [false, true]
            .into_iter()
            .find(|&pending| shape.header(pending).eq(header.iter().copied()))
            .ok_or(SnapshotError::WrongModel)?;
        let mut found = (registers.as_chunks().0.iter()).map(|&word| u64::from_le_bytes(word));
        let mut words = W::ZERO;
        (words.as_mut().iter_mut().zip(&mut found)).for_each(|(place, word)| *place = word);
        match found.all(|unused| unused == 0) {
            true => Ok((words, pending)),
            false => Err(SnapshotError::Damaged),
        }
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Snapshot {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Snapshot({=[u8]})", self.0.as_slice());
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

/// Why a snapshot was not made or not loaded. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SnapshotError {
    /// The guest has been entered, so part of its state is in the hardware.
    GuestRunning,
    /// The bytes do not begin as a snapshot does.
    NotASnapshot,
    /// A later release of the library made the snapshot.
    #[non_exhaustive]
    UnknownVersion {
        /// The version that it claims.
        version: u16,
    },
    /// The snapshot has been cut short, or has had bytes added.
    #[non_exhaustive]
    Length {
        /// The length that a snapshot of this version has.
        expected: usize,
        /// The length of the bytes that were given.
        found: usize,
    },
    /// The checksum is wrong, or a register holds what no guest could have put there.
    Damaged,
    /// The snapshot is of another model, or of one with other counters or features. This is also
    /// the error for loading an emulated PMU's snapshot into a passed-through one, or the reverse.
    WrongModel,
}

impl fmt::Display for SnapshotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GuestRunning => crate::error::Error::GuestRunning.fmt(f),
            Self::NotASnapshot => f.write_str("the bytes are not a snapshot of a PMU"),
            Self::UnknownVersion { version } => write!(
                f,
                "the snapshot is of version {version}, and this release reads versions 1 and 2"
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
