//! The figures as tables for people.

use super::Figure;

/// The most that a figure may be.
#[derive(Clone, Copy)]
enum Goal {
    AtMost(u64),
    TenthOfPeer,
}

use Goal::*;

/// Each headline's key, unit, peer and goal.
const HEADLINES: [(&str, &str, &str, Goal); 9] = [
    (
        "region",
        "instructions",
        "Linux, with system calls",
        AtMost(6),
    ),
    (
        "read",
        "instructions",
        "Linux, with a system call",
        AtMost(24),
    ),
    ("sample", "instructions", "Linux", AtMost(190)),
    ("switch", "instructions", "Linux", AtMost(260)),
    ("encode", "ns", "libpfm4", TenthOfPeer),
    ("schedule", "ns", "libpfm4, four encodes", TenthOfPeer),
    ("minimal_bytes", "bytes", "", AtMost(3072)),
    ("tables_bytes", "bytes", "libpfm3", AtMost(100_000)),
    ("hook_stack_bytes", "bytes", "", AtMost(256)),
];

/// Figures whose keys are `PREFIX` `COLUMN_` `ROW`.
struct Grid {
    title: &'static str,
    prefix: &'static str,
    columns: &'static [&'static str],
}

const GRIDS: [Grid; 4] = [
    Grid {
        title: "Bytes added by each way to plan",
        prefix: "bytes_",
        columns: &["macro", "typed", "catalog", "family"],
    },
    Grid {
        title: "Deepest stack, in bytes",
        prefix: "stack_",
        columns: &["overflow", "sample", "plan", "split", "other"],
    },
    Grid {
        title: "Types on POWER, in bytes",
        prefix: "",
        columns: &["size_of"],
    },
    Grid {
        title: "Slowest request found, in ns",
        prefix: "slowest_",
        columns: &["plan", "split"],
    },
];

impl Grid {
    /// The row in which `figure` stands, if it is in `column`.
    fn row<'a>(&self, column: &str, figure: &'a Figure) -> Option<&'a str> {
        let rest = figure.key.strip_prefix(self.prefix)?;
        rest.strip_prefix(column)?.strip_prefix('_')
    }

    fn holds(&self, figure: &Figure) -> bool {
        self.columns.iter().any(|it| self.row(it, figure).is_some())
    }

    fn print(&self, figures: &[Figure]) {
        let rows = figures
            .iter()
            .filter_map(|it| self.row(self.columns[0], it));
        for (index, row) in rows.enumerate() {
            if index == 0 {
                let heads: String = self.columns.iter().map(|it| format!("{it:>9}")).collect();
                println!("\n{:<32}{heads}", self.title);
            }
            let cell = |column| figures.iter().find(|it| self.row(column, it) == Some(row));
            let cells = self.columns.iter().copied().filter_map(cell);
            let cells: String = cells.map(|it| format!("{:>9}", it.ours)).collect();
            println!("  {row:<30}{cells}");
        }
    }
}

pub fn print(figures: &[Figure]) {
    println!(
        "{:<32}{:>9}{:>9}{:>24}{:>9}",
        "", "ours", "target", "", "peer"
    );
    for (key, unit, peer, goal) in HEADLINES {
        if let Some(figure) = figures.iter().find(|it| it.key == key) {
            let most = match goal {
                AtMost(most) => most,
                TenthOfPeer => figure.peer.unwrap_or(0) / 10,
            };
            let verdict = if figure.ours <= most { "met" } else { "MISSED" };
            let theirs = figure.peer.map(|it| it.to_string()).unwrap_or_default();
            let line = format!(
                "{key:<32}{:>9}{most:>9}  {unit:<14}{verdict:<8}{theirs:>9}  {peer}",
                figure.ours
            );
            println!("{}", line.trim_end());
        }
    }
    let is_headline = |figure: &Figure| HEADLINES.iter().any(|it| it.0 == figure.key);
    for figure in figures {
        if !is_headline(figure) && !GRIDS.iter().any(|grid| grid.holds(figure)) {
            println!("{:<32}{:>9}", figure.key, figure.ours);
        }
    }
    GRIDS.iter().for_each(|grid| grid.print(figures));
}
