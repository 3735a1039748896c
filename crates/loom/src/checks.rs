use std::sync::Arc;

use loom::cell::Cell;
use loom::thread::spawn;

use crate::latch::Latch;
use crate::lock::SpinLock;
use crate::token::Token;
use crate::try_cell::TryCell;

/// Changes both halves of a total.
const STEP: u64 = 0x1_0000_0001;

fn touched_latch() -> Latch<1> {
    let latch = Latch::new();
    for _copy in 0..2 {
        latch.update(|_, [next]| next.set(0));
    }
    latch
}

fn total(latch: &Latch<1>) -> u64 {
    latch.read(|[total]| total.get())
}

fn add(latch: &Latch<1>) {
    latch.update(|[before], [after]| after.set(before.get() + STEP));
}

#[test]
fn the_lock_excludes_and_orders() {
    loom::model(|| {
        let lock = Arc::new(SpinLock::new(Cell::new(0)));
        lock.with(|_| ());
        let other = lock.clone();
        let thread = spawn(move || other.with(|sum| sum.set(sum.get() + 1)));
        lock.with(|sum| sum.set(sum.get() + 1));
        thread.join().unwrap();
        assert_eq!(lock.with(|sum| sum.get()), 2);
    });
}

#[test]
fn a_lock_that_is_tried_changes_the_value_only_if_it_says_so() {
    loom::model(|| {
        let lock = Arc::new(SpinLock::new(Cell::new(0)));
        lock.with(|_| ());
        let other = lock.clone();
        let thread = spawn(move || other.with(|sum| sum.set(sum.get() + 1)));
        let added = lock.try_lock(|sum| sum.set(sum.get() + 10));
        thread.join().unwrap();
        assert_eq!(
            lock.try_lock(|sum| sum.get()),
            Some(added.map_or(1, |()| 11))
        );
    });
}

/// The lock is a token that is waited for, and those who must not wait only try one.
#[test]
fn a_token_that_is_only_tried_excludes_and_orders() {
    fn try_add((token, sum): &(Token, Witness), amount: u32) -> bool {
        let held = token.try_hold();
        held.map(|_held| sum.0.set(sum.0.get() + amount)).is_some()
    }
    fn add_one(shared: &(Token, Witness)) {
        while !try_add(shared, 1) {
            loom::hint::spin_loop();
        }
    }
    loom::model(|| {
        let shared = Arc::new((Token::new(), Witness(Cell::new(0))));
        assert!(try_add(&shared, 0));
        let other = shared.clone();
        let thread = spawn(move || add_one(&other));
        let tried = try_add(&shared, 10);
        add_one(&shared);
        thread.join().unwrap();
        assert_eq!(shared.1.0.get(), if tried { 12 } else { 2 });
    });
}

#[test]
fn another_cpu_reads_totals_whole_and_in_order() {
    loom::model(|| {
        let latch = Arc::new(touched_latch());
        // With the reader in the first thread, loom would never let the writer go first.
        let reader = latch.clone();
        let thread = spawn(move || {
            let (first, second) = (total(&reader), total(&reader));
            assert_eq!((first % STEP, second % STEP), (0, 0));
            assert!(first <= second);
        });
        add(&latch);
        add(&latch);
        thread.join().unwrap();
        assert_eq!(total(&latch), 2 * STEP);
    });
}

#[test]
fn a_task_that_migrates_loses_no_slice() {
    loom::model(|| {
        let task = Arc::new((SpinLock::new(()), touched_latch()));
        task.0.with(|()| ());
        let other = task.clone();
        let thread = spawn(move || other.0.with(|()| add(&other.1)));
        task.0.with(|()| add(&task.1));
        assert!([STEP, 2 * STEP].contains(&total(&task.1)));
        thread.join().unwrap();
        assert_eq!(total(&task.1), 2 * STEP);
        assert_eq!(task.1.current()[0].get(), 2 * STEP);
    });
}

#[test]
fn a_plan_is_not_replaced_under_its_reader() {
    loom::model(|| {
        // loom watches the cell beside the plan, which is read and written when the plan is.
        let shared = Arc::new((TryCell::new(), Witness(Cell::new(1))));
        // SAFETY: the cell is new.
        unsafe { shared.0.fill(&1) };
        assert!(shared.0.is_filled());
        let writer = shared.clone();
        let thread = spawn(move || {
            if writer.0.clear() {
                writer.1.0.set(2);
                // SAFETY: this is the only writer, and it has cleared the cell.
                unsafe { writer.0.build(&2, |_| Some(())) };
            }
        });
        shared.0.read(|&plan| assert_eq!(plan, shared.1.0.get()));
        thread.join().unwrap();
    });
}

struct Witness(Cell<u32>);

// SAFETY: loom fails the check if two threads reach it unordered.
unsafe impl Sync for Witness {}
