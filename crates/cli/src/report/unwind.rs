//! Makes one call stack out of a sample's address, link register and chain of frames.

use std::ops::Range;

use barepmu::sample::Privilege;
use foldhash::HashMap;
use object::Architecture;

use super::kernel::Kernel;
use super::prologue::{self, ReturnAddress};
use super::record::Sample;

/// Stands for every address outside the kernel's code, so that junk makes no new stacks.
pub const UNKNOWN: u64 = u64::MAX;

/// Stands for every address in user mode.
pub const USER: u64 = u64::MAX - 1;

pub struct Unwinder<'k> {
    kernel: &'k Kernel,
    text: Range<u64>,
    /// From a return address back into the call, which may end its function or its line.
    step_back: u64,
    /// For each address seen in a function: its extent, and where its return address is.
    sites: HashMap<u64, (Range<u64>, ReturnAddress)>,
    /// For each address seen in a function, whether that never sets a frame pointer.
    unframed: HashMap<u64, bool>,
    stack: Vec<u64>,
    /// The call that the word on top of the last sample's stack returns to, if it is in the code.
    frameless_caller: Option<u64>,
}

impl<'k> Unwinder<'k> {
    pub fn new(kernel: &'k Kernel) -> Self {
        let delay_slot = matches!(
            kernel.architecture,
            Architecture::Mips | Architecture::Mips64 | Architecture::Mips64_N32
        );
        Self {
            kernel,
            text: kernel.text(),
            step_back: if delay_slot { 5 } else { 1 },
            sites: HashMap::default(),
            unframed: HashMap::default(),
            stack: Vec::new(),
            frameless_caller: None,
        }
    }

    /// The link addresses of the last sample's instruction and of the calls that led to it.
    pub fn stack(&self) -> &[u64] {
        &self.stack
    }

    /// Whether the last sample's stack shows signs of a build without frame pointers.
    pub fn is_broken(&mut self) -> bool {
        let &[sampled, caller, ..] = self.stack.as_slice() else {
            return true;
        };
        // GCC gives a leaf no frame even when asked to. Its caller then has one.
        self.lacks_frame_pointer(sampled)
            && (self.frameless_caller != Some(caller) || self.lacks_frame_pointer(caller))
    }

    fn lacks_frame_pointer(&mut self, address: u64) -> bool {
        let kernel = self.kernel;
        let look_up = || {
            (kernel.function(address)).is_some_and(|it| prologue::lacks_frame_pointer(kernel, it))
        };
        *self.unframed.entry(address).or_insert_with(look_up)
    }

    pub fn unwind(&mut self, sample: &Sample<'_>, offset: u64) {
        self.stack.clear();
        if sample.privilege == Privilege::User {
            self.stack.push(USER);
            return;
        }
        let (text, mask) = (self.text.clone(), self.kernel.address_mask);
        let locate = |address: u64| {
            let linked = address.wrapping_sub(offset) & mask;
            if text.contains(&linked) {
                linked
            } else {
                UNKNOWN
            }
        };
        let step_back = self.step_back;
        let call = |return_address: &u64| locate(return_address.wrapping_sub(step_back));

        let (&interrupted, chain) = sample.stack.split_first().unwrap_or((&sample.address, &[]));
        self.stack.push(locate(interrupted));
        self.stack.extend(chain.iter().map(call));
        let in_code = |word: Option<u64>| word.as_ref().map(call).filter(|&it| it != UNKNOWN);
        self.frameless_caller = in_code(sample.frameless_caller);
        self.mend_caller(in_code(sample.link), self.frameless_caller);
        if interrupted != sample.address {
            self.undo_skid(locate(sample.address));
        }
        // The outermost frame's return address is whatever the boot code left there.
        while self.stack.len() > 1 && self.stack.last() == Some(&UNKNOWN) {
            self.stack.pop();
        }
    }

    /// Puts the true caller after the interrupted address, where the chain lacks it.
    fn mend_caller(&mut self, link: Option<u64>, frameless: Option<u64>) {
        let site = link.or(frameless).and_then(|_| self.site(self.stack[0]));
        let Some((function, return_address)) = site else {
            return;
        };
        let first = self.stack.get(1).copied();
        let fresh_link = link.filter(|link| !function.contains(link));
        let (caller, first_is_stale) = match return_address {
            ReturnAddress::Chain | ReturnAddress::Buried => return,
            ReturnAddress::Link => (link, false),
            ReturnAddress::Frameless => (frameless, false),
            ReturnAddress::Entry => (link.or(frameless), false),
            ReturnAddress::LinkUntilCall => (fresh_link, first.is_some()),
            // A stale slot holds junk, or was left by another call from the same caller.
            ReturnAddress::Unknown => {
                let stale = |(first, link)| first == UNKNOWN || self.same_function(first, link);
                (fresh_link, first.zip(link).is_some_and(stale))
            }
        };
        match caller {
            Some(caller) if first_is_stale => self.stack[1] = caller,
            Some(caller) => self.stack.insert(1, caller),
            None => {}
        }
    }

    /// The interrupt came a little after the `sampled` instruction. If calls were made in between
    /// they are dropped; if the function has returned, it goes back on top.
    fn undo_skid(&mut self, sampled: u64) {
        let still_running = self
            .stack
            .iter()
            .position(|&it| self.same_function(it, sampled));
        self.stack
            .splice(..still_running.map_or(0, |at| at + 1), [sampled]);
    }

    fn site(&mut self, address: u64) -> Option<(Range<u64>, ReturnAddress)> {
        if let Some(site) = self.sites.get(&address) {
            return Some(site.clone());
        }
        let function = self.kernel.function(address)?;
        let return_address = prologue::return_address(self.kernel, function, address);
        let site = (function.range.clone(), return_address);
        self.sites.insert(address, site.clone());
        Some(site)
    }

    fn same_function(&self, a: u64, b: u64) -> bool {
        self.kernel
            .function(a)
            .is_some_and(|it| it.range.contains(&b))
    }
}
