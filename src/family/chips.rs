//! A family's table of models, from which all that names them is made.

/// Defines `Chip`, and for each line a public constant with the documentation above that line.
///
/// A line has the constant, the variant, the id and the name for people. The family supplies
/// `Chip::model`. The ids and names become `match`es, so that detection links no text.
macro_rules! chips {
    ($family:ty; $($(#[$doc:meta])* $constant:ident = $chip:ident, $id:literal, $name:literal;)*) => {
        $(
            $(#[$doc])*
            pub const $constant: $crate::plan::Model<$family> = Chip::$chip.model();
        )*

        /// The models, in the order of their table. The discriminant is `Identity::id`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Chip {
            $($chip,)*
        }

        impl Chip {
            pub const ALL: &[Self] = &[$(Self::$chip,)*];

            /// The model with this `Identity::id`.
            #[inline(always)]
            pub fn from_id(id: u8) -> Option<Self> {
                Self::ALL.get(usize::from(id)).copied()
            }

            /// The id that the command line and `plan!` use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$chip => $id,)*
                }
            }

            pub const fn display_name(self) -> &'static str {
                match self {
                    $(Self::$chip => $name,)*
                }
            }
        }
    };
}
pub(super) use chips;
