//! Reads the values of tags, from plain text in lower case.

use std::time::Duration;

use chrono::{Datelike, NaiveDate, NaiveTime};

use super::tags::{SWAPPED_COLOURS, TERMINATIONS};
use crate::rules::Reason;

/// A thousand hours: more than any game needs, and far from overflowing.
const MOST_SECONDS: f64 = 3_600_000.0;

pub(super) fn termination(text: &str) -> Option<Reason> {
    TERMINATIONS
        .iter()
        .find(|(name, _)| *name == text)
        .map(|&(_, reason)| reason)
}

pub(super) fn colours_swapped(text: &str) -> Option<bool> {
    matches!(text, SWAPPED_COLOURS | "normal").then_some(text == SWAPPED_COLOURS)
}

/// Year first, or day first with dots as in Turkey. `01/02/2026` could be either of two days, so it
/// is not read.
pub(super) fn day(text: &str) -> Option<NaiveDate> {
    let layouts = ["%Y.%m.%d", "%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y"];
    let mut readings = layouts
        .iter()
        .filter_map(|layout| NaiveDate::parse_from_str(text, layout).ok());
    readings.find(|day| (1000..=9999).contains(&day.year()))
}

pub(super) fn time_of_day(text: &str) -> Option<NaiveTime> {
    ["%H:%M:%S", "%H:%M"]
        .iter()
        .find_map(|layout| NaiveTime::parse_from_str(text, layout).ok())
}

/// The base time and the increment, or none where PGN's `-` and `?` say so.
pub(super) fn time_control(text: &str) -> Option<Option<(Duration, Duration)>> {
    if matches!(text, "-" | "?") {
        return Some(None);
    }
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    Some(Some((seconds(base)?, seconds(increment)?)))
}

pub(super) fn seconds(text: &str) -> Option<Duration> {
    let seconds = text
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}
