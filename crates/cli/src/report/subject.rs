//! Tells which of two logs a warning is about.

use std::cell::RefCell;
use std::path::Path;

/// While it lives, remarks begin with the name of the log that they are about.
pub struct Subject;

thread_local! {
    static SUBJECT: RefCell<String> = const { RefCell::new(String::new()) };
}

impl Subject {
    pub fn new(log: &Path) -> Self {
        SUBJECT.set(format!("{}: ", log.display()));
        Self
    }

    pub fn remark(text: impl std::fmt::Display) {
        SUBJECT.with_borrow(|subject| crate::output::remark(format_args!("{subject}{text}")));
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        SUBJECT.take();
    }
}
