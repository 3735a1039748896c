//! The CPU that this program runs on.

use anyhow::Result;

use crate::model::AnyModel;

/// Its model if it has one, and what the CPU calls itself. On a hybrid part, it is the core that
/// this runs on.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
pub fn detect() -> Result<(Option<AnyModel>, String)> {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::__cpuid;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::__cpuid;

    #[allow(unused_unsafe, reason = "it is safe only in later versions of Rust")]
    // SAFETY: every x86 that the standard library runs on has the instruction.
    let (name, signature, hybrid) = unsafe { (__cpuid(0), __cpuid(1).eax, __cpuid(0x1a).eax) };
    // A leaf beyond the last gives another leaf's data.
    let hybrid = if name.eax >= 0x1a { hybrid } else { 0 };
    let vendor = [name.ebx, name.edx, name.ecx].map(u32::to_le_bytes);
    let vendor = vendor.as_flattened();
    let model = match vendor {
        b"AuthenticAMD" => barepmu::Model::from_id_register(signature).map(AnyModel::Amd),
        b"GenuineIntel" => barepmu::Model::from_signature(signature, hybrid).map(AnyModel::Intel),
        _ => None,
    };
    Ok((
        model,
        format!("{}, cpuid={signature:#x}", vendor.escape_ascii()),
    ))
}

/// Elsewhere the id registers are privileged, so the answer is Linux's.
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
pub fn detect() -> Result<(Option<AnyModel>, String)> {
    let cpuinfo = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    Ok((from_cpuinfo(&cpuinfo), std::env::consts::ARCH.to_owned()))
}

/// Linux gives the PVR of a POWER, the ids of a RISC-V hart, the fields of an Arm's MIDR, and only
/// the name of a MIPS. Where cores differ, the first counts.
#[cfg(any(test, not(any(target_arch = "x86", target_arch = "x86_64"))))]
fn from_cpuinfo(cpuinfo: &str) -> Option<AnyModel> {
    if let Some((_, rest)) = cpuinfo.split_once("(pvr ") {
        return crate::ids::model_of(&format!("pvr={}", rest.split_once(')')?.0)).ok()?;
    }
    let field = |name| {
        let line = cpuinfo.lines().find(|line| line.starts_with(name))?;
        Some(line.split_once(':')?.1)
    };
    if let [Some(vendor), Some(design), Some(release)] =
        ["mvendorid", "marchid", "mimpid"].map(field)
    {
        // Linux runs over the SBI, and does not say here whether that has the PMU extension.
        return crate::ids::model_of(&format!("riscv={vendor}-{design}-{release},sbi")).ok()?;
    }
    if let [Some(implementer), Some(part)] = ["CPU implementer", "CPU part"].map(field) {
        let [implementer, part] = [implementer, part].map(crate::dump::hexadecimal);
        return crate::ids::model_of(&format!("midr={:x}", implementer? << 24 | part? << 4))
            .ok()?;
    }
    let line = field("cpu model")?;
    let line = line.to_lowercase();
    let is_named = |id| line.split_whitespace().any(|word| word.starts_with(id));
    let model = barepmu::Model::all().find(|model| is_named(model.id()));
    model.map(AnyModel::Mips)
}

#[test]
fn linux_names_the_hosts_of_other_families() {
    for (cpuinfo, id) in [
        ("revision\t: 2.2 (pvr 004e 1202)\n", Some("power9")),
        ("cpu model\t\t: MIPS 24Kc V7.4\n", Some("24k")),
        ("cpu model\t\t: MIPS 1004Kc V2.15\n", None),
        (
            "mvendorid\t: 0x5b7\nmarchid\t\t: 0x0\nmimpid\t\t: 0x0\n",
            Some("c9xx"),
        ),
        (
            "CPU implementer\t: 0x41\nCPU part\t: 0xd0c\n",
            Some("neoverse-n1"),
        ),
        ("CPU part\t: 0xd0c\n", None),
    ] {
        assert_eq!(from_cpuinfo(cpuinfo).map(AnyModel::id), id);
    }
}
