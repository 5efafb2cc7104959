//! The times that `since` and `until` take.

use crate::error::{Error, Result};
use jiff::{
    Span, Timestamp, ToSpan, ZonedDateTime,
    civil::{Date, DateTime},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Since,
    Until,
}

/// Days are local, and `until` includes the whole of its day.
pub fn parse(text: &str, bound: Bound, now: &ZonedDateTime) -> Result<Timestamp> {
    let text = text.trim();
    let day = |date: Date| {
        let start = date.to_zoned_datetime(now.time_zone().clone()).ok()?;
        Some(if bound == Bound::Until { start.end_of_day().ok()? } else { start }.timestamp())
    };
    let ago = |span: Span| now.checked_sub(span.abs()).ok().map(|then| then.timestamp());
    let parsed = match text.to_lowercase().as_str() {
        "now" => Some(now.timestamp()),
        "today" | "今天" => day(now.date()),
        "yesterday" | "昨天" => now.date().checked_sub(1.day()).ok().and_then(day),
        _ if text.len() == 10
            && let Ok(date) = text.replace('/', "-").parse() =>
        {
            day(date)
        }
        _ if let Ok(time) = text.parse() => Some(time),
        _ if let Ok(local) = text.parse::<DateTime>() => {
            local.to_zoned_datetime(now.time_zone().clone()).ok().map(|z| z.timestamp())
        }
        lower => lower.parse().ok().and_then(ago),
    };
    parsed.ok_or_else(|| {
        Error::usage(
            if bound == Bound::Since { "since" } else { "until" },
            format!("{:?} is not a time", crate::text::clip(text, 60)),
            "Use a date (2026-09-04), an RFC 3339 time, a span (12h, 7d, 2w, 3mo), today or yesterday.",
        )
    })
}
