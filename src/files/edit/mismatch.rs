//! Saying why an old text does not stand in a file exactly once.

use crate::{error::Error, text};

fn quoted(number: usize, line: &str) -> String {
    format!("\n  line {number}: {}", text::clip(line, 200))
}

pub fn ambiguous(text: &str, starts: &[usize]) -> Error {
    let rival = |&start: &usize| {
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        quoted(text::line_and_column(text, start).0, text[line_start..].lines().next().unwrap_or_default())
    };
    let rivals: String = starts.iter().take(10).map(rival).collect();
    Error::new(
        format!("the old text occurs {} times:{rivals}", starts.len()),
        "Quote more of the lines around it, or set `replaceAll`.",
    )
}

pub fn missing(text: &str, old: &str) -> Error {
    // Each line of the old text votes for the place where the whole would begin.
    let wanted: Vec<_> = old.lines().map(str::trim).take(50).collect();
    let lines: Vec<_> = text.lines().collect();
    let mut votes = vec![0; lines.len()];
    for (number, line) in lines.iter().map(|line| line.trim()).enumerate().filter(|(_, line)| !line.is_empty()) {
        for (offset, _) in wanted.iter().enumerate().filter(|&(offset, wanted)| offset <= number && *wanted == line) {
            votes[number - offset] += line.len();
        }
    }
    let by_votes = (0..lines.len()).rev().max_by_key(|&number| votes[number]).filter(|&number| votes[number] > 0);
    let by_likeness = || {
        let first = text::clip(wanted.iter().find(|line| !line.is_empty())?, 200);
        let likeness = |line: &str| (strsim::sorensen_dice(&first, &text::clip(line, 200)) * 1e6) as u32;
        (0..lines.len().min(20_000)).rev().max_by_key(|&number| likeness(lines[number].trim()))
    };
    let nearest = by_votes.or_else(by_likeness).map_or(String::new(), |start| {
        let shown = lines.iter().enumerate().skip(start).take(wanted.len().min(12));
        format!(". The nearest is:{}", shown.map(|(number, line)| quoted(number + 1, line)).collect::<String>())
    });
    Error::new(format!("the old text was not found{nearest}"), "Copy the text exactly, with its tabs and spaces.")
}
