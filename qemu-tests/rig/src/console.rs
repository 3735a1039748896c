//! Text for the host.

use core::fmt;

use crate::{machine, privileged};

/// The machine's console, which works in any mode and in handlers.
pub struct Console;

impl Console {
    /// Writes bytes that need not be text.
    pub fn write_bytes(bytes: &[u8]) {
        privileged(|| machine::write(bytes));
    }

    #[doc(hidden)]
    pub fn print(text: fmt::Arguments) {
        fmt::write(&mut Self, text).expect("a value failed to format itself");
    }
}

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        Self::write_bytes(text.as_bytes());
        Ok(())
    }
}

/// Prints a line on the console.
#[macro_export]
macro_rules! println {
    ($($format:tt)+) => {
        $crate::Console::print(format_args!("{}\n", format_args!($($format)+)))
    };
}
