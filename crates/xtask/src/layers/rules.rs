//! The library's layout, and which of its modules may name which.

use std::collections::BTreeSet;

/// Each layer may import from those before it. Folders of one layer do not import each other.
const LAYERS: &[&[&str]] = &[
    &["asm"],
    &["sync"],
    &["hal"],
    &["plan"],
    &["error"],
    &["cpu"],
    &["count"],
    &["sample", "guest"],
    &["selftest"],
    &["family"],
];

/// The files above every layer.
const TOP: [&str; 2] = ["src/lib.rs", "src/manual.rs"];

/// The one folder that may update an atomic.
pub const ATOMICS: &str = "src/sync/";

/// The bound and the default of the core's type parameter, which name no family in particular.
const ANY_FAMILY: [&str; 2] = ["Family", "Native"];

/// The folders of `src/family/` that hold one family for each vendor.
const MULTI_VENDOR: [&str; 1] = ["x86"];

/// Stands in a path for a part that a macro fills in.
pub const METAVARIABLE: &str = "$…";

/// A path from the crate's root, which is empty for the root itself.
pub type Path = Vec<String>;

/// The module that a file holds. The files at the top count as the root.
pub fn module_of(file: &str) -> Path {
    if TOP.contains(&file) {
        return Path::new();
    }
    let stem = file.trim_start_matches("src/").trim_end_matches(".rs");
    let parts = stem.trim_end_matches("/mod").split('/');
    parts.map(str::to_owned).collect()
}

/// Why the layout has no place for `file`.
pub fn misplaced(file: &str) -> Option<&'static str> {
    match file.trim_start_matches("src/").split_once('/') {
        None if TOP.contains(&file) => None,
        None => Some("only lib.rs and manual.rs may lie loose in src/"),
        Some((folder, _)) if rank(folder).is_some() => None,
        Some(_) => Some("its folder is not one of the layers"),
    }
}

fn rank(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

pub struct Layout {
    /// The folders of `src/family/`, and those of each vendor.
    families: BTreeSet<Path>,
}

impl Layout {
    pub fn of<'a>(files: impl Iterator<Item = &'a str>) -> Self {
        let mut families = BTreeSet::new();
        for file in files.filter(|file| file.starts_with("src/family/")) {
            let mut folders: Path = file.split('/').skip(1).map(str::to_owned).collect();
            folders.pop();
            let has_vendors = folders
                .get(1)
                .is_some_and(|it| MULTI_VENDOR.contains(&&**it));
            let depths = if has_vendors { 2..=3 } else { 2..=2 };
            families.extend(depths.filter_map(|depth| Some(folders.get(..depth)?.to_vec())));
        }
        Self { families }
    }

    /// Why code in `module` may not name `import`.
    pub fn forbids(&self, module: &[String], import: &[String]) -> Option<&'static str> {
        // The root may name anything.
        let home = module.first()?;
        if matches!(import, [folder, name, ..] if folder == "family" && ANY_FAMILY.contains(&&**name))
        {
            return None;
        }
        // The list of families spells their public paths, and no folder is above it.
        if import == [METAVARIABLE] && home == "family" && self.family(module).is_none() {
            return None;
        }
        let Some(folder) = import.first().filter(|it| rank(it).is_some()) else {
            return Some("goes through the root, which hides its direction: name its folder");
        };
        if rank(folder) > rank(home) {
            Some("is an upward import")
        } else if rank(folder) == rank(home) && folder != home {
            Some("is an import between peers")
        } else if let (Some(ours), Some(theirs)) = (self.family(module), self.family(import))
            && !ours.starts_with(theirs)
            && !theirs.starts_with(ours)
        {
            Some("belongs to another family")
        } else {
            None
        }
    }

    /// The innermost family that holds `path`.
    fn family(&self, path: &[String]) -> Option<&Path> {
        self.families.iter().rfind(|it| path.starts_with(it))
    }
}
