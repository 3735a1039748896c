//! What a caller asks to have counted: text, or typed values.

use crate::plan::{Levels, Preset};

/// Events to count, and the privilege levels for those that name none.
///
/// The planning calls take a bare `&str` or `&[Event]` too.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Request<'a, E: ?Sized = str> {
    pub(crate) events: &'a E,
    pub(crate) default_levels: Option<Levels>,
}

impl Request<'_> {
    /// The most events that a request may have.
    pub const MAX_EVENTS: usize = 32;
    /// The most bytes that a request's text may have.
    pub const MAX_BYTES: usize = 4096;
}

impl<'a> Request<'a> {
    /// The events that `text` names, such as `"cycles,instructions:u"`.
    pub const fn new(text: &'a str) -> Self {
        Self::of(text)
    }
}

impl<'a> Request<'a, [Event]> {
    /// Typed events, which need neither the parser nor any names.
    pub const fn typed(events: &'a [Event]) -> Self {
        Self::of(events)
    }
}

impl<'a, E: ?Sized> Request<'a, E> {
    const fn of(events: &'a E) -> Self {
        Self {
            events,
            default_levels: None,
        }
    }

    /// Sets the levels for the events that name none, which would otherwise count in user and
    /// kernel mode. Levels that the model lacks are left out.
    #[must_use]
    pub const fn default_levels(mut self, levels: Levels) -> Self {
        self.default_levels = Some(levels);
        self
    }
}

impl<E: ?Sized> Clone for Request<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E: ?Sized> Copy for Request<'_, E> {}

impl<'a, E: ?Sized, T: AsRef<E> + ?Sized> From<&'a T> for Request<'a, E> {
    fn from(events: &'a T) -> Self {
        Self::of(events.as_ref())
    }
}

/// A preset or a raw code, for [`Model::plan_events`](crate::Model::plan_events).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Event {
    pub(crate) code: EventCode,
    pub(crate) levels: Option<Levels>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum EventCode {
    Preset(Preset),
    Raw(u64),
}

impl Event {
    /// The event that `preset` names, at the default levels.
    pub const fn preset(preset: Preset) -> Self {
        Self {
            code: EventCode::Preset(preset),
            levels: None,
        }
    }

    /// The event with this raw code, which is the number after the `r` in a request's text.
    pub const fn raw(code: u64) -> Self {
        Self {
            code: EventCode::Raw(code),
            levels: None,
        }
    }

    /// Counts it in `levels` only. A level that the model lacks is an error when it is planned.
    #[must_use]
    pub const fn levels(mut self, levels: Levels) -> Self {
        self.levels = Some(levels);
        self
    }
}

impl From<Preset> for Event {
    fn from(preset: Preset) -> Self {
        Self::preset(preset)
    }
}
