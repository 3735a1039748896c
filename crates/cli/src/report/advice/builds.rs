//! Whether the files at hand are those of the code that ran.

use anyhow::{Result, bail, ensure};

use super::chosen::Chosen;
use crate::output::quote;
use crate::report::binary::Binary;
use crate::report::images::{Image, Images, KERNEL};
use crate::report::placement::Fit;
use crate::report::summary::Boot;

/// What to do about a file that does not fit the log. `linked` is the address that
/// `--load-address` was taken to stand for.
pub fn same_build(linked: Option<u64>) -> String {
    let relocation = match linked {
        Some(linked) => format!(
            "--load-address was taken as the place of the image's address {linked:#x}; \
             --link-address names another"
        ),
        None => {
            "If that kernel was relocated, record its offset with `Image::load_offset` or give \
                 --load-address"
                .to_owned()
        }
    };
    format!("give the file from the very build that was booted. {relocation}")
}

pub fn review_kernel(
    chosen: &Chosen,
    kernel: &Binary,
    force: bool,
    same_build: &str,
) -> Result<()> {
    let any_matches = chosen.boots().any(|it| it.placement.mismatch.is_none());
    for &(number, boot) in &chosen.numbered {
        review_placement(number, boot, kernel, force, any_matches, same_build)?;
    }
    Ok(())
}

fn review_placement(
    number: usize,
    boot: &Boot,
    kernel: &Binary,
    force: bool,
    any_matches: bool,
    same_build: &str,
) -> Result<()> {
    let file = &kernel.name;
    if let Some(reason) = &boot.placement.mismatch {
        let problem = format!("{file} does not match the kernel of boot {number}: {reason}");
        if force {
            remark!("warning: {problem}");
        } else if any_matches {
            remark!("warning: {problem}. That boot is left out");
        } else {
            bail!("{problem}. Please {same_build}. --force goes on regardless");
        }
    } else if boot.header.is_none() {
        remark!(
            "warning: boot {number} has no whole line from `Log::boot`, so its load offset is \
             unknown and {file} cannot be checked against it"
        );
    } else if kernel.anchor.is_none() {
        remark!(
            "warning: {file} lacks the symbols of barepmu's log, so it may not match the kernel \
             that ran"
        );
    } else if boot.placement.inferred {
        remark!(
            "note: taking boot {number} to have been relocated by {:#x}",
            boot.placement.offset
        );
    }
    Ok(())
}

/// The check for a wrong build, of every file but the kernel.
pub fn review_images(images: &Images, force: bool) -> Result<()> {
    let file = |image| images.binary(image).map_or("", |it| &it.name);
    for (&image, name) in &images.mismatches {
        let problem = format!(
            "{} does not match the image {}: its code differs from the code that ran",
            file(image),
            quote(name)
        );
        if force {
            remark!("warning: {problem}");
        } else if images.fits.get(&image) == Some(&Fit::Checked) {
            remark!("warning: {problem}. It is used only where it matches");
        } else {
            bail!(
                "{problem}. Please give the file from the very build that ran. --force goes on \
                 regardless"
            );
        }
    }
    for (&image, _) in images.fits.iter().filter(|it| *it.1 == Fit::Relocated) {
        remark!(
            "note: {} cannot be checked against the module that ran, as the loader has patched \
             the code that the log's check value covers",
            file(image)
        );
    }
    for (task, image, name) in images.misassigned() {
        remark!(
            "warning: {} is not used for task {task}, which ran {}",
            file(image),
            quote(name)
        );
    }
    for (&image, [first, second]) in &images.ambiguous {
        remark!(
            "warning: {} is taken for both {} and {}, and no check value tells them \
             apart. Give each program's file by its image's name",
            file(image),
            quote(first),
            quote(second)
        );
    }
    for given in images.unused() {
        remark!(
            "warning: no sample lies in {}. Check that {} is the name or number that the log has \
             (`report --by task` lists the tasks), and that the kernel logs where the image lies \
             unless that is its link address",
            given.path.display(),
            quote(&given.name)
        );
    }
    let has_file = |(id, image): (_, &Image)| id != KERNEL && image.is_hit;
    if images.has_files() && images.unused().next().is_none() && !images.iter().any(has_file) {
        remark!("warning: no sample lies in a file from --images, which go by task or image name");
    }
    Ok(())
}

/// Samples outside all known code are the last sign of a wrong file.
pub fn review_outside(
    chosen: &Chosen,
    kernel: &Binary,
    force: bool,
    same_build: &str,
) -> Result<()> {
    let (hits, outside) = (chosen.sum(|it| it.hits), chosen.sum(|it| it.outside));
    let file = &kernel.name;
    ensure!(
        outside < hits || force,
        "no sample lies in {file}'s code: {same_build}"
    );
    if outside > hits / 4 {
        remark!(
            "warning: {outside} of {hits} samples lie outside {file}'s code. Mark those from user \
             mode with `Interrupted::privilege`, and log where each module lies; otherwise {same_build}"
        );
    }
    Ok(())
}
