//! The event tables. `cargo xtask tables` writes every file here but this one.

pub mod ax45;
pub mod bullet_07;
pub mod bullet_0d;
pub mod c906;
pub mod c9xx;
pub mod cv32e40p;
pub mod cva6;
pub mod dubhe;
pub mod glossary;
pub mod lexicon;
pub mod p550;
pub mod p650;
pub mod qemu_virt;
pub mod riscv;
pub mod sbi;
pub mod u74;
pub mod x60;
