//! The one list of families, which drives the command line, `plan!`, the advice and the tests.
//!
//! Other crates read it through three hidden macros, whose interface can change in any version:
//!
//! - `map_families!(F => expression)` gives an array, with the expression's value for each `F`.
//! - `with_families!(callback! { arguments })` expands to
//!   `callback! { [power::Power, amd::Amd, …] arguments }`, with paths from this crate's root.
//! - `with_live_families!` does the same, and includes the families that are `live_tests_only`.

/// Sorts the lines of the list, and then defines the three macros.
///
/// A `cfg` in an exported macro would test the features of the crate that calls it, so each is
/// settled here first. `$d` is a dollar sign, which a macro has no other way to write.
macro_rules! families {
    ($d:tt $shown:tt $live:tt #[cfg($on:meta)] $($word:ident)+ :: $family:ident; $($rest:tt)*) => {
        #[cfg($on)]
        families!($d $shown $live $($word)+ :: $family; $($rest)*);
        #[cfg(not($on))]
        families!($d $shown $live $($rest)*);
    };
    ($d:tt $shown:tt [$($live:tt)*] live_tests_only $module:ident :: $family:ident; $($rest:tt)*) => {
        families!($d $shown [$($live)* $module::$family] $($rest)*);
    };
    ($d:tt [$($shown:tt)*] [$($live:tt)*] $module:ident :: $family:ident; $($rest:tt)*) => {
        families!($d [$($shown)* $module::$family] [$($live)* $module::$family] $($rest)*);
    };
    ($d:tt [$($module:ident :: $family:ident)*] [$($live_module:ident :: $live:ident)*]) => {
        #[doc(hidden)]
        #[macro_export]
        macro_rules! map_families {
            ($d alias:ident => $d value:expr) => {
                [$({
                    type $d alias = $crate::$module::$family;
                    $d value
                }),*]
            };
        }

        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_families {
            ($d($d callback:ident)::+ ! { $d($d arguments:tt)* }) => {
                $d($d callback)::+! { [$($module::$family),*] $d($d arguments)* }
            };
        }

        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_live_families {
            ($d($d callback:ident)::+ ! { $d($d arguments:tt)* }) => {
                $d($d callback)::+! { [$($live_module::$live),*] $d($d arguments)* }
            };
        }
    };
    ($d:tt; $($lines:tt)*) => {
        families!($d [] [] $($lines)*);
    };
}

// A line is the public path of a family's marker type, and users see the families in this order.
// It may begin with one `#[cfg(…)]`, and then with `live_tests_only`, which hides the family from
// all else whatever features are on. The live tests take its chips from the macro in `barepmu-sim`
// that has the name of its module.
families! { $;
    power::Power;
    amd::Amd;
    #[cfg(any(feature = "intel", target_arch = "x86", target_arch = "x86_64"))]
    intel::Intel;
    mips::Mips;
    #[cfg(any(feature = "riscv", target_arch = "riscv32", target_arch = "riscv64"))]
    riscv::Riscv;
    #[cfg(any(feature = "arm", target_arch = "aarch64"))]
    arm::Arm;
    #[cfg(feature = "_wide")] live_tests_only wide::Wide;
}
