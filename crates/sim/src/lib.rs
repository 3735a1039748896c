//! Register-level models of performance counters.

#![no_std]
