//! Names the addresses of a stack, looking each one up once.

use std::rc::Rc;

use foldhash::HashMap;

use super::kernel::{Frame, Kernel};
use super::unwind::USER;

pub struct Names<'k> {
    kernel: &'k Kernel,
    inlined: bool,
    excluded: &'k [String],
    /// The excluded names that no address has had so far.
    unmatched: Vec<&'k String>,
    known: HashMap<u64, Rc<[Frame]>>,
}

impl<'k> Names<'k> {
    pub fn new(kernel: &'k Kernel, inlined: bool, excluded: &'k [String]) -> Self {
        Self {
            kernel,
            inlined,
            excluded,
            unmatched: excluded.iter().collect(),
            known: HashMap::default(),
        }
    }

    /// The frames at each address of `stack`, innermost first, ending with one that is not
    /// inlined. Gives `None` if the stack passes through an excluded function.
    pub fn of(&mut self, stack: &[u64]) -> Option<Vec<Rc<[Frame]>>> {
        let frames = stack.iter().map(|&address| self.at(address));
        let frames: Vec<_> = frames.collect();
        frames.iter().all(|it| !it.is_empty()).then_some(frames)
    }

    pub fn unmatched(&self) -> &[&'k String] {
        &self.unmatched
    }

    /// No frames stand for an excluded address.
    fn at(&mut self, address: u64) -> Rc<[Frame]> {
        let look_up = || {
            let mut frames = self.kernel.frames(address);
            if frames.is_empty() {
                frames.push(Frame {
                    name: if address == USER {
                        "[user]"
                    } else {
                        "[unknown]"
                    }
                    .to_owned(),
                    inlined: false,
                    source: None,
                });
            }
            let is_excluded = |it: &Frame| self.excluded.iter().any(|name| it.is_called(name));
            if frames.iter().any(is_excluded) {
                (self.unmatched).retain(|name| !frames.iter().any(|it| it.is_called(name)));
                frames.clear();
            }
            if !self.inlined && frames.len() > 1 {
                frames.drain(..frames.len() - 1);
            }
            frames.into()
        };
        self.known.entry(address).or_insert_with(look_up).clone()
    }
}

impl Frame {
    /// Whether `name` is this function's path, or the end of it.
    pub fn is_called(&self, name: &str) -> bool {
        let rest = self.name.strip_suffix(name.trim());
        rest.is_some_and(|rest| rest.is_empty() || rest.ends_with("::"))
    }
}
