//! Every archive has every call, and those of another architecture give `BAREPMU_UNSUPPORTED_CPU`.

/// The result of `$body` on one architecture. The others have no use for its `$argument`s.
macro_rules! only_on {
    (x86, $($rest:tt)+) => {
        only_on!(cfg(any(target_arch = "x86", target_arch = "x86_64")), $($rest)+)
    };
    (riscv, $($rest:tt)+) => {
        only_on!(cfg(any(target_arch = "riscv32", target_arch = "riscv64")), $($rest)+)
    };
    (arm, $($rest:tt)+) => {
        only_on!(cfg(target_arch = "aarch64"), $($rest)+)
    };
    (power, $($rest:tt)+) => {
        only_on!(cfg(target_arch = "powerpc64"), $($rest)+)
    };
    (cfg($machines:meta), ($($argument:ident),+) => $body:expr) => {{
        #[cfg($machines)]
        let result = $body;
        #[cfg(not($machines))]
        let result = {
            let _ = ($(&$argument,)+);
            Err(crate::status::BAREPMU_UNSUPPORTED_CPU)
        };
        result
    }};
}
pub(crate) use only_on;
