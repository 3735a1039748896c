//! A model of any family, as the command line names it.

use std::str::FromStr;

use barepmu::amd::Amd;
use barepmu::mips::Mips;
use barepmu::power::Power;
use barepmu::{Family, Model};

#[derive(Clone, Copy)]
pub enum AnyModel {
    Power(Model<Power>),
    Amd(Model<Amd>),
    Mips(Model<Mips>),
}

/// Evaluates an expression, which may be generic over the family, with the model in an [`AnyModel`].
macro_rules! with_model {
    ($any:expr, $model:ident => $body:expr) => {
        match $any {
            $crate::model::AnyModel::Power($model) => $body,
            $crate::model::AnyModel::Amd($model) => $body,
            $crate::model::AnyModel::Mips($model) => $body,
        }
    };
}
pub(crate) use with_model;

impl AnyModel {
    pub fn all() -> impl Iterator<Item = Self> {
        let power = Model::all().map(Self::Power);
        power
            .chain(Model::all().map(Self::Amd))
            .chain(Model::all().map(Self::Mips))
    }

    pub fn id(self) -> &'static str {
        with_model!(self, model => model.id())
    }

    /// `None` if no family has such a register, and `Some(None)` if no model has the value.
    pub fn detect(register: &str, value: u32) -> Option<Option<Self>> {
        fn ask<F: Family>(
            register: &str,
            value: u32,
            wrap: fn(Model<F>) -> AnyModel,
        ) -> Option<Option<AnyModel>> {
            let is_own = register.eq_ignore_ascii_case(Model::<F>::ID_REGISTER);
            is_own.then(|| Model::from_id_register(value).map(wrap))
        }
        ask(register, value, Self::Power)
            .or_else(|| ask(register, value, Self::Amd))
            .or_else(|| ask(register, value, Self::Mips))
    }
}

impl FromStr for AnyModel {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Self::all()
            .find(|model| model.id().eq_ignore_ascii_case(id.trim()))
            .ok_or_else(|| {
                let ids: Vec<_> = Self::all().map(Self::id).collect();
                format!("no such model; there are {}", ids.join(", "))
            })
    }
}
