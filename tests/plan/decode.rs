//! Decoding undoes planning.

use barepmu::amd::{FAM10H_C, ZEN3};
use barepmu::mips::{MIPS_24K, RM9000};
use barepmu::power::{POWER7, POWER9};
use barepmu::{CounterState, Decoded, EventInfo, Family, Model, Plan, PlanErrorKind, Register};

use crate::{for_each_family, values};

for_each_family!(every_event_comes_back, fields_do_not_overlap);

fn decode<F: Family>(plan: &Plan<F>) -> Decoded<F> {
    (plan.model()).decode(plan.registers().map(|it| (it.address, it.value)))
}

/// The labels that the registers of `plan` give the event at `position`.
fn labels<F: Family>(plan: &Plan<F>, position: usize) -> Vec<String> {
    let counter = plan.placements(position).next().unwrap().counter.number;
    let decoded = decode(plan);
    let selection = decoded.selection(counter).unwrap();
    selection.labels().map(|it| it.to_string()).collect()
}

/// The event with each of its masks, alone and beside the next and the last.
fn requests<F: Family>(event: EventInfo<F>) -> Vec<String> {
    let (name, masks): (_, Vec<_>) = (event.name(), event.masks().map(|it| it.name).collect());
    let mut requests = vec![name.to_owned()];
    for (index, mask) in masks.iter().enumerate() {
        requests.push(format!("{name}:{mask}"));
        let others = [masks.get(index + 1), masks.last()].into_iter().flatten();
        requests.extend(others.map(|other| format!("{name}:{mask}:{other}")));
    }
    requests
}

fn every_event_comes_back<F: Family>() {
    for model in Model::<F>::all() {
        for event in model.events() {
            let (mut decoded, mut refusal) = (false, None);
            for request in requests(event) {
                let plan = match model.plan(&request) {
                    Err(error) if error.kind() == PlanErrorKind::Privilege => {
                        model.plan(&format!("{request}:u:k:h"))
                    }
                    // An L2 or L3 event of POWER9 needs one of its kind on PMC4.
                    Err(_) if model.id() == "power9" => (model.events())
                        .filter(|it| it.code() & 0xff == event.code() & 0xff)
                        .find_map(|it| model.plan(&format!("{request},{}", it.name())).ok())
                        .map_or_else(|| model.plan(&request), Ok),
                    plan => plan,
                };
                refusal = plan.err().map(|error| error.kind());
                // Without a mask, Intel's `TOPDOWN` is the set of metrics.
                let Some(plan) = plan.ok().filter(|_| request != "TOPDOWN") else {
                    continue;
                };
                // On RISC-V, no register selects what counters 0 and 2 or firmware count.
                if plan.placements(0).all(|it| it.counter.control.is_none())
                    && Model::<F>::FAMILY == "riscv"
                {
                    decoded = true;
                    continue;
                }
                let (id, labels) = (model.id(), labels(&plan, 0));
                let own = |label: &&String| label.split(':').next() == Some(event.name());
                let label = labels.iter().find(own);
                let label = label.unwrap_or_else(|| panic!("{id} {request}: {labels:?}"));
                if request.matches(':').count() == 1 {
                    let has_mask =
                        |it: &String| format!("{it}:").starts_with(&format!("{request}:"));
                    assert!(labels.iter().any(has_mask), "{id} {request}: {labels:?}");
                }
                assert!(!label.contains(":0x"), "{id} {request}: {label}");
                if plan.events().count() == 1 {
                    let again = model.plan(label).unwrap();
                    assert_eq!(values(&again), values(&plan), "{id} {request}: {label}");
                }
                decoded = true;
            }
            // Some POWER events are in no group, or need a register that plans do not set.
            let uncountable = matches!(
                refusal,
                Some(PlanErrorKind::Conflict | PlanErrorKind::Invalid)
            );
            assert!(decoded || uncountable, "{model} {event:?}: {refusal:?}");
        }
    }
}

fn fields_do_not_overlap<F: Family>() {
    for model in Model::<F>::all() {
        for register in model.control_registers() {
            let mut taken = 0;
            for field in model.fields(register.address, u64::MAX) {
                assert_eq!(taken & field.mask, 0, "{model} {}: {field}", register.name);
                assert_eq!(field.value.trailing_ones(), field.mask.count_ones());
                assert_ne!(field.mask, 0, "{model} {}: {field}", register.name);
                taken |= field.mask;
            }
            assert_ne!(taken, 0, "{model} {}", register.name);
        }
    }
}

#[test]
fn every_group_comes_back_whole() {
    for model in Model::<barepmu::power::Power>::all() {
        for group in model.groups() {
            let decoded = model.decode(group.registers().map(|it| (it.address, it.value)));
            for selection in decoded.selections() {
                let Some(event) = group.event(selection.counter().number) else {
                    continue;
                };
                let found = selection.labels().any(|label| label.is(event.name()));
                assert!(found, "{model} {group:?}: {event:?} is not {selection}");
            }
        }
    }
}

#[test]
fn each_counter_keeps_its_levels_and_modifiers() {
    let plan = POWER9.plan("PM_CYC:u,PM_BR_MPRED_CMPL:k:h").unwrap();
    assert!(labels(&plan, 0).contains(&"PM_CYC:u".into()));
    assert_eq!(labels(&plan, 1), ["PM_BR_MPRED_CMPL:k:h"]);
    let plan = POWER7.plan("PM_CYC:k").unwrap();
    assert_eq!(labels(&plan, 0), ["PM_CYC:k"]);
    for request in [
        "RETIRED_INSTRUCTIONS:k:e:g:i:c=3",
        "RETIRED_INSTRUCTIONS:u=0:k=0",
    ] {
        assert_eq!(labels(&ZEN3.plan(request).unwrap(), 0), [request]);
    }
    let plan = MIPS_24K.plan("ITLB_MISSES:s:e").unwrap();
    assert_eq!(labels(&plan, 0), ["ITLB_MISSES:s:e"]);
    let plan = RM9000.plan("cycles:u,cycles:k:s").unwrap();
    assert!(labels(&plan, 0)[0].ends_with(":u") && labels(&plan, 1)[0].ends_with(":k:s"));
}

#[test]
fn what_has_no_name_is_a_number() {
    let plan = FAM10H_C.plan("L2_CACHE_MISS:0x81:u,r0x1ff:k").unwrap();
    assert_eq!(labels(&plan, 0), ["L2_CACHE_MISS:0x81:u"]);
    assert_eq!(labels(&plan, 1), ["r0x1ff:k"]);
    let plan = POWER9.plan("r0x2f0ff:u").unwrap();
    assert_eq!(labels(&plan, 0), ["r0x2f0ff:u"]);
}

#[test]
fn a_running_counter_decodes_at_either_address() {
    for address in [0xc001_0001, 0xc001_0202] {
        let decoded = ZEN3.decode([(Register::Msr(address), 0x53_00c0), (Register::Ticks, 1)]);
        assert_eq!(
            decoded.to_string(),
            "counter 1 (enabled): RETIRED_INSTRUCTIONS:u:k"
        );
    }
}

#[test]
fn a_pair_has_one_event() {
    let decoded = decode(&ZEN3.plan("r0xff03").unwrap());
    let states: Vec<_> = decoded.selections().map(|it| it.state()).collect();
    assert_eq!(states, [CounterState::Stopped, CounterState::Merged]);
    assert_eq!(decoded.selection(1).unwrap().labels().count(), 0);
}
