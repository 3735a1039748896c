//! Makes one call stack out of a sample's address, link register and chain of frames.

use std::ops::Range;

use foldhash::HashMap;

use super::binary::Binary;
use super::images::{Images, Spot};
use super::prologue::{self, ReturnAddress};
use super::record::Trace;

/// What the code says about an instruction.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    /// Its function never sets a frame pointer.
    pub is_unframed: bool,
    pub follows_unmasking: bool,
}

/// Unwinds one mode's part of a stack.
pub struct Unwinder {
    step_back: u64,
    /// For each address seen in a function: its extent, and where its return address is.
    sites: HashMap<Spot, (Range<u64>, ReturnAddress)>,
    traits: HashMap<Spot, Traits>,
    stack: Vec<Spot>,
    /// The call that the word on top of the last sample's stack returns to, if it is in the code.
    frameless_caller: Option<Spot>,
}

impl Unwinder {
    pub fn new(kernel: &Binary) -> Self {
        Self {
            step_back: prologue::step_back(kernel),
            sites: HashMap::default(),
            traits: HashMap::default(),
            stack: Vec::new(),
            frameless_caller: None,
        }
    }

    /// The last sample's instruction and the calls that led to it.
    pub fn stack(&self) -> &[Spot] {
        &self.stack
    }

    /// Whether the last sample's stack shows signs of a build without frame pointers.
    pub fn is_broken(&mut self, images: &Images) -> bool {
        let &[sampled, caller, ..] = self.stack.as_slice() else {
            return true;
        };
        // GCC gives a leaf no frame even when asked to. Its caller then has one.
        self.traits(images, sampled).is_unframed
            && (self.frameless_caller != Some(caller) || self.traits(images, caller).is_unframed)
    }

    pub fn traits(&mut self, images: &Images, spot: Spot) -> Traits {
        let Some(binary) = images
            .binary(spot.image)
            .filter(|it| !it.segments.is_empty())
        else {
            return Traits::default();
        };
        if let Some(&traits) = self.traits.get(&spot) {
            return traits;
        }
        let Some(function) = binary.function(spot.address) else {
            return Traits::default();
        };
        let traits = Traits {
            is_unframed: prologue::lacks_frame_pointer(binary, function),
            follows_unmasking: prologue::follows_unmasking(binary, spot.address),
        };
        self.traits.insert(spot, traits);
        traits
    }

    /// `locate` finds a run-time address among the images.
    pub fn unwind(
        &mut self,
        images: &mut Images,
        sampled: u64,
        trace: &Trace<'_>,
        mut locate: impl FnMut(&mut Images, u64) -> Spot,
    ) {
        self.stack.clear();
        self.stack.push(locate(images, trace.address));
        let skid = (trace.address != sampled).then(|| locate(images, sampled));
        let step_back = self.step_back;
        let mut call = |return_address: u64| locate(images, return_address.wrapping_sub(step_back));
        self.stack.extend(trace.returns.iter().map(|&it| call(it)));
        let mut in_code = |word: Option<u64>| word.map(&mut call).filter(|it| it.is_known());
        let link = in_code(trace.link);
        self.frameless_caller = in_code(trace.frameless_caller);

        self.mend_caller(images, link, self.frameless_caller);
        if let Some(sampled) = skid {
            self.undo_skid(images, sampled);
        }
        // The outermost frame's return address is whatever the boot code left there.
        while self.stack.len() > 1 && self.stack.last().is_some_and(|it| !it.is_known()) {
            self.stack.pop();
        }
        // Without a file, nothing tells one of an image's functions from the next.
        (self.stack).dedup_by(|a, b| a == b && images.binary(a.image).is_none());
    }

    /// Puts the true caller after the interrupted address, where the chain lacks it.
    fn mend_caller(&mut self, images: &Images, link: Option<Spot>, frameless: Option<Spot>) {
        let top = self.stack[0];
        let site = link.or(frameless).and_then(|_| self.site(images, top));
        let Some((function, return_address)) = site else {
            return;
        };
        let first = self.stack.get(1).copied();
        let fresh_link =
            link.filter(|link| link.image != top.image || !function.contains(&link.address));
        let (caller, first_is_stale) = match return_address {
            ReturnAddress::Chain | ReturnAddress::Buried => return,
            ReturnAddress::Link => (link, false),
            ReturnAddress::Frameless => (frameless, false),
            ReturnAddress::Entry => (link.or(frameless), false),
            ReturnAddress::LinkUntilCall => (fresh_link, first.is_some()),
            // The walk steps over a slot that was left by one of GCC's RISC-V leaves.
            ReturnAddress::LinkOverStale => {
                let stale = |(first, link)| !self.calls_function_of(images, first, link);
                (link, first.zip(link).is_some_and(stale))
            }
            ReturnAddress::LinkUnlessCalled => (fresh_link, false),
            // A stale slot holds junk, or was left by another call from the same caller.
            ReturnAddress::Unknown => {
                let stale = |(first, link): (Spot, _)| {
                    !first.is_known() || same_function(images, first, link)
                };
                (fresh_link, first.zip(link).is_some_and(stale))
            }
        };
        match caller {
            Some(caller) if first_is_stale => self.stack[1] = caller,
            Some(caller) => self.stack.insert(1, caller),
            None => {}
        }
    }

    /// Whether the RISC-V instruction at `call` names the function that holds `spot`.
    fn calls_function_of(&self, images: &Images, call: Spot, spot: Spot) -> bool {
        let end = call.address.wrapping_add(self.step_back);
        let binary = images
            .binary(call.image)
            .filter(|_| call.image == spot.image);
        let callee = binary.and_then(|it| Some((it, it.function(spot.address)?)));
        callee.is_some_and(|(binary, it)| prologue::calls(binary, end, it.range.start))
    }

    /// The interrupt came a little after the `sampled` instruction. If calls were made in between
    /// they are dropped; if the function has returned, it goes back on top.
    fn undo_skid(&mut self, images: &Images, sampled: Spot) {
        let still_running = self
            .stack
            .iter()
            .position(|&it| same_function(images, it, sampled));
        self.stack
            .splice(..still_running.map_or(0, |at| at + 1), [sampled]);
    }

    fn site(&mut self, images: &Images, spot: Spot) -> Option<(Range<u64>, ReturnAddress)> {
        if let Some(site) = self.sites.get(&spot) {
            return Some(site.clone());
        }
        let binary = images.binary(spot.image)?;
        let function = binary.function(spot.address)?;
        let return_address = prologue::return_address(binary, function, spot.address);
        let site = (function.range.clone(), return_address);
        self.sites.insert(spot, site.clone());
        Some(site)
    }
}

fn same_function(images: &Images, a: Spot, b: Spot) -> bool {
    let function = images.binary(a.image).and_then(|it| it.function(a.address));
    a.image == b.image && function.is_some_and(|it| it.range.contains(&b.address))
}
