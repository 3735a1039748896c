//! The kernel, programs, libraries and modules of a profile, and the choice of a file for each.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use foldhash::{HashMap, HashSet};

use super::binary::{Binary, Linkage};
use super::elf;
use super::files::{Files, Folders, Given, file_name, stem, without_folders};
use super::placement::{self, Checks, Fit};
use super::record::Code;

/// A place in [`Images`].
pub type ImageId = u32;

pub const KERNEL: ImageId = 0;

/// An instruction, by its image and its link address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub image: ImageId,
    pub address: u64,
}

impl Spot {
    /// Stands for every address outside all code, so that junk makes no new stacks.
    pub const UNKNOWN: Self = Self {
        image: KERNEL,
        address: u64::MAX,
    };

    /// Stands for every address in user mode for which there is no file.
    pub const USER: Self = Self::all_of(1);

    /// Stands for every address in an image that has no file.
    pub const fn all_of(image: ImageId) -> Self {
        Self { image, address: 0 }
    }

    pub fn is_known(self) -> bool {
        self != Self::UNKNOWN && self != Self::USER
    }
}

pub struct Image {
    pub name: String,
    /// What it was in the log, which is the same for another build of it. Empty until it is used.
    role: String,
    pub binary: Option<Binary>,
    /// [`Binary::text`].
    pub text: Range<u64>,
    pub in_user_mode: bool,
    /// Whether any address has been found in it.
    pub is_hit: bool,
    checks: Checks,
}

/// An image, and its run-time addresses minus its link addresses.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub image: ImageId,
    pub offset: u64,
}

/// All that the log says about an image.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    pub name: Option<&'a str>,
    pub task: Option<u32>,
    pub task_name: Option<&'a str>,
    pub is_program: bool,
    pub start: Option<u64>,
    pub code: Option<Code>,
}

#[derive(Default)]
pub struct Images {
    all: Vec<Image>,
    given: Vec<(Given, ImageId)>,
    folders: Folders,
    /// `None` for a file in a folder that is of no use.
    loaded: HashMap<PathBuf, Option<ImageId>>,
    fileless: HashMap<String, ImageId>,
    /// The [`stem`] of each image's name in the log.
    logged: HashSet<String>,
    /// How many files have had each role.
    roles: HashMap<String, usize>,
    force: bool,
    /// The first reason why a file could not be what it was taken for.
    pub mismatches: BTreeMap<ImageId, String>,
    /// The files that did pass for something, and whether that could be checked.
    pub fits: BTreeMap<ImageId, Fit>,
    /// The files that each task has run, each with the first name that it was taken for.
    runs: HashMap<(u32, ImageId), Option<String>>,
    /// The files that were given for a task's number, and a program of its that they were not.
    passed_over: BTreeMap<(u32, ImageId), String>,
    /// The first program that each file was taken for, unchecked and only by its task.
    guesses: HashMap<ImageId, String>,
    /// The files that were taken for two programs, for one of them by such a guess.
    pub ambiguous: BTreeMap<ImageId, [String; 2]>,
}

impl Images {
    /// With `force`, a file is used even if it does not match.
    pub fn new(kernel: Binary, files: &Files, force: bool) -> Result<Self> {
        let mut images = Self {
            folders: Folders::read(&files.images)?,
            force,
            ..Self::default()
        };
        images.push("kernel".to_owned(), Some(kernel));
        images.roles.insert("kernel".to_owned(), 1);
        images.push("user".to_owned(), None);
        images.all[Spot::USER.image as usize].in_user_mode = true;
        for given in files.user_elf.iter().chain(&files.module) {
            let image = match images.loaded.get(&identity(&given.path)) {
                Some(&Some(image)) => image,
                _ => images.load(&given.path)?,
            };
            images.given.push((given.clone(), image));
        }
        Ok(images)
    }

