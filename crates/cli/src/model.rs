//! A model of any family.

use barepmu::Model;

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
}
