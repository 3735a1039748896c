//! The models.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::x86::intel::catalogs::Table;
use crate::family::x86::intel::model::*;

#[rustfmt::skip]
pub static PARTS: [Part; 45] = [
    Part { version: 2, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 0, min_period: 2, flags: 0 }, // intel-arch
    Part { version: 2, general: 2, fixed: 0x7, width: 40, ack: Ack::Early, lbr_depth: 4, min_period: 2, flags: HIDES_FIXED | EDGE_NEEDS_C | SHORT_LBR | NO_LBR_FILTER }, // core2
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 32, flags: ANY_THREAD | PRIMES | EDGE_NEEDS_C | EXTRA_MSRS }, // nehalem
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 32, flags: ANY_THREAD | PRIMES | EDGE_NEEDS_C | EXTRA_MSRS }, // nehalem-ex
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | PRIMES | EDGE_NEEDS_C | EXTRA_MSRS }, // westmere
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | PRIMES | EDGE_NEEDS_C | EXTRA_MSRS }, // westmere-ep
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | PRIMES | EDGE_NEEDS_C | EXTRA_MSRS }, // westmere-ex
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | LEAKS | EDGE_NEEDS_C | EXTRA_MSRS }, // sandybridge
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | LEAKS | EDGE_NEEDS_C | EXTRA_MSRS }, // sandybridge-ep
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | LEAKS | EDGE_NEEDS_C | EXTRA_MSRS }, // ivybridge
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | LEAKS | EDGE_NEEDS_C | EXTRA_MSRS }, // ivybridge-ep
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 16, min_period: 32, flags: ANY_THREAD | FULL_WIDTH | LEAKS | EDGE_NEEDS_C | PRECISE_128 | EXTRA_MSRS }, // haswell
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 16, min_period: 32, flags: ANY_THREAD | FULL_WIDTH | LEAKS | EDGE_NEEDS_C | PRECISE_128 | EXTRA_MSRS }, // haswell-ep
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | EDGE_NEEDS_C | PRECISE_128 | PRECISE_BY_64 | EXTRA_MSRS }, // broadwell
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | EDGE_NEEDS_C | PRECISE_128 | PRECISE_BY_64 | EXTRA_MSRS }, // broadwell-ep
    Part { version: 3, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 16, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | EDGE_NEEDS_C | PRECISE_128 | PRECISE_BY_64 | EXTRA_MSRS }, // broadwell-de
    Part { version: 4, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 32, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | TSX_COUNTER | EDGE_NEEDS_C | EXTRA_MSRS }, // skylake
    Part { version: 4, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 32, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | TSX_COUNTER | EDGE_NEEDS_C | EXTRA_MSRS }, // skylake-sp
    Part { version: 4, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 32, min_period: 2, flags: ANY_THREAD | FULL_WIDTH | TSX_COUNTER | EDGE_NEEDS_C | EXTRA_MSRS }, // cascadelake
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 32, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS }, // icelake
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 32, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS }, // tigerlake
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 32, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS }, // icelake-sp
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | HYBRID_CORE | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // alderlake-core
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // sapphirerapids
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // emeraldrapids
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | HYBRID_CORE | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // meteorlake-core
    Part { version: 5, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // graniterapids
    Part { version: 6, general: 10, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // lunarlake-core
    Part { version: 6, general: 10, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // arrowlake-core
    Part { version: 6, general: 10, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // pantherlake-core
    Part { version: 6, general: 8, fixed: 0xf, width: 48, ack: Ack::Late, lbr_depth: 0, min_period: 2, flags: PERF_METRICS | UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // novalake-core
    Part { version: 3, general: 2, fixed: 0x7, width: 40, ack: Ack::Early, lbr_depth: 8, min_period: 2, flags: FULL_WIDTH | SHORT_LBR | EXTRA_MSRS }, // silvermont
    Part { version: 4, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 32, min_period: 2, flags: FULL_WIDTH | EXTRA_MSRS }, // goldmont
    Part { version: 4, general: 4, fixed: 0x7, width: 48, ack: Ack::Early, lbr_depth: 32, min_period: 2, flags: FULL_WIDTH | EXTRA_MSRS }, // goldmont-plus
    Part { version: 5, general: 4, fixed: 0x7, width: 48, ack: Ack::Late, lbr_depth: 32, min_period: 2, flags: FULL_WIDTH | EXTRA_MSRS }, // tremont
    Part { version: 5, general: 6, fixed: 0x7, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // alderlake-atom
    Part { version: 5, general: 8, fixed: 0x7, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // meteorlake-atom
    Part { version: 5, general: 8, fixed: 0x7, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // arrowlake-lowpower
    Part { version: 5, general: 8, fixed: 0x7, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // sierraforest
    Part { version: 5, general: 8, fixed: 0x7, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // grandridge
    Part { version: 6, general: 8, fixed: 0x77, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // lunarlake-atom
    Part { version: 6, general: 8, fixed: 0x77, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // arrowlake-atom
    Part { version: 6, general: 8, fixed: 0x77, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // pantherlake-atom
    Part { version: 6, general: 8, fixed: 0x77, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // clearwaterforest
    Part { version: 6, general: 8, fixed: 0x77, width: 48, ack: Ack::Mid, lbr_depth: 0, min_period: 2, flags: UMASK2 | FULL_WIDTH | EDGE_NEEDS_C | EXTRA_MSRS | ARCH_LBR }, // novalake-atom
];

#[rustfmt::skip]
pub static LAYOUTS: [Layout; 45] = [
    Layout { table: Table::Generic, place: 0, constraints: 0..9, extras: 0..0, first_term: 0, first_typed_term: 0, terms: 7, has_stand_ins: false }, // intel-arch
    Layout { table: Table::Core2, place: 0, constraints: 9..24, extras: 0..0, first_term: 0, first_typed_term: 7, terms: 14, has_stand_ins: false }, // core2
    Layout { table: Table::Nehalem, place: 0, constraints: 24..40, extras: 0..2, first_term: 0, first_typed_term: 21, terms: 16, has_stand_ins: true }, // nehalem
    Layout { table: Table::Nehalem, place: 1, constraints: 24..40, extras: 0..2, first_term: 0, first_typed_term: 21, terms: 16, has_stand_ins: true }, // nehalem-ex
    Layout { table: Table::Westmere, place: 0, constraints: 40..52, extras: 2..5, first_term: 0, first_typed_term: 21, terms: 16, has_stand_ins: false }, // westmere
    Layout { table: Table::Westmere, place: 1, constraints: 40..52, extras: 2..5, first_term: 0, first_typed_term: 21, terms: 16, has_stand_ins: false }, // westmere-ep
    Layout { table: Table::Westmere, place: 2, constraints: 40..52, extras: 2..5, first_term: 0, first_typed_term: 21, terms: 16, has_stand_ins: false }, // westmere-ex
    Layout { table: Table::Sandybridge, place: 0, constraints: 52..77, extras: 5..8, first_term: 0, first_typed_term: 53, terms: 18, has_stand_ins: false }, // sandybridge
    Layout { table: Table::Sandybridge, place: 1, constraints: 52..77, extras: 8..11, first_term: 0, first_typed_term: 53, terms: 18, has_stand_ins: false }, // sandybridge-ep
    Layout { table: Table::Ivybridge, place: 0, constraints: 77..103, extras: 5..8, first_term: 0, first_typed_term: 71, terms: 18, has_stand_ins: false }, // ivybridge
    Layout { table: Table::Ivybridge, place: 1, constraints: 77..103, extras: 8..11, first_term: 0, first_typed_term: 71, terms: 18, has_stand_ins: false }, // ivybridge-ep
    Layout { table: Table::Haswell, place: 0, constraints: 103..132, extras: 8..11, first_term: 0, first_typed_term: 89, terms: 15, has_stand_ins: false }, // haswell
    Layout { table: Table::Haswell, place: 1, constraints: 103..132, extras: 8..11, first_term: 0, first_typed_term: 89, terms: 15, has_stand_ins: false }, // haswell-ep
    Layout { table: Table::Broadwell, place: 0, constraints: 132..162, extras: 8..11, first_term: 0, first_typed_term: 104, terms: 19, has_stand_ins: false }, // broadwell
    Layout { table: Table::Broadwell, place: 1, constraints: 132..162, extras: 8..11, first_term: 0, first_typed_term: 104, terms: 19, has_stand_ins: false }, // broadwell-ep
    Layout { table: Table::Broadwell, place: 2, constraints: 132..162, extras: 8..11, first_term: 0, first_typed_term: 104, terms: 19, has_stand_ins: false }, // broadwell-de
    Layout { table: Table::Skylake, place: 0, constraints: 162..178, extras: 11..15, first_term: 0, first_typed_term: 123, terms: 19, has_stand_ins: false }, // skylake
    Layout { table: Table::Skylake, place: 1, constraints: 162..178, extras: 11..15, first_term: 19, first_typed_term: 142, terms: 15, has_stand_ins: false }, // skylake-sp
    Layout { table: Table::Skylake, place: 2, constraints: 162..178, extras: 11..15, first_term: 19, first_typed_term: 142, terms: 15, has_stand_ins: false }, // cascadelake
    Layout { table: Table::Icelake, place: 0, constraints: 178..198, extras: 15..19, first_term: 0, first_typed_term: 157, terms: 20, has_stand_ins: false }, // icelake
    Layout { table: Table::Icelake, place: 1, constraints: 178..198, extras: 15..19, first_term: 0, first_typed_term: 157, terms: 20, has_stand_ins: false }, // tigerlake
    Layout { table: Table::Icelake, place: 2, constraints: 178..198, extras: 15..19, first_term: 0, first_typed_term: 157, terms: 20, has_stand_ins: false }, // icelake-sp
    Layout { table: Table::Goldencove, place: 0, constraints: 198..219, extras: 19..25, first_term: 0, first_typed_term: 177, terms: 19, has_stand_ins: false }, // alderlake-core
    Layout { table: Table::Goldencove, place: 1, constraints: 198..219, extras: 19..25, first_term: 19, first_typed_term: 196, terms: 20, has_stand_ins: false }, // sapphirerapids
    Layout { table: Table::Goldencove, place: 2, constraints: 198..219, extras: 19..25, first_term: 19, first_typed_term: 196, terms: 20, has_stand_ins: false }, // emeraldrapids
    Layout { table: Table::Redwoodcove, place: 0, constraints: 219..240, extras: 25..32, first_term: 0, first_typed_term: 177, terms: 19, has_stand_ins: false }, // meteorlake-core
    Layout { table: Table::Redwoodcove, place: 1, constraints: 219..240, extras: 25..32, first_term: 19, first_typed_term: 196, terms: 20, has_stand_ins: false }, // graniterapids
    Layout { table: Table::Lioncove, place: 0, constraints: 240..263, extras: 32..39, first_term: 0, first_typed_term: 216, terms: 18, has_stand_ins: false }, // lunarlake-core
    Layout { table: Table::Lioncove, place: 1, constraints: 240..263, extras: 32..39, first_term: 0, first_typed_term: 216, terms: 18, has_stand_ins: false }, // arrowlake-core
    Layout { table: Table::Lioncove, place: 2, constraints: 240..263, extras: 32..39, first_term: 0, first_typed_term: 216, terms: 18, has_stand_ins: false }, // pantherlake-core
    Layout { table: Table::Coyotecove, place: 0, constraints: 263..292, extras: 39..52, first_term: 0, first_typed_term: 234, terms: 19, has_stand_ins: false }, // novalake-core
    Layout { table: Table::Silvermont, place: 0, constraints: 292..297, extras: 52..54, first_term: 0, first_typed_term: 253, terms: 12, has_stand_ins: false }, // silvermont
    Layout { table: Table::Goldmont, place: 0, constraints: 297..302, extras: 54..56, first_term: 0, first_typed_term: 265, terms: 11, has_stand_ins: false }, // goldmont
    Layout { table: Table::Goldmont, place: 1, constraints: 297..302, extras: 54..56, first_term: 0, first_typed_term: 265, terms: 11, has_stand_ins: false }, // goldmont-plus
    Layout { table: Table::Tremont, place: 0, constraints: 302..307, extras: 56..58, first_term: 0, first_typed_term: 276, terms: 12, has_stand_ins: false }, // tremont
    Layout { table: Table::Gracemont, place: 0, constraints: 307..313, extras: 58..61, first_term: 0, first_typed_term: 288, terms: 12, has_stand_ins: false }, // alderlake-atom
    Layout { table: Table::Crestmont, place: 0, constraints: 313..319, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // meteorlake-atom
    Layout { table: Table::Crestmont, place: 1, constraints: 313..319, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // arrowlake-lowpower
    Layout { table: Table::Crestmont, place: 2, constraints: 313..319, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // sierraforest
    Layout { table: Table::Crestmont, place: 3, constraints: 313..319, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // grandridge
    Layout { table: Table::Skymont, place: 0, constraints: 319..331, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // lunarlake-atom
    Layout { table: Table::Skymont, place: 1, constraints: 319..331, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // arrowlake-atom
    Layout { table: Table::Darkmont, place: 0, constraints: 331..343, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // pantherlake-atom
    Layout { table: Table::Darkmont, place: 1, constraints: 331..343, extras: 61..66, first_term: 0, first_typed_term: 300, terms: 13, has_stand_ins: false }, // clearwaterforest
    Layout { table: Table::Arcticwolf, place: 0, constraints: 343..359, extras: 66..73, first_term: 0, first_typed_term: 313, terms: 11, has_stand_ins: false }, // novalake-atom
];

#[rustfmt::skip]
pub static SIGNATURES: [Signatures; 99] = [
    Signatures([0x06, 0x06], [0x0f, 0x0f], 0xf, None, None, Some(1)), // core2
    Signatures([0x06, 0x06], [0x15, 0x15], 0xf, None, None, None), // unsupported
    Signatures([0x06, 0x06], [0x16, 0x16], 0xf, None, None, Some(1)), // core2
    Signatures([0x06, 0x06], [0x17, 0x17], 0xf, None, None, Some(1)), // core2
    Signatures([0x06, 0x06], [0x1a, 0x1a], 0xf, None, None, Some(2)), // nehalem
    Signatures([0x06, 0x06], [0x1d, 0x1d], 0xf, None, None, Some(1)), // core2
    Signatures([0x06, 0x06], [0x1e, 0x1e], 0xf, None, None, Some(2)), // nehalem
    Signatures([0x06, 0x06], [0x1f, 0x1f], 0xf, None, None, Some(2)), // nehalem
    Signatures([0x06, 0x06], [0x25, 0x25], 0xf, None, None, Some(4)), // westmere
    Signatures([0x06, 0x06], [0x2a, 0x2a], 0xf, None, None, Some(7)), // sandybridge
    Signatures([0x06, 0x06], [0x2c, 0x2c], 0xf, None, None, Some(5)), // westmere-ep
    Signatures([0x06, 0x06], [0x2d, 0x2d], 0xf, None, None, Some(8)), // sandybridge-ep
    Signatures([0x06, 0x06], [0x2e, 0x2e], 0xf, None, None, Some(3)), // nehalem-ex
    Signatures([0x06, 0x06], [0x2f, 0x2f], 0xf, None, None, Some(6)), // westmere-ex
    Signatures([0x06, 0x06], [0x37, 0x37], 0xf, None, None, Some(31)), // silvermont
    Signatures([0x06, 0x06], [0x3a, 0x3a], 0xf, None, None, Some(9)), // ivybridge
    Signatures([0x06, 0x06], [0x3c, 0x3c], 0xf, None, None, Some(11)), // haswell
    Signatures([0x06, 0x06], [0x3d, 0x3d], 0xf, None, None, Some(13)), // broadwell
    Signatures([0x06, 0x06], [0x3e, 0x3e], 0xf, None, None, Some(10)), // ivybridge-ep
    Signatures([0x06, 0x06], [0x3f, 0x3f], 0xf, None, None, Some(12)), // haswell-ep
    Signatures([0x06, 0x06], [0x45, 0x45], 0xf, None, None, Some(11)), // haswell
    Signatures([0x06, 0x06], [0x46, 0x46], 0xf, None, None, Some(11)), // haswell
    Signatures([0x06, 0x06], [0x47, 0x47], 0xf, None, None, Some(13)), // broadwell
    Signatures([0x06, 0x06], [0x4a, 0x4a], 0xf, None, None, Some(31)), // silvermont
    Signatures([0x06, 0x06], [0x4c, 0x4c], 0xf, None, None, Some(31)), // silvermont
    Signatures([0x06, 0x06], [0x4d, 0x4d], 0xf, None, None, Some(31)), // silvermont
    Signatures([0x06, 0x06], [0x4e, 0x4e], 0xf, None, None, Some(16)), // skylake
    Signatures([0x06, 0x06], [0x4f, 0x4f], 0xf, None, None, Some(14)), // broadwell-ep
    Signatures([0x06, 0x06], [0x55, 0x55], 0x4, None, None, Some(17)), // skylake-sp
    Signatures([0x06, 0x06], [0x55, 0x55], 0xf, None, None, Some(18)), // cascadelake
    Signatures([0x06, 0x06], [0x56, 0x56], 0xf, None, None, Some(15)), // broadwell-de
    Signatures([0x06, 0x06], [0x5a, 0x5a], 0xf, None, None, Some(31)), // silvermont
    Signatures([0x06, 0x06], [0x5c, 0x5c], 0xf, None, None, Some(32)), // goldmont
    Signatures([0x06, 0x06], [0x5e, 0x5e], 0xf, None, None, Some(16)), // skylake
    Signatures([0x06, 0x06], [0x5f, 0x5f], 0xf, None, None, Some(32)), // goldmont
    Signatures([0x06, 0x06], [0x6a, 0x6a], 0xf, None, None, Some(21)), // icelake-sp
    Signatures([0x06, 0x06], [0x6c, 0x6c], 0xf, None, None, Some(21)), // icelake-sp
    Signatures([0x06, 0x06], [0x7a, 0x7a], 0xf, None, None, Some(33)), // goldmont-plus
    Signatures([0x06, 0x06], [0x7d, 0x7d], 0xf, None, None, Some(19)), // icelake
    Signatures([0x06, 0x06], [0x7e, 0x7e], 0xf, None, None, Some(19)), // icelake
    Signatures([0x06, 0x06], [0x86, 0x86], 0xf, None, None, Some(34)), // tremont
    Signatures([0x06, 0x06], [0x8c, 0x8c], 0xf, None, None, Some(20)), // tigerlake
    Signatures([0x06, 0x06], [0x8d, 0x8d], 0xf, None, None, Some(20)), // tigerlake
    Signatures([0x06, 0x06], [0x8e, 0x8e], 0xf, None, None, Some(16)), // skylake
    Signatures([0x06, 0x06], [0x8f, 0x8f], 0xf, None, None, Some(23)), // sapphirerapids
    Signatures([0x06, 0x06], [0x96, 0x96], 0xf, None, None, Some(34)), // tremont
    Signatures([0x06, 0x06], [0x97, 0x97], 0xf, Some(0), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0x97, 0x97], 0xf, Some(32), None, Some(35)), // alderlake-atom
    Signatures([0x06, 0x06], [0x97, 0x97], 0xf, Some(64), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0x9a, 0x9a], 0xf, Some(0), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0x9a, 0x9a], 0xf, Some(32), None, Some(35)), // alderlake-atom
    Signatures([0x06, 0x06], [0x9a, 0x9a], 0xf, Some(64), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0x9c, 0x9c], 0xf, None, None, Some(34)), // tremont
    Signatures([0x06, 0x06], [0x9d, 0x9d], 0xf, None, None, Some(19)), // icelake
    Signatures([0x06, 0x06], [0x9e, 0x9e], 0xf, None, None, Some(16)), // skylake
    Signatures([0x06, 0x06], [0xa5, 0xa5], 0xf, None, None, Some(16)), // skylake
    Signatures([0x06, 0x06], [0xa6, 0xa6], 0xf, None, None, Some(16)), // skylake
    Signatures([0x06, 0x06], [0xa7, 0xa7], 0xf, None, None, Some(19)), // icelake
    Signatures([0x06, 0x06], [0xaa, 0xaa], 0xf, Some(32), None, Some(36)), // meteorlake-atom
    Signatures([0x06, 0x06], [0xaa, 0xaa], 0xf, Some(64), None, Some(25)), // meteorlake-core
    Signatures([0x06, 0x06], [0xac, 0xac], 0xf, Some(32), None, Some(36)), // meteorlake-atom
    Signatures([0x06, 0x06], [0xac, 0xac], 0xf, Some(64), None, Some(25)), // meteorlake-core
    Signatures([0x06, 0x06], [0xad, 0xad], 0xf, None, None, Some(26)), // graniterapids
    Signatures([0x06, 0x06], [0xae, 0xae], 0xf, None, None, Some(26)), // graniterapids
    Signatures([0x06, 0x06], [0xaf, 0xaf], 0xf, None, None, Some(38)), // sierraforest
    Signatures([0x06, 0x06], [0xb5, 0xb5], 0xf, Some(32), None, Some(36)), // meteorlake-atom
    Signatures([0x06, 0x06], [0xb5, 0xb5], 0xf, Some(64), None, Some(25)), // meteorlake-core
    Signatures([0x06, 0x06], [0xb6, 0xb6], 0xf, None, None, Some(39)), // grandridge
    Signatures([0x06, 0x06], [0xb7, 0xb7], 0xf, Some(0), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0xb7, 0xb7], 0xf, Some(32), None, Some(35)), // alderlake-atom
    Signatures([0x06, 0x06], [0xb7, 0xb7], 0xf, Some(64), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0xba, 0xba], 0xf, Some(0), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0xba, 0xba], 0xf, Some(32), None, Some(35)), // alderlake-atom
    Signatures([0x06, 0x06], [0xba, 0xba], 0xf, Some(64), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0xbd, 0xbd], 0xf, Some(32), None, Some(40)), // lunarlake-atom
    Signatures([0x06, 0x06], [0xbd, 0xbd], 0xf, Some(64), None, Some(27)), // lunarlake-core
    Signatures([0x06, 0x06], [0xbe, 0xbe], 0xf, None, None, Some(35)), // alderlake-atom
    Signatures([0x06, 0x06], [0xbf, 0xbf], 0xf, Some(0), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0xbf, 0xbf], 0xf, Some(32), None, Some(35)), // alderlake-atom
    Signatures([0x06, 0x06], [0xbf, 0xbf], 0xf, Some(64), None, Some(22)), // alderlake-core
    Signatures([0x06, 0x06], [0xc5, 0xc5], 0xf, Some(32), Some(2), Some(37)), // arrowlake-lowpower
    Signatures([0x06, 0x06], [0xc5, 0xc5], 0xf, Some(32), Some(3), Some(41)), // arrowlake-atom
    Signatures([0x06, 0x06], [0xc5, 0xc5], 0xf, Some(64), None, Some(28)), // arrowlake-core
    Signatures([0x06, 0x06], [0xc6, 0xc6], 0xf, Some(32), None, Some(41)), // arrowlake-atom
    Signatures([0x06, 0x06], [0xc6, 0xc6], 0xf, Some(64), None, Some(28)), // arrowlake-core
    Signatures([0x06, 0x06], [0xcc, 0xcc], 0xf, Some(32), None, Some(42)), // pantherlake-atom
    Signatures([0x06, 0x06], [0xcc, 0xcc], 0xf, Some(64), None, Some(29)), // pantherlake-core
    Signatures([0x06, 0x06], [0xcf, 0xcf], 0xf, None, None, Some(24)), // emeraldrapids
    Signatures([0x06, 0x06], [0xd5, 0xd5], 0xf, Some(32), None, Some(42)), // pantherlake-atom
    Signatures([0x06, 0x06], [0xd5, 0xd5], 0xf, Some(64), None, Some(29)), // pantherlake-core
    Signatures([0x06, 0x06], [0xdd, 0xdd], 0xf, None, None, Some(43)), // clearwaterforest
    Signatures([0x06, 0x06], [0xe5, 0xe5], 0xf, Some(32), None, Some(42)), // pantherlake-atom
    Signatures([0x06, 0x06], [0xe5, 0xe5], 0xf, Some(64), None, Some(29)), // pantherlake-core
    Signatures([0x12, 0x12], [0x01, 0x01], 0xf, Some(32), None, Some(44)), // novalake-atom
    Signatures([0x12, 0x12], [0x01, 0x01], 0xf, Some(64), None, Some(30)), // novalake-core
    Signatures([0x12, 0x12], [0x03, 0x03], 0xf, Some(32), None, Some(44)), // novalake-atom
    Signatures([0x12, 0x12], [0x03, 0x03], 0xf, Some(64), None, Some(30)), // novalake-core
    Signatures([0x06, 0x06], [0x0e, 0xff], 0xf, None, None, Some(0)), // intel-arch
    Signatures([0x10, 0x10e], [0x00, 0xff], 0xf, None, None, Some(0)), // intel-arch
];

#[rustfmt::skip]
#[inline]
pub const fn ids() -> &'static str { const { crate::plan::text::of(&IDS) } }

#[rustfmt::skip]
static IDS: [u8; 563] = *b"\
intel-arch
core2
nehalem
nehalem-ex
westmere
westmere-ep
westmere-ex
sandybridge
sandybridge-ep
ivybridge
ivybridge-ep
haswell
haswell-ep
broadwell
broadwell-ep
broadwell-de
skylake
skylake-sp
cascadelake
icelake
tigerlake
icelake-sp
alderlake-core
sapphirerapids
emeraldrapids
meteorlake-core
graniterapids
lunarlake-core
arrowlake-core
pantherlake-core
novalake-core
silvermont
goldmont
goldmont-plus
tremont
alderlake-atom
meteorlake-atom
arrowlake-lowpower
sierraforest
grandridge
lunarlake-atom
arrowlake-atom
pantherlake-atom
clearwaterforest
novalake-atom
";

#[rustfmt::skip]
#[inline]
pub const fn titles() -> &'static str { const { crate::plan::text::of(&TITLES) } }

#[rustfmt::skip]
static TITLES: [u8; 967] = *b"\
Intel architectural events
Intel Core 2
Intel Nehalem
Intel Nehalem-EX
Intel Westmere
Intel Westmere-EP
Intel Westmere-EX
Intel Sandy Bridge
Intel Sandy Bridge-EP
Intel Ivy Bridge
Intel Ivy Bridge-EP
Intel Haswell
Intel Haswell-EP
Intel Broadwell
Intel Broadwell-EP
Intel Broadwell-DE
Intel Skylake to Comet Lake
Intel Skylake-SP
Intel Cascade Lake
Intel Ice Lake and Rocket Lake
Intel Tiger Lake
Intel Ice Lake-SP
Intel Alder and Raptor Lake P-core
Intel Sapphire Rapids
Intel Emerald Rapids
Intel Meteor Lake P-core
Intel Granite Rapids
Intel Lunar Lake P-core
Intel Arrow Lake P-core
Intel Panther Lake P-core
Intel Nova Lake P-core
Intel Silvermont and Airmont
Intel Goldmont
Intel Goldmont Plus
Intel Tremont
Intel Alder and Raptor Lake E-core
Intel Meteor Lake E-core
Intel Arrow Lake low-power E-core
Intel Sierra Forest
Intel Grand Ridge
Intel Lunar Lake E-core
Intel Arrow Lake E-core
Intel Panther Lake E-core
Intel Clearwater Forest
Intel Nova Lake E-core
";

#[rustfmt::skip]
#[inline]
pub const fn prefixes() -> &'static str { const { crate::plan::text::of(&PREFIXES) } }

#[rustfmt::skip]
static PREFIXES: [u8; 173] = *b"\
ix86arch
core
nhm
nhm_ex
wsm
wsm_dp
wsm_dp
snb
snb_ep
ivb
ivb_ep
hsw
hsw_ep
bdw
bdw_ep
bdw_ep
skl
skx
clx
icl
icl
icx
adl_glc
spr
emr

gnr




slm
glm

tmt
adl_grt









";
