//! Printing into the kernel's memory.

use core::ffi::{c_char, c_int};
use core::fmt::{self, Write};

use crate::arguments::checked;
use crate::status::BAREPMU_NAME_TOO_LONG;

/// Text in the kernel's memory, which always ends with a zero.
pub(crate) struct Buffer {
    /// Where the zero is.
    end: *mut u8,
    /// The bytes after it.
    room: usize,
}

impl Buffer {
    /// # Safety
    ///
    /// The contract, for `bytes` bytes and for as long as the result is used.
    pub(crate) unsafe fn new(start: *mut c_char, bytes: usize) -> Result<Self, c_int> {
        let end = checked(start)?.as_ptr().cast::<u8>();
        let room = bytes.checked_sub(1).ok_or(BAREPMU_NAME_TOO_LONG)?;
        // SAFETY: there is at least one byte.
        unsafe { end.write(0) };
        Ok(Self { end, room })
    }
}

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let length = text.len().min(self.room);
        // SAFETY: `new` was promised the byte at `end`, and `room` more.
        unsafe {
            self.end.copy_from_nonoverlapping(text.as_ptr(), length);
            self.end = self.end.add(length);
            self.end.write(0);
        }
        self.room -= length;
        (length == text.len()).then_some(()).ok_or(fmt::Error)
    }
}
