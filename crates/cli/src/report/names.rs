//! Names the addresses of a stack, looking each one up once.

use std::ops::Deref;
use std::rc::Rc;

use foldhash::HashMap;

use super::binary::Frame;
use super::images::{Images, KERNEL, Spot};
use super::spelling::{is_called_in, typed_name, without_generics};

/// The frames at one address, innermost first, ending with one that is not inlined. It is one
/// word wide, since a profile holds millions.
pub type Site = Rc<Frames>;

pub struct Frames {
    frames: Box<[Frame]>,
    pub image: Rc<str>,
    /// The image is not the kernel, and has a file. Tables name it beside the function.
    pub is_foreign: bool,
    pub in_user_mode: bool,
}

impl Deref for Frames {
    type Target = [Frame];

    fn deref(&self) -> &[Frame] {
        &self.frames
    }
}

/// The options that say how functions are shown.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Style {
    /// Show only the function that holds an instruction, and not those that were inlined into it
    #[arg(long)]
    pub no_inline: bool,
    /// Keep generic arguments in functions' names, so that `Vec<u8>::push` and `Vec<u16>::push`
    /// stay apart
    #[arg(long, visible_alias = "full-names")]
    pub generics: bool,
}

pub struct Names {
    style: Style,
    excluded: Vec<String>,
    /// The excluded names that no address has had so far.
    unmatched: Vec<String>,
    known: HashMap<Spot, Site>,
}

impl Names {
    pub fn new(style: Style, excluded: &[String]) -> Self {
        let excluded: Vec<_> = excluded.iter().map(|it| typed_name(it)).collect();
        Self {
            style,
            unmatched: excluded.clone(),
            excluded,
            known: HashMap::default(),
        }
    }

    /// Gives `None` if the stack passes through an excluded function.
    pub fn of(&mut self, images: &Images, stack: &[Spot]) -> Option<Vec<Site>> {
        let frames: Vec<_> = stack.iter().map(|&spot| self.at(images, spot)).collect();
        frames.iter().all(|it| !it.is_empty()).then_some(frames)
    }

    pub fn unmatched(&self) -> &[String] {
        &self.unmatched
    }

    /// No frames stand for an excluded address.
    fn at(&mut self, images: &Images, mut spot: Spot) -> Site {
        let image = images.get(spot.image);
        let binary = image.binary.as_ref();
        // Without debug information, all of a function's addresses have the same frames.
        if let Some(binary) = binary.filter(|it| it.debug_info.is_none()) {
            let function = binary.function(spot.address);
            spot.address = function.map_or(Spot::UNKNOWN.address, |it| it.range.start);
        }
        let look_up = || {
            let mut frames = binary.map(|it| it.frames(spot.address)).unwrap_or_default();
            if frames.is_empty() {
                let name = binary.map_or(&*image.name, |_| "unknown");
                frames.push(Frame::outermost(format!("[{name}]"), None));
            }
            let has = |name: &String| {
                frames
                    .iter()
                    .any(|it| is_called_in(&it.name, &image.name, name))
            };
            if self.excluded.iter().any(has) {
                self.unmatched.retain(|name| !has(name));
                frames.clear();
            }
            if self.style.no_inline && frames.len() > 1 {
                frames.drain(..frames.len() - 1);
            }
            for frame in frames
                .iter_mut()
                .filter(|_| !self.style.generics && binary.is_some())
            {
                frame.brief = (frame.name.contains('<')).then(|| without_generics(&frame.name));
            }
            Rc::new(Frames {
                frames: frames.into(),
                image: image.name.as_str().into(),
                is_foreign: spot.image != KERNEL && binary.is_some(),
                in_user_mode: image.in_user_mode,
            })
        };
        self.known.entry(spot).or_insert_with(look_up).clone()
    }
}
