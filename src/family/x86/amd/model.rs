//! The models, and what each has when no hypervisor hides anything.

use super::counters::{CORE, FIRST_LLC, IBS, LEGACY, LLC, NB};
use super::features::Features;
use super::ibs::registers::IbsCapabilities;
use crate::hal::{CounterSet, Identity};
use crate::plan::text::after_prefix;

macro_rules! models {
    ($($constant:ident: $id:ident = $name:literal, $title:literal;)*) => {
        /// The models, oldest first: events exist from one of them until another.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Id {
            $($id,)*
            /// A family that came after the tables were written.
            Newer,
        }

        impl Id {
            /// The models that have tables.
            pub const KNOWN: &[Self] = &[$(Self::$id),*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$id => $name,)*
                    Self::Newer => "amd-newer",
                }
            }

            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$id => concat!("AMD ", $title),)*
                    Self::Newer => "AMD, newer than Zen 6",
                }
            }
        }

        pub mod constants {
            use super::Id;
            use crate::family::x86::amd::Amd;
            use crate::plan::Model;

            $(
                #[doc = concat!($title, ": `", $name, "`.")]
                pub const $constant: Model<Amd> = Model::from_identity(Id::$id.identity());
            )*
        }
    };
}

models! {
    K7: K7 = "k7", "K7 (Athlon, Duron)";
    K8_B: K8B = "k8-b", "K8 revision B";
    K8_C: K8C = "k8-c", "K8 revision C";
    K8_D: K8D = "k8-d", "K8 revision D";
    K8_E: K8E = "k8-e", "K8 revision E";
    K8_F: K8F = "k8-f", "K8 revision F";
    K8_G: K8G = "k8-g", "K8 revision G";
    FAM10H_B: Fam10hB = "fam10h-b", "Family 10h revision B";
    FAM10H_C: Fam10hC = "fam10h-c", "Family 10h revision C";
    FAM10H_D: Fam10hD = "fam10h-d", "Family 10h revision D";
    FAM10H_E: Fam10hE = "fam10h-e", "Family 10h revision E";
    FAM11H: Fam11h = "fam11h", "Family 11h (Turion)";
    FAM12H: Fam12h = "fam12h", "Family 12h (Llano)";
    FAM14H: Fam14h = "fam14h", "Family 14h (Bobcat)";
    FAM15H: Fam15h = "fam15h", "Family 15h (Bulldozer to Excavator)";
    FAM16H: Fam16h = "fam16h", "Family 16h (Jaguar, Puma)";
    ZEN1: Zen1 = "zen1", "Zen 1";
    ZEN2: Zen2 = "zen2", "Zen 2";
    ZEN3: Zen3 = "zen3", "Zen 3";
    ZEN4: Zen4 = "zen4", "Zen 4";
    ZEN5: Zen5 = "zen5", "Zen 5";
    ZEN6: Zen6 = "zen6", "Zen 6";
}

impl Id {
    #[inline]
    pub fn of(identity: Identity) -> Self {
        let known = Self::KNOWN.get(usize::from(identity.id));
        known.copied().unwrap_or(Self::Newer)
    }

    #[inline]
    const fn since(self, first: Self) -> bool {
        self as u8 >= first as u8
    }

    /// Whether libpfm writes `prefix::` before this model's events, or before those of another
    /// revision that has the same catalog.
    pub fn has_prefix(self, prefix: &str) -> bool {
        let known = match self {
            Self::K7 => "k7",
            _ if self < Self::Fam10hB => "k8_revb k8_revc k8_revd k8_reve k8_revf k8_revg",
            _ if self < Self::Fam11h => "fam10h_barcelona fam10h_shanghai fam10h_istanbul",
            Self::Fam11h => "fam11h_turion",
            Self::Fam12h => "fam12h_llano",
            Self::Fam14h => "fam14h_bobcat",
            Self::Fam15h => "fam15h_interlagos fam15h_nb",
            Self::Fam16h => "fam16h",
            Self::Zen1 => "fam17h_zen1 fam17h",
            Self::Zen2 => "fam17h_zen2",
            Self::Zen3 => "fam19h_zen3 fam19h_zen3_l3",
            Self::Zen4 => "fam19h_zen4 fam19h_zen4_l3",
            Self::Zen5 => "fam1ah_zen5 fam1ah_zen5_l3",
            Self::Zen6 => "fam1ah_zen6 fam1ah_zen6_l3",
            _ => "",
        };
        let mut known = known.split_ascii_whitespace();
        after_prefix(prefix, "amd64_")
            .is_some_and(|pmu| known.any(|known| known.eq_ignore_ascii_case(pmu)))
    }

    /// The last-level cache's counters, if CPUID says that it has any.
    pub const fn cache_counters(self) -> CounterSet {
        if self.since(Self::Zen1) {
            LLC
        } else {
            CounterSet::span(FIRST_LLC, 4)
        }
    }

    /// The model with all of its features.
    pub const fn identity(self) -> Identity {
        let core_ext = matches!(self, Self::Fam15h) || self.since(Self::Zen1);
        // Family 11h is a K8 at heart, though its number is higher than 10h.
        let like_fam10h = self.since(Self::Fam10hB) && !matches!(self, Self::Fam11h);
        let mut counters = if core_ext { CORE.0 } else { LEGACY.0 };
        if self.since(Self::Fam15h) {
            counters |= NB.0;
        }
        if self.since(Self::Fam16h) {
            counters |= self.cache_counters().0;
        }
        if like_fam10h {
            counters |= IBS.0;
        }
        let features = Features::new()
            .with_ext_event(self.since(Self::Fam10hB))
            .with_host_guest(like_fam10h)
            .with_node_events(self.since(Self::K8B) && !self.since(Self::Fam15h))
            .with_merge(self.since(Self::Zen1))
            .with_core_ext(core_ext)
            .with_perfmon_v2(self.since(Self::Zen4))
            .with_svm(self.since(Self::K8F))
            .with_ibs(if like_fam10h {
                self.ibs()
            } else {
                IbsCapabilities::new()
            });
        Identity {
            id: self as u8,
            ticks_only: false,
            revision: 0,
            features: features.into_bits(),
            counters: CounterSet(counters),
            ..Identity::UNKNOWN
        }
    }

    /// What IBS can do on every part of the model. CPUID may report more.
    const fn ibs(self) -> IbsCapabilities {
        IbsCapabilities::BASIC
            .with_op_counting(self.since(Self::Fam10hC))
            .with_branch_target(self.since(Self::Fam12h))
            .with_wide_period(self.since(Self::Fam12h))
            .with_rip_invalid(self.since(Self::Fam12h))
            .with_fused_branch(self.since(Self::Zen1))
            .with_fetch_extension(self.since(Self::Zen1))
            .with_zen4(self.since(Self::Zen4))
    }
}