    pub fn get(&self, image: ImageId) -> &Image {
        &self.all[image as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = (ImageId, &Image)> {
        (0..).zip(&self.all)
    }

    pub fn binary(&self, image: ImageId) -> Option<&Binary> {
        self.get(image).binary.as_ref()
    }

    pub fn kernel(&self) -> &Binary {
        self.binary(KERNEL).expect("`new` put it there")
    }

    pub fn has_files(&self) -> bool {
        !self.given.is_empty() || !self.folders.is_empty()
    }

    /// The files from the command line in which no sample has been found.
    pub fn unused(&self) -> impl Iterator<Item = &Given> {
        let is_unused = |image| !self.get(image).is_hit && !self.mismatches.contains_key(&image);
        (self.given.iter()).filter_map(move |(given, image)| is_unused(*image).then_some(given))
    }

    /// Each task that never ran the file given for its number, that file, and what it did run.
    pub fn misassigned(&self) -> impl Iterator<Item = (u32, ImageId, &str)> {
        // `unused` has those that no other task ran either.
        (self.passed_over.iter())
            .filter(|(key, _)| !self.runs.contains_key(key) && self.get(key.1).is_hit)
            .map(|(&(task, image), name)| (task, image, &**name))
    }

    pub fn note_name(&mut self, name: &str) {
        if self.has_files() {
            self.logged.insert(stem(name));
        }
    }

    /// Forgets what was learnt from samples that no longer count.
    pub fn forget_samples(&mut self) {
        (self.mismatches, self.fits) = Default::default();
        (self.runs, self.passed_over, self.guesses, self.ambiguous) = Default::default();
        self.all.iter_mut().for_each(|it| it.is_hit = false);
    }

    /// Gives each file the name of the one that has the same role in `other`.
    pub fn adopt_names(&mut self, other: &Self) {
        let names = other.all.iter().map(|it| (&it.role, &it.name));
        let names: HashMap<_, _> = names.filter(|(role, _)| !role.is_empty()).collect();
        for image in &mut self.all {
            if let Some(name) = names.get(&image.role) {
                image.name.clone_from(name);
            }
        }
    }

    /// The instruction at a run-time address, if that is in the image's code.
    pub fn spot(&mut self, placed: Placed, address: u64, in_user_mode: bool) -> Option<Spot> {
        let Placed { image, offset } = placed;
        let entry = &mut self.all[image as usize];
        let address = address.wrapping_sub(offset) & entry.binary.as_ref()?.address_mask;
        entry.text.contains(&address).then(|| {
            (entry.is_hit, entry.in_user_mode) = (true, in_user_mode);
            Spot { image, address }
        })
    }

    /// Stands for all of a module that has no file.
    pub fn fileless(&mut self, name: &str) -> Spot {
        let image = self.fileless.get(name).copied().unwrap_or_else(|| {
            let image = self.push(name.to_owned(), None);
            self.fileless.insert(name.to_owned(), image);
            image
        });
        Spot::all_of(image)
    }

    /// The first of the files that answer to it and fit.
    pub fn choose(&mut self, wanted: Wanted<'_>) -> Option<Placed> {
        let mut refused = None;
        for (image, by_task) in self.candidates(wanted) {
            let entry = &mut self.all[image as usize];
            let binary = entry.binary.as_ref()?;
            if wanted.is_program && matches!(binary.linkage, Linkage::Relocatable(_)) {
                continue;
            }
            let (offset, fit) =
                placement::place_image(binary, wanted.start, wanted.code, &mut entry.checks);
            // A task runs one program after another, and has libraries too.
            let is_anothers = !wanted.is_program || self.logged.contains(&stem(&binary.name));
            match fit {
                Fit::Checked => {}
                _ if by_task && is_anothers => {
                    self.note_passed_over(image, wanted);
                    continue;
                }
                Fit::Differs => {
                    refused.get_or_insert(Placed { image, offset });
                    continue;
                }
                Fit::Unchecked | Fit::Relocated => {}
            }
            self.fits.insert(image, fit);
            self.note_run(image, wanted, by_task, fit);
            self.cast(image, wanted);
            return Some(Placed { image, offset });
        }
        let refused = refused?;
        let name = wanted.name.unwrap_or_default();
        (self.mismatches.entry(refused.image)).or_insert_with(|| name.to_owned());
        self.force.then(|| {
            self.cast(refused.image, wanted);
            refused
        })
    }

    fn note_passed_over(&mut self, image: ImageId, wanted: Wanted<'_>) {
        if let (true, Some(task), Some(name)) = (wanted.is_program, wanted.task, wanted.name)
            && (self.given.iter()).any(|it| it.1 == image && it.0.name.parse() == Ok(task))
        {
            (self.passed_over.entry((task, image))).or_insert_with(|| name.to_owned());
        }
    }

    fn note_run(&mut self, image: ImageId, wanted: Wanted<'_>, by_task: bool, fit: Fit) {
        let Some(task) = wanted.task else {
            return;
        };
        let first = self.runs.entry((task, image)).or_default();
        // Without an `exec` the name is only the task's, which can change while its program stays.
        let Some(name) = wanted.name.filter(|_| wanted.start.is_some() || !by_task) else {
            return;
        };
        let first = first.get_or_insert_with(|| name.to_owned());
        let earlier = if by_task && fit != Fit::Checked {
            self.guesses.entry(image).or_insert_with(|| name.to_owned());
            Some(&*first)
        } else {
            self.guesses.get(&image)
        };
        if let Some(earlier) = earlier.filter(|it| stem(it) != stem(name)) {
            (self.ambiguous.entry(image)).or_insert_with(|| [earlier.clone(), name.to_owned()]);
        }
    }

    /// Each file that answers to `wanted`, and whether it does so only by the task.
    fn candidates(&mut self, wanted: Wanted<'_>) -> Vec<(ImageId, bool)> {
        let name = wanted.name;
        type Test<'a> = &'a dyn Fn(&Given) -> bool;
        let tests: [(Test<'_>, bool); 5] = [
            (
                &|it| wanted.task.is_some_and(|task| it.name.parse() == Ok(task)),
                true,
            ),
            (&|it| name == Some(&it.name), false),
            (
                &|it| name.is_some_and(|name| stem(name) == stem(&it.name)),
                false,
            ),
            (&|it| wanted.task_name == Some(&it.name), true),
            (
                &|it| name.is_some_and(|name| stem(name) == stem(&file_name(&it.path))),
                false,
            ),
        ];
        let mut found = Vec::new();
        for (test, by_task) in tests {
            let given = self.given.iter().filter(|(given, _)| test(given));
            found.extend(given.map(|(given, image)| (*image, by_task && !tests[4].0(given))));
        }
        for (name, by_task) in [(name, false), (wanted.task_name, true)] {
            for path in name.map(|it| self.folders.named(it)).unwrap_or_default() {
                found.extend(self.load_if_elf(&path).map(|image| (image, by_task)));
            }
        }
        found
    }

    /// Names a file after the first thing for which it is used.
    fn cast(&mut self, image: ImageId, wanted: Wanted<'_>) {
        let entry = &mut self.all[image as usize];
        if !entry.role.is_empty() {
            return;
        }
        let name = wanted.name.map(without_folders).or(wanted.task_name);
        let role = name.map_or_else(|| format!("task {:?}", wanted.task), str::to_owned);
        if let Some(name) = name {
            name.clone_into(&mut entry.name);
        }
        let namesakes = self.roles.entry(entry.name.clone()).or_default();
        *namesakes += 1;
        if *namesakes > 1 {
            entry.name = format!("{}#{namesakes}", entry.name);
        }
        entry.role = if name.is_some() {
            entry.name.clone()
        } else {
            role
        };
    }

    /// A folder also holds sources, scripts and listings under the same names.
    fn load_if_elf(&mut self, path: &Path) -> Option<ImageId> {
        if let Some(&image) = self.loaded.get(&identity(path)) {
            return image;
        }
        self.loaded.insert(identity(path), None);
        let warn = |error: &anyhow::Error| remark!("warning: {error:#}");
        elf::is_elf(path).then(|| self.load(path).inspect_err(warn).ok())?
    }

    fn load(&mut self, path: &Path) -> Result<ImageId> {
        let image = self.push(file_name(path), Some(elf::load_image(path)?));
        self.loaded.insert(identity(path), Some(image));
        Ok(image)
    }

    fn push(&mut self, name: String, binary: Option<Binary>) -> ImageId {
        self.all.push(Image {
            name,
            role: String::new(),
            text: binary.as_ref().map_or(0..0, Binary::text),
            binary,
            in_user_mode: false,
            is_hit: false,
            checks: Checks::default(),
        });
        self.all.len() as ImageId - 1
    }
}

/// One file is one image, by whichever path it is reached.
fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
