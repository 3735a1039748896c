//! Compiles the examples of the manual's neutral pages, as doctests.

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("../docs/counting.md")]
mod counting {}

#[doc = include_str!("../docs/migrating.md")]
mod migrating {}

#[doc = include_str!("../docs/requests.md")]
mod requests {}
