//! Adding up what the running counters count inside a piece of code.

use core::ffi::{c_int, c_void};
use core::ptr;

use barepmu::RegionGuard;

use crate::arguments::checked;
use crate::claim::{Cpu, pmu};
use crate::console::{Console, WriteFn};
use crate::counts::{Counts, quality};
use crate::error::status;
use crate::plan::Plan;
use crate::status::{BAREPMU_NO_SUCH_EVENT, BAREPMU_NOT_COUNTED, status_of};
use crate::storage::{Kind, Slot, stored, stored_mut};

/// A piece of code whose cost is added up: it sums what the running counters count from each entry
/// to its exit, over all CPUs. It must stay where `barepmu_region_init` found it.
#[repr(C)]
pub struct Region {
    opaque: [u64; 32],
}

impl Kind for Region {
    type Value = barepmu::Region;
    const TAG: [u8; 4] = *b"bpRg";
    const STAYS_PUT: bool = true;
}

/// The state of one pass through a region, from its entry to its exit. It is usually a local
/// variable, and needs no initial value.
#[repr(C)]
pub struct RegionEntry {
    opaque: [u64; 32],
}

impl Kind for RegionEntry {
    type Value = RegionGuard<'static>;
    const TAG: [u8; 4] = *b"bpRe";
    const STAYS_PUT: bool = true;
}

/// What the code in a region has cost, after the overhead of entering and leaving has been
/// subtracted. It may be copied.
#[repr(C)]
pub struct Net {
    opaque: [u64; 128],
}

impl Kind for Net {
    type Value = barepmu::Net;
    const TAG: [u8; 4] = *b"bpNe";
}

/// What a region has cost in one event. Each figure is rounded, and never below zero.
#[repr(C)]
pub struct Cost {
    /// The sum over all entries, less their overhead.
    net: u64,
    /// `net` divided by the number of entries.
    mean: u64,
    /// What one entry counts if it is left at once.
    overhead: u64,
    /// How often the region was entered.
    entries: u64,
    /// `BAREPMU_EXACT`, or `BAREPMU_PARTIAL` if an entry was missed.
    quality: u32,
    reserved: [u32; 7],
}

/// Prepares `region`, or empties it. No CPU may be inside it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_region_init(region: *mut Region) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Slot::at(region).map(|slot| slot.put(barepmu::Region::new())) })
}

/// Enters `region` until `barepmu_region_exit(entry)`, on the same CPU. It takes no lock, so it works
/// in an allocator or a handler. An entry while nothing is being counted is ignored.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn barepmu_region_enter(
    region: *mut Region,
    cpu: *const Cpu,
    entry: *mut RegionEntry,
) -> c_int {
    // SAFETY: the contract.
    unsafe {
        match Slot::output(entry).and_then(|slot| Ok((slot, stored(region)?))) {
            Ok((slot, region)) => enter(slot, region, cpu),
            Err(status) => status,
        }
    }
}

/// It stays a call, and the last, so that the calibration runs the instructions that a kernel does.
///
/// # Safety
///
/// The contract, and `region` outlives the entry.
#[inline(never)]
unsafe fn enter(
    slot: &Slot<RegionEntry>,
    region: *const barepmu::Region,
    cpu: *const Cpu,
) -> c_int {
    // SAFETY: the caller's promise.
    status(|| unsafe {
        let hooks = &stored(cpu)?.hooks;
        slot.try_fill(|place| {
            place.write((*region).enter(hooks));
            Ok(())
        })
    })
}

/// Leaves the region that `entry` is in.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn barepmu_region_exit(entry: *mut RegionEntry) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Slot::at(entry)?.drop_value() })
}

/// Adds what has been counted since `entry` began to the region `past`, and not to the one that it
/// had entered. `entry` then goes on in the region `next`, with no gap. A hypervisor calls it once
/// it knows the reason for an exit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_region_hand_over(
    entry: *mut RegionEntry,
    past: *mut Region,
    next: *mut Region,
) -> c_int {
    // SAFETY: the contract, and `next` outlives the entry.
    status(|| unsafe {
        stored_mut(entry)?.hand_over(stored(past)?, stored(next)?);
        Ok(())
    })
}

/// Gives the region's sums so far, less the overhead of its entries, which it measures on this CPU.
/// `plan` is the one that was counted. If nothing is being counted now, it starts `plan` for as
/// long as that measurement takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_region_net(
    region: *mut Region,
    cpu: *mut Cpu,
    plan: *const Plan,
    net: *mut Net,
) -> c_int {
    // SAFETY: the contract. Each entry is left before its region goes.
    status(|| unsafe {
        let enter_and_leave = move |empty: &barepmu::Region| {
            // The entry lies in the unused end of `net`, since the stack has no room for it.
            const { assert!(size_of::<Slot<Net>>() + size_of::<RegionEntry>() <= size_of::<Net>()) };
            let entry = net.add(1).cast::<RegionEntry>().sub(1);
            if let Ok(slot) = Slot::output(entry) {
                enter(slot, ptr::from_ref(empty), cpu);
                barepmu_region_exit(entry);
            }
        };
        Slot::output(net)?.try_fill(|place| {
            // A result that is moved out would take its room on the stack twice.
            match &stored(region)?.net_with(pmu(cpu)?, stored(plan)?, enter_and_leave) {
                Ok(net) => ptr::copy_nonoverlapping(net, place.as_mut_ptr(), 1),
                Err(error) => return Err(status_of(error)),
            }
            Ok(())
        })
    })
}

/// Gives what the region has cost in one event, or `BAREPMU_NOT_COUNTED` if that had no counter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_net_get(net: *const Net, event: usize, cost: *mut Cost) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        let net = stored(net)?;
        match event < net.counts().len() {
            true => give(net, net.get(event), cost),
            false => Err(BAREPMU_NO_SUCH_EVENT),
        }
    })
}

/// Copies the net sums to `counts`, from which `barepmu_counts_metric` reads the region's metrics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_net_counts(net: *const Net, counts: *mut Counts) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe {
        Slot::output(counts)?.try_fill(|place| {
            ptr::copy_nonoverlapping(stored(net)?.counts(), place.as_mut_ptr(), 1);
            Ok(())
        })
    })
}

/// Gives what the region has cost in ticks, if it was measured after `barepmu_claim_ticks`.
/// Otherwise it returns `BAREPMU_NOT_COUNTED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_net_ticks(net: *const Net, cost: *mut Cost) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { stored(net).and_then(|net| give(net, net.ticks(), cost)) })
}

/// # Safety
///
/// The contract.
unsafe fn give(
    net: &barepmu::Net,
    cost: Option<barepmu::Cost>,
    place: *mut Cost,
) -> Result<(), c_int> {
    let (place, cost) = (checked(place)?, cost.ok_or(BAREPMU_NOT_COUNTED)?);
    // SAFETY: the contract, and the pointer has been checked.
    unsafe {
        place.write(Cost {
            net: cost.net,
            mean: cost.mean,
            overhead: cost.overhead,
            entries: net.entries(),
            quality: quality(cost.exact),
            reserved: [0; 7],
        });
    }
    Ok(())
}

/// Prints each event's net count, its mean for an entry, and the overhead that was taken off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn barepmu_print_net(
    net: *const Net,
    write: WriteFn,
    context: *mut c_void,
) -> c_int {
    // SAFETY: the contract.
    status(|| unsafe { Console::new(write, context)?.line(stored(net)?) })
}
