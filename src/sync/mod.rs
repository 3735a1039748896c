//! State that is shared with interrupt handlers and with other CPUs.
//!
//! Every atomic update of the library is here, each with a form for targets that have none.

mod accumulator;
mod latch;
mod lock;
mod token;
mod try_cell;
mod update;
mod word;

pub use accumulator::Accumulator;
pub use latch::Latch;
pub use lock::SpinLock;
pub use token::Token;
pub use try_cell::{Borrowed, TryCell};
pub use update::Update;
#[cfg(any(feature = "riscv", target_arch = "riscv32", target_arch = "riscv64"))]
pub use word::Word;
pub use word::{AtomicU32, Flag, Word32, Word64, in_order};
