//! The days and months that a query names.

use jiff::{ToSpan, civil::Date, tz::TimeZone};
use std::ops::Range;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// A day or a month. With no year it stands for that of every year.
#[derive(Debug, PartialEq, Eq)]
pub struct Period {
    year: Option<i16>,
    month: i8,
    day: Option<i8>,
}

fn month_named(word: &str) -> Option<i8> {
    let is_month = |name: &&str| word.len() >= 3 && name.starts_with(word) && (word.len() <= 4 || word == *name);
    MONTHS.iter().position(is_month).map(|index| index as i8 + 1)
}

fn year(word: &str) -> Option<i16> {
    word.parse().ok().filter(|year| (1970..2200).contains(year))
}

fn day(word: &str) -> Option<i8> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|suffix| word.strip_suffix(suffix)).unwrap_or(word);
    digits.parse().ok().filter(|day| (1..=31).contains(day))
}

impl Period {
    /// Reads `2026-03-05`, `5 March 2026`, `March 5th`, `in March`, `2026年3月5日` and their shorter forms.
    pub fn named_in(query: &str) -> Option<Self> {
        let spaced = super::tokens::fold(query).to_lowercase().replace('月', " 月 ");
        let words: Vec<_> =
            spaced.split(|c: char| !c.is_ascii_alphanumeric() && c != '月').filter(|w| !w.is_empty()).collect();
        let word =
            |at: usize, step: isize| at.checked_add_signed(step).and_then(|at| words.get(at)).copied().unwrap_or("");
        (0..words.len()).find_map(|at| {
            if let Some(month) = month_named(words[at]) {
                let day = day(word(at, 1)).or_else(|| day(word(at, -1)));
                let year = year(word(at, 1)).or_else(|| year(word(at, 2)));
                // "may" and "march" are also verbs.
                let is_date = day.is_some() || year.is_some() || ["in", "of", "during", "last"].contains(&word(at, -1));
                return is_date.then_some(Self { year, month, day });
            }
            let month = day(words[at]).filter(|&month| month <= 12)?;
            let (year, is_chinese) = (year(word(at, -1)), word(at, 1) == "月");
            (year.is_some() || is_chinese).then(|| Self {
                year,
                month,
                day: day(word(at, 1 + isize::from(is_chinese))),
            })
        })
    }

    /// When notes about the period were likely written: from a day before it to a week after, in milliseconds.
    pub fn windows(&self) -> Vec<Range<i64>> {
        let this_year = TimeZone::UTC.to_datetime(jiff::Timestamp::now()).year();
        let millisecond = |date: Date| Some(date.to_zoned_datetime(TimeZone::UTC).ok()?.timestamp().as_millisecond());
        let window = |year| {
            let first = Date::new(year, self.month, self.day.unwrap_or(1)).ok()?;
            let last = if self.day.is_some() { first } else { first.last_of_month() };
            Some(millisecond(first.yesterday().ok()?)?..millisecond(last.checked_add(8.days()).ok()?)?)
        };
        self.year.map_or(this_year - 10..=this_year, |year| year..=year).filter_map(window).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_usual_spellings() {
        for query in ["on 5 March, 2026", "March 5th 2026?", "since 2026-03-05", "２０２６年3月5日做了什么"]
        {
            assert_eq!(Period::named_in(query), Some(Period { year: Some(2026), month: 3, day: Some(5) }), "{query}");
        }
        assert_eq!(Period::named_in("3月的决定"), Some(Period { year: None, month: 3, day: None }));
        assert_eq!(Period::named_in("may we use node 20.1"), None);
    }
}
