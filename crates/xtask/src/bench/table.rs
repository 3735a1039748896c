//! The figures as tables for people.

use super::{AARCH64, Figure, ROUTES, RV64};

/// Figures whose keys are `PREFIX` `COLUMN_` `ROW`.
struct Grid {
    title: &'static str,
    prefix: &'static str,
    columns: &'static [&'static str],
}

const GRIDS: [Grid; 6] = [
    Grid {
        title: "Instructions on Cortex-A53",
        prefix: "",
        columns: &[AARCH64],
    },
    Grid {
        title: "Instructions on RV64",
        prefix: RV64,
        columns: &ROUTES,
    },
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
                let heads: String = self.columns.iter().map(|it| format!("{it:>10}")).collect();
                println!("\n{:<32}{heads}", self.title);
            }
            let cell = |column| figures.iter().find(|it| self.row(column, it) == Some(row));
            let cells = self.columns.iter().copied().filter_map(cell);
            let cells: String = cells.map(|it| format!("{:>10}", it.ours)).collect();
            println!("  {row:<30}{cells}");
        }
    }
}

/// Lists the figures that belong to no grid under `title`, and then prints the grids.
pub fn print((title, peer): (&str, &str), figures: &[Figure]) {
    let is_listed = |figure: &&Figure| !GRIDS.iter().any(|grid| grid.holds(figure));
    for (index, figure) in figures.iter().filter(is_listed).enumerate() {
        if index == 0 {
            println!(
                "\n{}",
                format!("{title:<32}{:>9}{peer:>9}", "barepmu").trim_end()
            );
        }
        let theirs = figure.peer.map(|it| format!("{it:>9}")).unwrap_or_default();
        println!("  {:<30}{:>9}{theirs}", figure.key, figure.ours);
    }
    GRIDS.iter().for_each(|grid| grid.print(figures));
}
