//! From the values of a CPU's id registers, written as text, to its model.

use barepmu::intel::Intel;
use barepmu::riscv::Riscv;
use barepmu::{Family, Model};

use crate::dump::hexadecimal;
use crate::model::AnyModel;
use crate::output::quote;
use crate::refusal::Refusal;

const INTEL_LEAVES: &str = "intel=EAX:EAX, of CPUID leaves 1 and 0x1a, in 32-bit hexadecimal";

/// A RISC-V hart has no one id register.
const HART_IDS: &str =
    "riscv=MVENDORID-MARCHID-MIMPID in hexadecimal, and then `,sbi` if it has the SBI PMU";

/// The model, if there is one, with the id register that a text such as `pvr=0x4e1202` gives.
pub fn model_of(id: &str) -> Result<Option<AnyModel>, Refusal> {
    let is_not = |wanted: &str| Refusal::invalid(format!("{} is not {wanted}", quote(id)));
    let (register, value) = id.split_once(['=', ':']).unwrap_or_default();
    let register = register.trim();

    if register.eq_ignore_ascii_case(Model::<Riscv>::FAMILY) {
        return Ok(Some(hart(value).ok_or_else(|| is_not(HART_IDS))?.into()));
    }
    if register.eq_ignore_ascii_case(Model::<Intel>::ID_REGISTER)
        && let Some((signature, hybrid)) = value.split_once(':')
    {
        let leaves = word(signature).zip(word(hybrid));
        let (signature, hybrid) = leaves.ok_or_else(|| is_not(INTEL_LEAVES))?;
        return Ok(Model::from_signature(signature, hybrid).map(AnyModel::Intel));
    }
    let answer = word(value).and_then(|value| {
        let answers =
            barepmu::map_families!(F => ask::<F>(register, value).map(|it| it.map(AnyModel::from)));
        answers.into_iter().flatten().next()
    });
    answer.ok_or_else(|| {
        let registers = barepmu::map_families!(F => id_register::<F>());
        let mut registers: Vec<_> = registers.into_iter().flatten().collect();
        let (last, others) = (registers.pop().unwrap_or_default(), registers.join("=, "));
        let wanted = format!("{others}= or {last}= with a 32-bit hexadecimal number");
        is_not(&wanted).help(format!("a RISC-V hart is {HART_IDS}"))
    })
}

fn id_register<F: Family>() -> Option<&'static str> {
    (Model::<F>::FAMILY != Model::<Riscv>::FAMILY).then_some(Model::<F>::ID_REGISTER)
}

/// `None` if `register` is another family's.
fn ask<F: Family>(register: &str, value: u32) -> Option<Option<Model<F>>> {
    let is_own = register.eq_ignore_ascii_case(id_register::<F>()?);
    is_own.then(|| Model::from_id_register(value))
}

/// A 32-bit number in hexadecimal. Linux prints a PVR as two halves.
fn word(text: &str) -> Option<u32> {
    hexadecimal(&text.replace(' ', ""))?.try_into().ok()
}

fn hart(text: &str) -> Option<Model<Riscv>> {
    let (ids, firmware) = text.split_once(',').unwrap_or((text, ""));
    let sbi_pmu = firmware.trim().eq_ignore_ascii_case("sbi");
    let ids: Vec<_> = ids.split('-').map(hexadecimal).collect::<Option<_>>()?;
    let [mvendorid, marchid, mimpid] = ids.try_into().ok()?;
    (sbi_pmu || firmware.trim().is_empty())
        .then(|| Model::from_hart_ids(mvendorid, marchid, mimpid, sbi_pmu))
}
