//! The host's side of the talk with `qemu-tests/rig/src/harness.rs`.

use anyhow::{Result, ensure};

use super::report::Verdict;
use crate::machines::Run;
use crate::qemu::Transcript;

/// The argument that asks a kernel for its scenarios.
pub const LIST: &str = "list";

/// A test in a kernel.
#[derive(Debug)]
pub struct Scenario {
    index: usize,
    /// `AREA::NAME`.
    pub name: String,
    /// The words that a run must offer, or, after a `!`, must not.
    pub needs: String,
}

impl Scenario {
    pub fn suits(&self, run: &Run) -> bool {
        self.needs
            .split_whitespace()
            .all(|need| match need.strip_prefix('!') {
                Some(unwanted) => !run.has(unwanted),
                None => run.has(need),
            })
    }

    pub fn name_in(&self, run: &Run) -> String {
        format!("{}_on_{}", self.name, run.name)
    }
}

/// Reads the answer to [`LIST`].
pub fn scenarios(listing: &str) -> Result<Vec<Scenario>> {
    ensure!(
        listing.ends_with("@rig listed\n"),
        "the kernel did not list its scenarios:\n{listing}"
    );
    let mut scenarios: Vec<_> = listing
        .lines()
        .filter_map(|line| line.strip_prefix("@rig scenario ")?.split_once(' '))
        .enumerate()
        .map(|(index, (path, needs))| {
            // The path is the crate, the area, any modules within it, and the function.
            let within_crate = path.split_once("::").map_or(path, |(_, rest)| rest);
            let name = match within_crate.split_once("::") {
                Some((area, rest)) => format!("{area}::{}", rest.replace("::", "_")),
                None => path.to_owned(),
            };
            let needs = needs.to_owned();
            Scenario { index, name, needs }
        })
        .collect();
    scenarios.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(scenarios)
}

/// The argument that makes a kernel run `scenarios`, in order.
pub fn request(scenarios: &[&Scenario]) -> String {
    let indices: Vec<_> = scenarios.iter().map(|it| it.index.to_string()).collect();
    format!("run={}", indices.join(","))
}

/// The verdict and output of each scenario that the boot reached: from one to `requested`.
pub fn verdicts(transcript: &Transcript, requested: usize) -> Vec<(Verdict, String)> {
    let mut verdicts = Vec::new();
    let mut output = String::new();
    let mut finished = false;
    for line in transcript.text().lines() {
        let verdict = if line == "@rig ok" {
            Verdict::Passed
        } else if let Some(reason) = line.strip_prefix("@rig ignored ") {
            finished = true;
            Verdict::Ignored(reason.to_owned())
        } else {
            if !line.is_empty() {
                output.extend([line, "\n"]);
            }
            continue;
        };
        verdicts.push((verdict, std::mem::take(&mut output)));
    }
    verdicts.truncate(requested);
    finished |= verdicts.len() == requested;

    if finished && transcript.failure.is_none() {
        return verdicts;
    }
    if finished {
        // The kernel failed on its way out, and the last scenario is the likeliest cause.
        verdicts.pop();
    }
    let cause = transcript.failure.as_deref();
    output.extend([cause.unwrap_or("the kernel ended without a verdict"), "\n"]);
    verdicts.push((Verdict::Failed, output));
    verdicts
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Failed, Ignored, Passed};
    use super::*;

    fn judge(serial: &str, failure: Option<&str>, requested: usize) -> Vec<Verdict> {
        let transcript = Transcript {
            serial: serial.into(),
            failure: failure.map(String::from),
        };
        let verdicts = verdicts(&transcript, requested);
        verdicts.into_iter().map(|(verdict, _)| verdict).collect()
    }

    #[test]
    fn a_missing_line_fails_even_after_a_clean_exit() {
        assert_eq!(judge("@rig ok\n", None, 3), [Passed, Failed]);
        assert_eq!(judge("", None, 1), [Failed]);
    }

    #[test]
    fn a_hang_fails_the_scenario_that_was_running() {
        assert_eq!(judge("@rig ok\nx\n", Some("hung"), 3), [Passed, Failed]);
    }

    #[test]
    fn a_bad_exit_fails_even_after_every_line() {
        let serial = "@rig ok\n@rig ok\n";
        assert_eq!(judge(serial, None, 2), [Passed, Passed]);
        assert_eq!(judge(serial, Some("status 1"), 2), [Passed, Failed]);
    }

    #[test]
    fn an_ignored_scenario_ends_its_boot_without_blame() {
        let verdicts = judge("@rig ignored no IBS\n", None, 2);
        assert_eq!(verdicts, [Ignored("no IBS".into())]);
    }

    #[test]
    fn names_are_an_area_and_one_word() {
        let listing =
            "@rig scenario k::count::amd::ibs trap\n@rig scenario k::fits \n@rig listed\n";
        let listed = scenarios(listing).unwrap();
        let names: Vec<_> = listed.iter().map(|it| it.name.as_str()).collect();
        assert_eq!(names, ["count::amd_ibs", "k::fits"]);
        assert!(scenarios("@rig scenario k::fits \n").is_err());
    }
}
