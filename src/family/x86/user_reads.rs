//! Letting user mode run `rdpmc`, which both vendors allow by CR4.PCE.

use crate::hal::{CounterSet, Fault, Port, Register, Registers};
use crate::sync::Flag;

const CR4: Register = Register::Control(4);
const PCE: u64 = 1 << 8;

/// Remembers whether the driver has set the bit. If the kernel had set it, it stays set.
pub struct UserReads(Flag);

impl UserReads {
    pub const fn new() -> Self {
        Self(Flag::new())
    }

    /// Lets user mode run `rdpmc`. That opens every counter, so the `idle` ones are wiped first.
    /// `count_of` gives a counter's count register.
    #[cold]
    pub fn open<R: Registers>(
        &self,
        port: &Port<R>,
        idle: CounterSet,
        count_of: impl Fn(usize) -> Register,
    ) -> Result<(), Fault> {
        for counter in idle.iter() {
            port.write(count_of(counter), 0)?;
        }
        let control = port.read(CR4)?;
        if control & PCE == 0 {
            port.write(CR4, control | PCE)?;
            self.0.set(true);
        }
        Ok(())
    }

    /// Undoes [`open`](Self::open). After a fault, the next call tries again.
    #[inline(always)]
    pub fn close<R: Registers>(&self, port: &Port<R>) -> Result<(), Fault> {
        if self.0.get() {
            port.write(CR4, port.read(CR4)? & !PCE)?;
            self.0.set(false);
        }
        Ok(())
    }
}
