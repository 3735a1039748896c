//! The check value of the sample log and of guest snapshots.

/// The CRC-32 of zlib and Ethernet, four bits at a time to keep the table small.
#[derive(Clone, Copy)]
pub struct Crc32(u32);

impl Crc32 {
    pub const NEW: Self = Self(u32::MAX);
    const POLYNOMIAL: u32 = 0xedb8_8320;
    const TABLE: [u32; 16] = {
        let mut table = [0; 16];
        let mut nibble = 0;
        while nibble < table.len() {
            let (mut crc, mut bit) = (nibble as u32, 0);
            while bit < 4 {
                crc = (crc >> 1) ^ ((crc & 1) * Self::POLYNOMIAL);
                bit += 1;
            }
            table[nibble] = crc;
            nibble += 1;
        }
        table
    };

    #[inline]
    pub fn of(bytes: &[u8]) -> u32 {
        let mut crc = Self::NEW;
        bytes.iter().for_each(|&byte| crc.add(byte));
        crc.value()
    }

    #[inline]
    pub fn add(&mut self, byte: u8) {
        let step = |crc: u32| (crc >> 4) ^ Self::TABLE[crc as usize & 0xf];
        self.0 = step(step(self.0 ^ u32::from(byte)));
    }

    #[inline]
    pub fn value(self) -> u32 {
        !self.0
    }
}
