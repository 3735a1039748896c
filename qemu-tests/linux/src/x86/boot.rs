//! Linux's 64-bit boot protocol, for a bzImage that QEMU has put in memory.

use core::ops::Range;
use core::slice;

use crate::number;

// Offsets in the boot parameters. The header has the same place in the image.
const MAP_LENGTH: usize = 0x1e8;
const HEADER: Range<usize> = 0x1f1..0x290;
const SETUP_SECTORS: usize = 0x1f1;
const LOADER_TYPE: usize = 0x210;
const INITRD_ADDRESS: usize = 0x218;
const INITRD_LENGTH: usize = 0x21c;
const COMMAND_LINE: usize = 0x228;
const MAP: usize = 0x2d0;

const UNKNOWN_LOADER: u8 = 0xff;
const USABLE: u32 = 1;
const SECTOR: usize = 512;
/// The 64-bit entry's distance from the end of the real-mode code.
const ENTRY: usize = 0x200;

/// In low memory, which the firmware no longer needs.
const PARAMETERS: usize = 0x1_0000;
/// Linux's memory. The host lies between the two parts, and the firmware's tables above them.
const MEMORY: [Range<u64>; 2] = [0..0x9_f000, 0x100_0000..0x1000_0000];

/// Fills in the boot parameters, and gives Linux's entry and their address.
pub fn load() -> (u64, u64) {
    let linux = number("linux");
    // SAFETY: memory maps onto itself, and nothing else uses these two places.
    let (image, parameters) = unsafe {
        (
            slice::from_raw_parts(linux as *const u8, HEADER.end),
            slice::from_raw_parts_mut(PARAMETERS as *mut u8, 4096),
        )
    };
    parameters.fill(0);
    let mut put = |offset: usize, bytes: &[u8]| {
        parameters[offset..][..bytes.len()].copy_from_slice(bytes);
    };
    put(HEADER.start, &image[HEADER]);
    put(LOADER_TYPE, &[UNKNOWN_LOADER]);
    for (offset, key) in [
        (INITRD_ADDRESS, "initrd"),
        (INITRD_LENGTH, "initrd_length"),
        (COMMAND_LINE, "command_line"),
    ] {
        put(offset, &(number(key) as u32).to_le_bytes());
    }
    put(MAP_LENGTH, &[MEMORY.len() as u8]);
    for (range, offset) in MEMORY.iter().zip((MAP..).step_by(20)) {
        put(offset, &range.start.to_le_bytes());
        put(offset + 8, &(range.end - range.start).to_le_bytes());
        put(offset + 16, &USABLE.to_le_bytes());
    }
    let real_mode = SECTOR * (usize::from(image[SETUP_SECTORS]) + 1);
    ((linux + real_mode + ENTRY) as u64, PARAMETERS as u64)
}
