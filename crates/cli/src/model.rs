//! A model of any family, as the command line names it.

use std::ffi::OsStr;

use barepmu::intel::Intel;
use barepmu::riscv::Riscv;
use barepmu::{Family, Model};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;

use crate::dump::hexadecimal;
use crate::output::quote;
use crate::refusal::Refusal;

macro_rules! define_any_model {
    ([$($module:ident::$family:ident),*]) => {
        #[derive(Clone, Copy)]
        pub enum AnyModel {
            $($family(Model<barepmu::$module::$family>),)*
        }

        $(impl From<Model<barepmu::$module::$family>> for AnyModel {
            fn from(model: Model<barepmu::$module::$family>) -> Self {
                Self::$family(model)
            }
        })*
    };
}
barepmu::with_families!(define_any_model! {});

/// Evaluates an expression, which may be generic over the family, with the model in an [`AnyModel`].
macro_rules! with_model {
    ([$($module:ident::$family:ident),*] $any:expr, $model:ident => $body:expr) => {
        match $any {
            $($crate::model::AnyModel::$family($model) => $body,)*
        }
    };
    ($any:expr, $model:ident => $body:expr) => {
        barepmu::with_families!(with_model! { $any, $model => $body })
    };
}
pub(crate) use with_model;

impl AnyModel {
    pub fn all() -> impl Iterator<Item = Self> {
        let families =
            barepmu::map_families!(F => Vec::from_iter(Model::<F>::all().map(Self::from)));
        families.into_iter().flatten()
    }

    pub fn id(self) -> &'static str {
        with_model!(self, model => model.id())
    }

    /// The model, if there is one, with the id register that a text such as `pvr=0x4e1202` gives.
    pub fn detect(id: &str) -> Result<Option<Self>, Refusal> {
        fn id_register<F: Family>() -> Option<&'static str> {
            (Model::<F>::FAMILY != Model::<Riscv>::FAMILY).then_some(Model::<F>::ID_REGISTER)
        }
        fn ask<F: Family>(register: &str, value: u32) -> Option<Option<Model<F>>> {
            let is_own = register.eq_ignore_ascii_case(id_register::<F>()?);
            is_own.then(|| Model::from_id_register(value))
        }
        if let Some((family, ids)) = id.split_once(['=', ':'])
            && family.trim().eq_ignore_ascii_case(Model::<Riscv>::FAMILY)
        {
            let refusal = || Refusal::invalid(format!("{} is not {HART_IDS}", quote(id)));
            return Ok(Some(hart(ids).ok_or_else(refusal)?.into()));
        }
        if let Some((family, leaves)) = id.split_once(['=', ':'])
            && family
                .trim()
                .eq_ignore_ascii_case(Model::<Intel>::ID_REGISTER)
            && let Some((signature, hybrid)) = leaves.split_once(':')
        {
            let [Some(signature), Some(hybrid)] = [signature, hybrid].map(word) else {
                return Err(Refusal::invalid(format!(
                    "{} is not {INTEL_LEAVES}",
                    quote(id)
                )));
            };
            return Ok(Model::from_signature(signature, hybrid).map(Self::Intel));
        }
        let answer = id.split_once(['=', ':']).and_then(|(register, value)| {
            let (register, value) = (register.trim(), word(value)?);
            let answers =
                barepmu::map_families!(F => ask::<F>(register, value).map(|it| it.map(Self::from)));
            answers.into_iter().flatten().next()
        });
        answer.ok_or_else(|| {
            let registers = barepmu::map_families!(F => id_register::<F>());
            let mut registers: Vec<_> = registers.into_iter().flatten().collect();
            let (last, others) = (registers.pop().unwrap_or_default(), registers.join("=, "));
            let wanted = format!("{others}= or {last}= with a 32-bit hexadecimal number");
            Refusal::invalid(format!("{} is not {wanted}", quote(id)))
                .help(format!("a RISC-V hart is {HART_IDS}"))
        })
    }

    fn from_argument(text: &str) -> Result<Self, Refusal> {
        let found = match text.contains('=') {
            true => Self::detect(text)?,
            false => Self::all().find(|model| model.id().eq_ignore_ascii_case(text)),
        };
        found.ok_or_else(|| {
            Refusal::invalid(format!("there is no model {}", quote(text)))
                .help(barepmu_advice::for_model(text))
        })
    }
}

/// A 32-bit number in hexadecimal. Linux prints a PVR as two halves.
fn word(text: &str) -> Option<u32> {
    hexadecimal(&text.replace(' ', ""))?.try_into().ok()
}

const INTEL_LEAVES: &str = "intel=EAX:EAX, of CPUID leaves 1 and 0x1a, in 32-bit hexadecimal";

/// A RISC-V hart has no one id register.
const HART_IDS: &str =
    "riscv=MVENDORID-MARCHID-MIMPID in hexadecimal, and then `,sbi` if it has the SBI PMU";

fn hart(text: &str) -> Option<Model<Riscv>> {
    let (ids, firmware) = text.split_once(',').unwrap_or((text, ""));
    let sbi_pmu = firmware.trim().eq_ignore_ascii_case("sbi");
    let ids: Vec<_> = ids.split('-').map(hexadecimal).collect::<Option<_>>()?;
    let [mvendorid, marchid, mimpid] = ids.try_into().ok()?;
    (sbi_pmu || firmware.trim().is_empty())
        .then(|| Model::from_hart_ids(mvendorid, marchid, mimpid, sbi_pmu))
}

// The first argument of most commands.
#[derive(clap::Args)]
pub struct ModelArg {
    /// An id from `barepmu models`, such as power9, zen3, skylake, 24k, u74 or cortex-a53; or pvr=…, cpuid=…, intel=…, prid=…, midr=… or riscv=…
    #[arg(value_name = "MODEL", value_parser = ModelParser, hide_possible_values = true)]
    pub any: AnyModel,
}

/// Unlike a plain function, it tells the shells' completions which ids there are.
#[derive(Clone)]
struct ModelParser;

impl TypedValueParser for ModelParser {
    type Value = AnyModel;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<AnyModel, clap::Error> {
        AnyModel::from_argument(value.to_string_lossy().trim())
            .map_err(|refusal| command.clone().error(ErrorKind::InvalidValue, refusal))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(AnyModel::all().map(|it| it.id().into())))
    }
}
