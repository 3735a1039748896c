//! Stamped samples: true shares from simulated timers, and real times for viewers.

use serde_json::{Value, json};

use crate::{Report, lines, report};

const PERIOD: f64 = 1_000_003.7;

#[derive(Clone, Copy, Debug)]
struct Machine {
    /// A loop's parts, in timer periods, and by how much of itself each varies.
    unmasked: f64,
    masked: f64,
    variation: f64,
    /// The most by which a stamp is late for no reason, in periods.
    latency: f64,
    /// The timer is set to a period from the present, and so has no grid.
    rearms: bool,
}

/// A log in which `hot` is unmasked and `warm` masked, and `hot`'s true share and elapsed share.
fn simulate(machine: Machine, samples: usize, mut seed: u64) -> (String, f64, f64) {
    let mut random = move || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 11) as f64 / (1u64 << 53) as f64
    };
    let (mut now, mut due, mut hot, mut taken) = (0.0, 0.3137, 0.0, Vec::new());
    while taken.len() < samples {
        for (length, address) in [(machine.unmasked, 0x101310), (machine.masked, 0x101410)] {
            let length = length * (1.0 + machine.variation * (2.0 * random() - 1.0));
            let is_masked = address != 0x101310;
            now += length;
            hot += if is_masked { 0.0 } else { length };
            while due < now {
                let served = if is_masked { now } else { due };
                taken.push((served + machine.latency * random(), address));
                due += if machine.rearms {
                    served - due
                } else {
                    (served - due).floor()
                } + 1.0;
            }
        }
    }
    let (mut log, mut last, mut elapsed) = (String::new(), 0, 0.0);
    for (time, address) in taken {
        let time = ((time * PERIOD) as u64).max(last + 1);
        let period = time - std::mem::replace(&mut last, time);
        elapsed += if address == 0x101310 {
            period as f64
        } else {
            0.0
        };
        log += &lines(&[&format!(
            "1 s t 0 0 k {period:x} {address:x} t={:x}",
            time + (7 << 50)
        )]);
    }
    (log, 100.0 * hot / now, 100.0 * elapsed / last as f64)
}

fn share_of_hot(report: &Report) -> f64 {
    let json: Value = serde_json::from_str(report.out()).unwrap();
    let mut functions = json["events"][0]["functions"].as_array().unwrap().iter();
    (functions.find(|it| it["name"] == "hot")).map_or(0.0, |it| it["self"].as_f64().unwrap())
}

#[test]
fn shares_are_true_with_interrupts_masked() {
    let loops = [
        (0.55, 4.4),
        (0.213, 1.7),
        (3.3, 2.07),
        (0.9, 0.37),
        (11.1, 40.33),
        (0.31, 12.7),
        (0.193, 0.416),
    ];
    let mut wrong = Vec::new();
    for (seed, (unmasked, masked)) in (1..).zip(loops) {
        for (variation, latency) in [(0.0, 0.0), (0.001, 0.002), (0.3, 0.0), (0.3, 0.03)] {
            let machine = Machine {
                unmasked,
                masked,
                variation,
                latency,
                rearms: false,
            };
            let (log, truth, _) = simulate(machine, 3000, seed);
            let report = report(log, "--json");
            let found = share_of_hot(&report);
            if (found - truth).abs() >= 1.0 {
                wrong.push(format!("{machine:?}: {found} for {truth}"));
            }
            if masked > 2.0 {
                assert!(!report.says("NMI").messages.contains("timer_elapsed"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_timer_without_a_grid_is_weighed_by_elapsed_time() {
    for variation in [0.0, 0.3] {
        let machine = Machine {
            unmasked: 3.3,
            masked: 2.07,
            variation,
            latency: 0.001,
            rearms: true,
        };
        let (log, _, elapsed) = simulate(machine, 3000, 1);
        assert!((share_of_hot(&report(log, "--json")) - elapsed).abs() < 0.1);
    }
}

#[test]
fn a_punctual_timer_gets_no_warning() {
    let machine = Machine {
        unmasked: 3.3,
        masked: 0.0,
        variation: 0.0,
        latency: 0.1,
        rearms: false,
    };
    assert!(
        !report(simulate(machine, 2000, 1).0, "")
            .messages
            .contains("NMI")
    );
}

#[test]
fn every_output_has_the_tables_weights() {
    let machine = Machine {
        unmasked: 0.55,
        masked: 4.4,
        variation: 0.1,
        latency: 0.0,
        rearms: false,
    };
    let log = simulate(machine, 300, 1).0;
    let share = share_of_hot(&report(&log, "--json"));
    assert!(
        report(&log, "--flamegraph -")
            .out()
            .contains(&format!(" ticks, {share:.2}%)"))
    );
    let counts = |options| -> Vec<f64> {
        let folded = report(&log, options);
        folded
            .out()
            .split_whitespace()
            .filter_map(|it| it.parse().ok())
            .collect()
    };
    let weights = counts("--folded --periods");
    assert!((100.0 * weights[0] / (weights[0] + weights[1]) - share).abs() < 1e-6);
    assert_eq!(
        counts("--folded").iter().sum::<f64>(),
        log.lines().count() as f64
    );

    let profile: Value = serde_json::from_str(report(&log, "--firefox -").out()).unwrap();
    let weights = profile["threads"][0]["samples"]["weight"]
        .as_array()
        .unwrap();
    let sum = |of: &str| -> f64 {
        let chosen = weights
            .iter()
            .zip(log.lines())
            .filter(|it| it.1.contains(of));
        chosen.map(|it| it.0.as_f64().unwrap()).sum()
    };
    assert!((100.0 * sum(" 101310 ") / sum("") - share).abs() < 0.1);
}

#[test]
fn viewers_get_real_times() {
    let log = lines(&[
        "1 boot hz=3e8",
        "1 task 1 a%22b",
        "1 s 0 0 1 k 1 101310 t=7d0",
        "1 s 0 0 2 k 1 101410 t=7d5",
        "1 s 0 1 1 k 1 101310 t=3e8",
    ]);
    let script = report(&log, "--script");
    let times = script
        .out()
        .split_whitespace()
        .filter(|it| it.ends_with("000:"));
    assert_eq!(
        Vec::from_iter(times),
        ["1.000000:", "2.000000:", "2.005000:"]
    );
    assert!(
        report(&log, "--script --hz 500")
            .out()
            .contains(" 4.010000: ")
    );

    let profile: Value = serde_json::from_str(report(&log, "--firefox -").out()).unwrap();
    let tracks = profile["threads"].as_array().unwrap().iter();
    let tracks =
        tracks.map(|it| json!([it["name"], it["samples"]["timeDeltas"], it["stringArray"]]));
    assert_eq!(
        Value::from_iter(tracks),
        json!([
            ["a\"b", [0.0, 1000.0], ["hot"]],
            ["task 2", [1005.0], ["warm"]]
        ])
    );
}
