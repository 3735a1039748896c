//! A constant for each model.
//!
//! Written by `cargo xtask tables` from `data/`. Do not edit.

use crate::family::x86::intel::{Intel, model::by_row};
use crate::plan::Model;

#[rustfmt::skip]
/// Intel architectural events: `intel-arch`.
pub const INTEL_ARCH: Model<Intel> = by_row(0);

#[rustfmt::skip]
/// Intel Core 2: `core2`.
pub const CORE2: Model<Intel> = by_row(1);

#[rustfmt::skip]
/// Intel Nehalem: `nehalem`.
pub const NEHALEM: Model<Intel> = by_row(2);

#[rustfmt::skip]
/// Intel Nehalem-EX: `nehalem-ex`.
pub const NEHALEM_EX: Model<Intel> = by_row(3);

#[rustfmt::skip]
/// Intel Westmere: `westmere`.
pub const WESTMERE: Model<Intel> = by_row(4);

#[rustfmt::skip]
/// Intel Westmere-EP: `westmere-ep`.
pub const WESTMERE_EP: Model<Intel> = by_row(5);

#[rustfmt::skip]
/// Intel Westmere-EX: `westmere-ex`.
pub const WESTMERE_EX: Model<Intel> = by_row(6);

#[rustfmt::skip]
/// Intel Sandy Bridge: `sandybridge`.
pub const SANDYBRIDGE: Model<Intel> = by_row(7);

#[rustfmt::skip]
/// Intel Sandy Bridge-EP: `sandybridge-ep`.
pub const SANDYBRIDGE_EP: Model<Intel> = by_row(8);

#[rustfmt::skip]
/// Intel Ivy Bridge: `ivybridge`.
pub const IVYBRIDGE: Model<Intel> = by_row(9);

#[rustfmt::skip]
/// Intel Ivy Bridge-EP: `ivybridge-ep`.
pub const IVYBRIDGE_EP: Model<Intel> = by_row(10);

#[rustfmt::skip]
/// Intel Haswell: `haswell`.
pub const HASWELL: Model<Intel> = by_row(11);

#[rustfmt::skip]
/// Intel Haswell-EP: `haswell-ep`.
pub const HASWELL_EP: Model<Intel> = by_row(12);

#[rustfmt::skip]
/// Intel Broadwell: `broadwell`.
pub const BROADWELL: Model<Intel> = by_row(13);

#[rustfmt::skip]
/// Intel Broadwell-EP: `broadwell-ep`.
pub const BROADWELL_EP: Model<Intel> = by_row(14);

#[rustfmt::skip]
/// Intel Broadwell-DE: `broadwell-de`.
pub const BROADWELL_DE: Model<Intel> = by_row(15);

#[rustfmt::skip]
/// Intel Skylake to Comet Lake: `skylake`.
pub const SKYLAKE: Model<Intel> = by_row(16);

#[rustfmt::skip]
/// Intel Skylake-SP: `skylake-sp`.
pub const SKYLAKE_SP: Model<Intel> = by_row(17);

#[rustfmt::skip]
/// Intel Cascade Lake: `cascadelake`.
pub const CASCADELAKE: Model<Intel> = by_row(18);

#[rustfmt::skip]
/// Intel Ice Lake and Rocket Lake: `icelake`.
pub const ICELAKE: Model<Intel> = by_row(19);

#[rustfmt::skip]
/// Intel Tiger Lake: `tigerlake`.
pub const TIGERLAKE: Model<Intel> = by_row(20);

#[rustfmt::skip]
/// Intel Ice Lake-SP: `icelake-sp`.
pub const ICELAKE_SP: Model<Intel> = by_row(21);

#[rustfmt::skip]
/// Intel Alder and Raptor Lake P-core: `alderlake-core`.
pub const ALDERLAKE_CORE: Model<Intel> = by_row(22);

#[rustfmt::skip]
/// Intel Sapphire Rapids: `sapphirerapids`.
pub const SAPPHIRERAPIDS: Model<Intel> = by_row(23);

#[rustfmt::skip]
/// Intel Emerald Rapids: `emeraldrapids`.
pub const EMERALDRAPIDS: Model<Intel> = by_row(24);

#[rustfmt::skip]
/// Intel Meteor Lake P-core: `meteorlake-core`.
pub const METEORLAKE_CORE: Model<Intel> = by_row(25);

#[rustfmt::skip]
/// Intel Granite Rapids: `graniterapids`.
pub const GRANITERAPIDS: Model<Intel> = by_row(26);

#[rustfmt::skip]
/// Intel Lunar Lake P-core: `lunarlake-core`.
pub const LUNARLAKE_CORE: Model<Intel> = by_row(27);

#[rustfmt::skip]
/// Intel Arrow Lake P-core: `arrowlake-core`.
pub const ARROWLAKE_CORE: Model<Intel> = by_row(28);

#[rustfmt::skip]
/// Intel Panther Lake P-core: `pantherlake-core`.
pub const PANTHERLAKE_CORE: Model<Intel> = by_row(29);

#[rustfmt::skip]
/// Intel Nova Lake P-core: `novalake-core`.
pub const NOVALAKE_CORE: Model<Intel> = by_row(30);

#[rustfmt::skip]
/// Intel Silvermont and Airmont: `silvermont`.
pub const SILVERMONT: Model<Intel> = by_row(31);

#[rustfmt::skip]
/// Intel Goldmont: `goldmont`.
pub const GOLDMONT: Model<Intel> = by_row(32);

#[rustfmt::skip]
/// Intel Goldmont Plus: `goldmont-plus`.
pub const GOLDMONT_PLUS: Model<Intel> = by_row(33);

#[rustfmt::skip]
/// Intel Tremont: `tremont`.
pub const TREMONT: Model<Intel> = by_row(34);

#[rustfmt::skip]
/// Intel Alder and Raptor Lake E-core: `alderlake-atom`.
pub const ALDERLAKE_ATOM: Model<Intel> = by_row(35);

#[rustfmt::skip]
/// Intel Meteor Lake E-core: `meteorlake-atom`.
pub const METEORLAKE_ATOM: Model<Intel> = by_row(36);

#[rustfmt::skip]
/// Intel Arrow Lake low-power E-core: `arrowlake-lowpower`.
pub const ARROWLAKE_LOWPOWER: Model<Intel> = by_row(37);

#[rustfmt::skip]
/// Intel Sierra Forest: `sierraforest`.
pub const SIERRAFOREST: Model<Intel> = by_row(38);

#[rustfmt::skip]
/// Intel Grand Ridge: `grandridge`.
pub const GRANDRIDGE: Model<Intel> = by_row(39);

#[rustfmt::skip]
/// Intel Lunar Lake E-core: `lunarlake-atom`.
pub const LUNARLAKE_ATOM: Model<Intel> = by_row(40);

#[rustfmt::skip]
/// Intel Arrow Lake E-core: `arrowlake-atom`.
pub const ARROWLAKE_ATOM: Model<Intel> = by_row(41);

#[rustfmt::skip]
/// Intel Panther Lake E-core: `pantherlake-atom`.
pub const PANTHERLAKE_ATOM: Model<Intel> = by_row(42);

#[rustfmt::skip]
/// Intel Clearwater Forest: `clearwaterforest`.
pub const CLEARWATERFOREST: Model<Intel> = by_row(43);

#[rustfmt::skip]
/// Intel Nova Lake E-core: `novalake-atom`.
pub const NOVALAKE_ATOM: Model<Intel> = by_row(44);
