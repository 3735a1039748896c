//! The catalog, parser and planner on a 32-bit machine with no heap: what the three images share.

#![no_std]

mod stack;

use core::fmt::Write;

use barepmu::{Family, Model, Preset};
use heapless::String;

pub use stack::calls_fit_a_small_stack;

/// Registers by name, and what they hold.
pub type Values = &'static [(&'static str, u64)];

/// What one family's image expects. Each model is named by its id.
pub trait Cases {
    type Family: Family;

    /// A model, a request, and the values of some of the plan's registers.
    const PLANS: &[(&str, &str, Values)];
    /// A model, a request, and a part of its error.
    const ERRORS: &[(&str, &str, &str)];
    /// A model, and a request that needs several plans.
    const SPLIT: (&str, &str);
}

/// Makes an image's entry and scenarios.
#[macro_export]
macro_rules! image {
    ($cases:ty) => {
        rig::main!(rig::harness::run);

        $crate::image!(@area $cases, catalog: every_name_is_found, every_preset_plans);
        $crate::image!(@area $cases, plan: registers_are_right, errors_name_the_cause, requests_split);
        $crate::image!(@area $cases, stack: calls_fit_a_small_stack);
    };
    (@area $cases:ty, $area:ident: $($test:ident),+) => {
        mod $area {
            use super::*;

            rig::scenarios![$($test),+];

            $(fn $test() {
                $crate::$test::<$cases>();
            })+
        }
    };
}

fn model<C: Cases>(id: &str) -> Model<C::Family> {
    Model::from_id(id).expect("a model's id")
}

pub fn every_name_is_found<C: Cases>() {
    for model in Model::<C::Family>::all() {
        assert_ne!(model.events().count(), 0, "{model}");
        for event in model.events() {
            let mut name = String::<128>::try_from(event.name()).unwrap();
            name.make_ascii_lowercase();
            let found = model.event(&name).map(|found| found.index());
            assert_eq!(found, Some(event.index()), "{name} on {model}");
        }
    }
}

pub fn every_preset_plans<C: Cases>() {
    for model in Model::<C::Family>::all() {
        assert!(model.presets().any(|preset| preset == Preset::Cycles));
        for preset in model.presets() {
            match model.plan(preset.name()) {
                Ok(plan) => assert_ne!(plan.placements(0).count(), 0),
                Err(error) => panic!("{preset} on {model}: {error}"),
            }
        }
    }
}

pub fn registers_are_right<C: Cases>() {
    for &(id, request, registers) in C::PLANS {
        let plan = model::<C>(id).plan(request).unwrap();
        for &expected in registers {
            let mut found = plan.registers().map(|it| (it.name, it.value));
            assert!(found.any(|it| it == expected), "{expected:x?} in {plan}");
        }
    }
}

pub fn errors_name_the_cause<C: Cases>() {
    for &(id, request, expected) in C::ERRORS {
        let error = model::<C>(id).plan(request).unwrap_err();
        let mut text = String::<400>::new();
        write!(text, "{}: {error}", error.kind()).unwrap();
        assert!(text.contains(expected), "{text}");
    }
}

pub fn requests_split<C: Cases>() {
    let (id, request) = C::SPLIT;
    let split = model::<C>(id).split(request).unwrap();
    let planned: usize = split.plans().map(|plan| plan.events().count()).sum();
    assert!(split.len() > 1);
    assert_eq!(planned, request.split(',').count());
}

mod rig {
    ::rig::scenarios![boot_initialises_memory];

    fn boot_initialises_memory() {
        use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
        static DATA: AtomicU32 = AtomicU32::new(0x1234_5678);
        assert_eq!(core::hint::black_box(&DATA).load(Relaxed), 0x1234_5678);
    }
}
