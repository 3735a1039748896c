//! What all the commands have in common.

use crate::{answer, command, run};

#[test]
fn misspelt_names_get_a_suggestion() {
    for (arguments, status, name) in [
        ("list powr9", 2, "power9"),
        ("list 24k ITLB_MISES", 1, "ITLB_MISSES"),
        ("show power9 PM_BR_MPRED_CMLP", 1, "PM_BR_MPRED_CMPL"),
        ("fits zen3 cycles,instrucions", 1, "instructions"),
        ("encode k8-c REQUESTS_TO_L2:TLB_WLAK", 1, "TLB_WALK"),
    ] {
        let refused = run(arguments);
        assert_eq!((refused.status, &*refused.stdout), (status, ""));
        let question = format!("did you mean `{name}`?");
        assert!(refused.stderr.contains(&question), "{}", refused.stderr);
    }
}

#[test]
fn the_examples_in_the_help_work() {
    let mut tried = 0;
    for name in "models list show presets metrics encode fits decode detect".split(' ') {
        let help = answer(&format!("help {name}")).stdout;
        let examples = help.lines().filter_map(|it| it.strip_prefix("  barepmu "));
        // The others need a file, or a host that is one of the models.
        for example in examples.filter(|it| !it.contains('<') && *it != "detect") {
            answer(&example.replace('\'', ""));
            tried += 1;
        }
    }
    assert!(tried >= 16, "{tried}");
}

#[test]
fn completions_know_the_commands_and_models() {
    let script = answer("completions bash").stdout;
    assert!(script.contains("decode") && script.contains("fam10h-b"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in ["list power9", "list --json zen3", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn text_that_is_echoed_stays_text() {
    let text = "\u{1b}[2J\"\\";
    for start in "list 24k,show 24k,encode 24k,fits 24k,decode 24k,detect".split(',') {
        let refused = run(&format!("{start} --json {text}"));
        assert!(refused.json()["error"].is_string(), "{start}");
        assert!(!refused.stderr.contains('\u{1b}'), "{start}");
    }
}
