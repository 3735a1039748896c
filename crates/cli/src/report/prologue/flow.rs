//! Whether the frame pointer is a RISC-V or AArch64 function's own, and whether the link is in
//! that frame.
//!
//! The sampler's walk finds the caller only if both hold. GCC's leaves have no frame on AArch64. On
//! RISC-V they never save `ra`, and the walk steps over their frames. Compilers also put other
//! instructions among those of the prologue and the epilogue, in any order, and move both off a
//! function's quick exits.

use foldhash::HashSet;
use object::Architecture;

use super::step::{self, Step};
use super::{LOOK_AHEAD, ReturnAddress};
use crate::report::binary::Binary;
use crate::report::spelling::is_cold_part;
use crate::report::symbols::Function;

pub fn return_address(binary: &Binary, function: &Function, address: u64) -> Option<ReturnAddress> {
    step::at(binary, address)?;
    let code = Code::of(binary, function);
    Some(match code.has_frame() {
        true => (code.look_ahead(address)).unwrap_or_else(|| code.look_behind(address)),
        false if code.is_leaf() || address == function.range.start => ReturnAddress::Link,
        false => ReturnAddress::LinkUnlessCalled,
    })
}

/// A leaf needs none, since the link names its caller.
pub fn lacks_frame_pointer(binary: &Binary, function: &Function) -> bool {
    let code = Code::of(binary, function);
    !code.has_frame() && !code.is_leaf()
}

struct Code<'a> {
    binary: &'a Binary,
    function: &'a Function,
    /// Its instructions other than [`Step::Other`], by address.
    steps: Vec<(u64, Step)>,
}

impl<'a> Code<'a> {
    fn of(binary: &'a Binary, function: &'a Function) -> Self {
        let (mut steps, mut at) = (Vec::new(), function.range.start);
        while let Some((step, next)) = step::at(binary, at).filter(|_| function.range.contains(&at))
        {
            steps.extend((step != Step::Other).then_some((at, step)));
            at = next;
        }
        Self {
            binary,
            function,
            steps,
        }
    }

    fn first(&self, wanted: Step) -> Option<u64> {
        let found = self.steps.iter().find(|(_, step)| *step == wanted);
        found.map(|&(at, _)| at)
    }

    /// A part that was split off runs in the frame of its function.
    fn has_frame(&self) -> bool {
        self.first(Step::SetUp).is_some() || self.is_part()
    }

    /// Whether it is cold code, or an epilogue that LLVM has shared among several functions.
    fn is_part(&self) -> bool {
        let symbol = &self.function.symbol;
        is_cold_part(symbol)
            || symbol.starts_with("OUTLINED_FUNCTION") && self.first(Step::TakeDown).is_some()
    }

    fn is_leaf(&self) -> bool {
        let signs = [
            Step::SaveLink,
            Step::RestoreLink,
            Step::Call,
            Step::Millicode,
        ];
        signs.into_iter().all(|it| self.first(it).is_none())
    }

    /// Where the return address is between the prologue and the epilogue.
    fn framed(&self) -> ReturnAddress {
        match self.is_leaf() && !self.is_part() {
            true => ReturnAddress::Link,
            false => ReturnAddress::Chain,
        }
    }

    /// Follows the code onwards, through tail calls too, until some path shows whether there is a
    /// frame: it calls or takes one down, or else it sets one up or returns. All paths agree.
    fn look_ahead(&self, address: u64) -> Option<ReturnAddress> {
        let (mut seen, prologue_save) = (HashSet::default(), self.first(Step::SaveLink));
        // Each path has the answers for a frame and for none, given what it has passed.
        let mut paths = vec![(address, self.framed(), ReturnAddress::Link)];
        while let Some((at, mut framed, mut frameless)) =
            paths.pop().filter(|_| seen.len() < LOOK_AHEAD)
        {
            let Some((step, next)) = step::at(self.binary, at).filter(|_| seen.insert(at)) else {
                continue;
            };
            match step {
                Step::Call | Step::TakeDown => return Some(framed),
                Step::SetUp | Step::Return => return Some(frameless),
                // That is the prologue of a function that was jumped to.
                Step::SaveLink if !self.function.range.contains(&at) => return Some(frameless),
                // Any other store is of the link in use as an ordinary register.
                Step::SaveLink if Some(at) == prologue_save => {
                    framed = ReturnAddress::LinkOverStale
                }
                Step::RestoreLink => frameless = ReturnAddress::LinkUnlessCalled,
                _ => {}
            }
            paths.extend(
                self.successors(step, next)
                    .map(|it| (it, framed, frameless)),
            );
        }
        None
    }

    /// For code that leads only to a jump through a register, or into a loop with no way out.
    fn look_behind(&self, address: u64) -> ReturnAddress {
        let behind = self.steps.iter().rev().filter(|&&(at, _)| at < address);
        let mut straight = behind
            .map(|&(_, step)| step)
            .take_while(|&it| falls_through(it));
        if straight.any(|it| it == Step::TakeDown) {
            match self.binary.architecture {
                // One instruction has restored the link too.
                Architecture::Aarch64 => ReturnAddress::Link,
                _ => ReturnAddress::LinkUnlessCalled,
            }
        } else if self.precedes_frame(address) {
            ReturnAddress::Link
        } else {
            self.framed()
        }
    }

    /// Whether some path leads from the entry to `address` before a frame is set up.
    fn precedes_frame(&self, address: u64) -> bool {
        let (mut seen, range) = (HashSet::default(), &self.function.range);
        let mut paths = Vec::from_iter((!self.is_part()).then_some(range.start));
        while let Some(at) = paths.pop() {
            if range.contains(&at)
                && seen.insert(at)
                && let Some((step, next)) = step::at(self.binary, at)
                && step != Step::SetUp
            {
                paths.extend(self.successors(step, next));
            }
        }
        seen.contains(&address)
    }

    /// What lies past the function's end is another one, as after an unreachable point.
    fn successors(&self, step: Step, next: u64) -> impl Iterator<Item = u64> {
        let target = match step {
            Step::Jump { to, .. } => Some(to),
            _ => None,
        };
        let goes_on = falls_through(step) && next != self.function.range.end;
        target.into_iter().chain(goes_on.then_some(next))
    }
}

fn falls_through(step: Step) -> bool {
    !matches!(
        step,
        Step::Jump { always: true, .. } | Step::Return | Step::Lost
    )
}
