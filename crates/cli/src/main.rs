//! The `barepmu` command.

fn main() {}
