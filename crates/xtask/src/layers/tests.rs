//! Plants faults in a small library, and shows that each is found.

use super::{Source, faults};

const FAMILIES: [&str; 4] = [
    "src/family/power/mod.rs",
    "src/family/mips/mod.rs",
    "src/family/x86/amd/mod.rs",
    "src/family/x86/intel/mod.rs",
];

fn faults_of(files: &[(&str, &str)]) -> Vec<String> {
    let files = files.iter().copied().chain(FAMILIES.map(|path| (path, "")));
    let sources = files.map(|(path, text)| Source {
        path: path.to_owned(),
        text: text.to_owned(),
    });
    faults(&sources.collect::<Vec<_>>()).unwrap()
}

#[track_caller]
fn passes(path: &str, text: &str) {
    assert_eq!(faults_of(&[(path, text)]), [""; 0]);
}

#[track_caller]
fn fails(path: &str, text: &str, reason: &str) {
    let faults = faults_of(&[(path, text)]);
    assert!(
        matches!(&*faults, [it] if it.contains(reason)),
        "{faults:?}"
    );
}

#[test]
fn imports_may_go_down_or_stay_in_their_folder() {
    passes(
        "src/cpu/a.rs",
        "use crate::{asm, hal::{self, X}, cpu::b::*};",
    );
    passes("src/cpu/a.rs", "use super::{b, super::plan::Plan};");
    passes("src/cpu/mod.rs", "mod inner { use super::*; }");
    passes("src/lib.rs", "pub use crate::{family::power, Pmu};");
}

#[test]
fn a_fault_names_its_file_line_and_path() {
    let faults = faults_of(&[("src/cpu/a.rs", "use crate::{\nhal::X,\ncount::Task,\n};")]);
    assert_eq!(
        faults,
        ["src/cpu/a.rs:3: `crate::count::Task` is an upward import"]
    );
}

#[test]
fn upward_imports_are_found_in_every_form() {
    for text in [
        "use crate::count;",
        "use crate::{plan::{A, B}, count::{task::*}};",
        "use super::super::count::Task as T;",
        "use self::super::{super::count::Task};",
        "mod inner { use super::super::super::count::Task; }",
        "fn f() { g::<crate::hal::X<crate::count::Task>>() }",
        "fn f() { assert!(crate::count::is_on()) }",
        "macro_rules! m { () => { $crate::count::Task } }",
        "struct S(pub (crate::count::Task, u8));",
        "#[bits(default = crate::count::ZERO)] struct S;",
        "#[cfg(not(test))] mod real { use crate::count::Task; }",
        "#[cfg(test)] use a::B; mod real { use crate::count::Task; }",
        "#[cfg(test)] mod tests {} mod real { use crate::count::Task; }",
    ] {
        fails("src/cpu/a.rs", text, "upward");
    }
    fails("src/cpu/mod.rs", "use super::count::Task;", "upward");
    fails("asm/power.rs", "use crate::sync::Word;", "upward");
}

#[test]
fn the_root_may_not_be_named() {
    for text in [
        "use crate::Pmu;",
        "use crate::*;",
        "use crate as root;",
        "use super::*;",
    ] {
        fails("src/count/mod.rs", text, "root");
    }
}

#[test]
fn only_the_list_of_families_may_leave_a_folder_to_a_macro() {
    let text = "macro_rules! m { ($name:ident) => { $crate::$name::X } }";
    passes("src/family/list.rs", text);
    fails("src/family/power/a.rs", text, "root");
    fails("src/cpu/a.rs", text, "root");
}

#[test]
fn peers_do_not_import_each_other() {
    fails("src/guest/a.rs", "use crate::sample::Ring;", "peers");
    fails("src/sample/a.rs", "use crate::guest::Filter;", "peers");
}

#[test]
fn families_do_not_import_each_other() {
    for (path, text) in [
        ("src/family/power/a.rs", "use crate::family::mips::X;"),
        ("src/family/power/mod.rs", "use super::x86::Apic;"),
        ("src/family/x86/apic.rs", "use crate::family::power;"),
        ("src/family/x86/intel/a.rs", "use super::super::amd::X;"),
    ] {
        fails(path, text, "another family");
    }
    passes(
        "src/family/native.rs",
        "use super::{mips, power, x86::amd};",
    );
    passes("src/family/x86/mod.rs", "use crate::family::x86::amd::Amd;");
    passes("src/family/x86/amd/a.rs", "use crate::family::x86::apic;");
    passes("src/family/power/tables/a.rs", "use super::super::Row;");
}

#[test]
fn only_native_may_be_named_from_below() {
    passes(
        "src/plan/a.rs",
        "struct Plan<F = crate::family::Native>(F);",
    );
    fails(
        "src/plan/a.rs",
        "use crate::family::{Native, power};",
        "upward",
    );
    fails("src/plan/a.rs", "use crate::family;", "upward");
}

#[test]
fn comments_visibilities_and_tests_are_exempt() {
    passes("src/hal/a.rs", "/// [`crate::Pmu`]\npub(crate) fn f() {}");
    passes("src/hal/mod.rs", "pub(super) struct S; extern crate std;");
    passes(
        "src/hal/a.rs",
        "#[cfg(test)] #[allow(x)] pub mod t { use crate::Pmu; }",
    );
    let tests = ("src/hal/tests/a.rs", "use crate::Pmu;");
    assert!(faults_of(&[("src/hal/mod.rs", "#[cfg(test)] mod tests;"), tests]).is_empty());
    assert!(!faults_of(&[("src/hal/mod.rs", "mod tests;"), tests]).is_empty());
}

#[test]
fn every_file_has_a_layer() {
    fails("src/error.rs", "", "loose");
    fails("src/cpu.rs", "", "loose");
    fails("src/util/mod.rs", "", "not one of the layers");
}

#[test]
fn atomics_are_updated_only_in_sync() {
    for text in [
        "fn f() { a.fetch_add(1, o) }",
        "fn f() { AtomicU32::fetch_or(&a, 1, o) }",
        "fn f() { a.compare_exchange_weak(0, 1, o, o) }",
        "fn f() { a.swap(true, Ordering::Acquire) }",
        "fn f() { a.update(Relaxed, Relaxed, |it| it + 1) }",
    ] {
        passes("src/sync/a.rs", text);
        fails("src/sample/a.rs", text, "atomic");
        fails("asm/none.rs", text, "atomic");
    }
    passes(
        "src/plan/a.rs",
        "fn f() { a.swap(0, 1); mem::swap(a, b); a.fetch_extension() }",
    );
}
