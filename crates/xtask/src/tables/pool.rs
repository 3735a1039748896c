//! Lists that hold each thing once, so that the rows which need it share it.

/// The place of `item` in `pool`, to which it is added if it is new.
pub fn place_in<T: PartialEq>(pool: &mut Vec<T>, item: T) -> usize {
    pool.iter().position(|it| *it == item).unwrap_or_else(|| {
        pool.push(item);
        pool.len() - 1
    })
}

/// Where `run` starts in `pool`, to which it is added if it is new.
pub fn run_in<T: PartialEq>(pool: &mut Vec<T>, run: Vec<T>) -> usize {
    let found = pool.windows(run.len().max(1)).position(|it| it == run);
    found.unwrap_or_else(|| {
        let start = pool.len();
        pool.extend(run);
        start
    })
}
