//! Names the addresses of a stack, looking each one up once.

use std::ops::Deref;
use std::rc::Rc;

use foldhash::HashMap;

use super::kernel::{Frame, Kernel};
use super::spelling::{is_called, source_name};
use super::unwind::{UNKNOWN, USER};

/// The frames at one address, innermost first, ending with one that is not inlined. It is one
/// word wide, since a profile holds millions.
pub type Site = Rc<Frames>;

pub struct Frames(Box<[Frame]>);

impl Deref for Frames {
    type Target = [Frame];

    fn deref(&self) -> &[Frame] {
        &self.0
    }
}

pub struct Names<'k> {
    kernel: &'k Kernel,
    inlined: bool,
    excluded: Vec<String>,
    /// The excluded names that no address has had so far.
    unmatched: Vec<String>,
    known: HashMap<u64, Site>,
}

impl<'k> Names<'k> {
    pub fn new(kernel: &'k Kernel, inlined: bool, excluded: &[String]) -> Self {
        let excluded: Vec<_> = excluded.iter().map(|it| source_name(it.trim())).collect();
        Self {
            kernel,
            inlined,
            unmatched: excluded.clone(),
            excluded,
            known: HashMap::default(),
        }
    }

    /// Gives `None` if the stack passes through an excluded function.
    pub fn of(&mut self, stack: &[u64]) -> Option<Vec<Site>> {
        let frames = stack.iter().map(|&address| self.at(address));
        let frames: Vec<_> = frames.collect();
        frames.iter().all(|it| !it.is_empty()).then_some(frames)
    }

    pub fn unmatched(&self) -> &[String] {
        &self.unmatched
    }

    /// No frames stand for an excluded address.
    fn at(&mut self, address: u64) -> Site {
        // Without debug information, all of a function's addresses have the same frames.
        let address = match self.kernel.debug_info {
            None if address != USER => {
                (self.kernel.function(address)).map_or(UNKNOWN, |it| it.range.start)
            }
            _ => address,
        };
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
            let is_excluded =
                |it: &Frame| self.excluded.iter().any(|name| is_called(&it.name, name));
            if frames.iter().any(is_excluded) {
                (self.unmatched).retain(|name| !frames.iter().any(|it| is_called(&it.name, name)));
                frames.clear();
            }
            if !self.inlined && frames.len() > 1 {
                frames.drain(..frames.len() - 1);
            }
            Rc::new(Frames(frames.into()))
        };
        self.known.entry(address).or_insert_with(look_up).clone()
    }
}
