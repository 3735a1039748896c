//! What a family has beyond its catalogs: the names of other tools, and the formulas of top-down.
//!
//! Only planning from text names a [`Lexicon`]. Plans and counts then point to it, so a kernel that
//! plans in another way links neither these tables nor the code that prints metrics.

use core::fmt::{self, Formatter};

use crate::plan::aliases::Aliases;
use crate::plan::metrics::{self, Asked, Readings, Sheet};

#[doc(hidden)]
pub struct Lexicon {
    pub(crate) aliases: Aliases,
    /// The top-down formulas of all models, in blocks that [`Sheet`] reads.
    pub(crate) blocks: &'static str,
    print: fn(&mut Formatter<'_>, &Sheet, &dyn Readings) -> fmt::Result,
}

impl Lexicon {
    #[inline(always)]
    pub(crate) const fn new(aliases: Aliases, blocks: &'static str) -> Self {
        Self {
            aliases,
            blocks,
            print: metrics::print,
        }
    }

    /// For a constant plan, which has its own text of names, and one block.
    #[inline(always)]
    pub const fn of_constant(names: &'static str, block: &'static str) -> Self {
        let mut aliases = Aliases::EMPTY;
        aliases.names.text = names;
        Self::new(aliases, block)
    }
}

/// Makes the [`Lexicon`] of a family from its generated tables and the id of its first model.
macro_rules! lexicon {
    ($($tables:ident)::+, $first_id:expr) => {{
        use $($tables)::+::lexicon as tables;
        &const {
            let aliases = $crate::plan::aliases::Aliases {
                names: tables::names(),
                firsts: &tables::FIRSTS,
                meanings: &tables::MEANINGS,
                formulas: tables::formulas(),
                first_id: $first_id,
            };
            $crate::plan::lexicon::Lexicon::new(aliases, tables::blocks())
        }
    }};
}
pub(crate) use lexicon;

/// The texts that a plan's labels and metrics point into.
#[derive(Clone, Copy)]
pub struct Texts {
    /// The text of the catalog's names.
    pub names: &'static str,
    pub lexicon: Option<&'static Lexicon>,
    pub asked: Asked,
}

impl Texts {
    pub const EMPTY: Self = Self {
        names: "",
        lexicon: None,
        asked: Asked::NONE,
    };

    /// A constant plan without metrics has its aliases among its names.
    pub fn aliases(&self) -> &'static str {
        self.lexicon.map_or(self.names, |it| it.aliases.names.text)
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::of(self.lexicon.map_or("", |it| it.blocks), self.asked)
    }

    /// Whether the metrics of both are worked out alike. Two kinds of core can have the same events
    /// for top-down, and different formulas.
    pub fn has_formulas_of(&self, other: &Self) -> bool {
        !(self.asked.has_shares() || other.asked.has_shares())
            || self.asked.slots() == other.asked.slots()
                && self.sheet().block == other.sheet().block
    }

    /// Prints the metrics, if there are any, after a blank line. The stack check knows this call
    /// by its name.
    #[inline(never)]
    pub fn print_metrics(&self, f: &mut Formatter<'_>, readings: &dyn Readings) -> fmt::Result {
        match self.lexicon.filter(|_| self.asked.metrics() != 0) {
            Some(lexicon) => (lexicon.print)(f, &self.sheet(), readings),
            None => Ok(()),
        }
    }
}
