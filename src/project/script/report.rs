//! The steps and warnings found so far, and the limits that end an expansion.

use super::frame::Frame;
use crate::text;
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt::Display;

const MOST_STEPS: usize = 2000;
/// Scripts that only call each other make no steps, so calls are bounded too.
const MOST_CALLS: usize = 5000;
const DEEPEST: usize = 40;

#[derive(Serialize, JsonSchema)]
pub struct Step {
    pub script: String,
    pub package: String,
    pub command: String,
    pub explanation: String,
}

#[derive(Serialize, JsonSchema, Default)]
pub struct Explanation {
    pub name: String,
    pub command: String,
    pub steps: Vec<Step>,
    pub warnings: Vec<String>,
    pub truncated: bool,
}

pub struct Report {
    explanation: Explanation,
    calls: usize,
}

impl Report {
    pub fn new(name: &str, command: &str) -> Self {
        let explanation = Explanation { name: name.to_owned(), command: command.to_owned(), ..Explanation::default() };
        Self { explanation, calls: 0 }
    }

    pub fn finish(mut self, workspace_warnings: Vec<String>) -> Explanation {
        self.explanation.warnings.extend(workspace_warnings);
        self.explanation
    }

    pub fn is_truncated(&self) -> bool {
        self.explanation.truncated
    }

    fn is_full(&self) -> bool {
        self.explanation.steps.len() >= MOST_STEPS
    }

    /// Counts a call, and says whether the limits allow it. The first refusal leaves a warning.
    pub fn admit_call(&mut self, frame: &Frame) -> bool {
        self.calls += 1;
        let is_allowed = self.calls <= MOST_CALLS && !self.is_full() && frame.depth <= DEEPEST;
        if !is_allowed && !self.explanation.truncated {
            self.explanation.truncated = true;
            self.warn(frame, "expansion stopped here, at its limit; ask about the later scripts by name");
        }
        is_allowed
    }

    pub fn warn(&mut self, frame: &Frame, what: impl Display) {
        let warning = text::clip(&format!("{} in {}: {what}", frame.script, frame.member.label), 400).into_owned();
        let warnings = &mut self.explanation.warnings;
        if warnings.len() < MOST_STEPS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    pub fn step(&mut self, frame: &Frame, command: &str, mut explanation: String) {
        if self.is_full() && !self.admit_call(frame) {
            return;
        }
        if !frame.variables.is_empty() {
            explanation += &format!(", with {} set", text::clip(&frame.variables.join(", "), 200));
        }
        if let Some(manner) = frame.manner {
            explanation += &format!(" ({})", manner.description());
        }
        self.explanation.steps.push(Step {
            script: frame.script.clone(),
            package: frame.member.label.clone(),
            command: text::clip(command, 4000).into_owned(),
            explanation,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::{shell::Manner, workspace::Member};

    fn frame() -> Frame {
        Frame::new(&Member::new(Default::default(), "web".as_ref()), "go")
    }

    #[test]
    fn a_warning_is_given_once() {
        let mut report = Report::new("go", "");
        report.warn(&frame(), "deletes files");
        report.warn(&frame(), "deletes files");
        assert_eq!(report.explanation.warnings, ["go in web: deletes files"]);
    }

    #[test]
    fn a_step_tells_its_variables_and_its_manner() {
        let mut report = Report::new("go", "");
        report.step(
            &Frame { variables: vec!["A".into()], manner: Some(Manner::Looped), ..frame() },
            "x",
            "Runs x".into(),
        );
        assert_eq!(report.explanation.steps[0].explanation, "Runs x, with A set (in a loop)");
    }

    #[test]
    fn a_step_past_the_limit_truncates_the_report() {
        let mut report = Report::new("go", "");
        (0..=MOST_STEPS).for_each(|_| report.step(&frame(), "x", String::new()));
        assert_eq!(report.explanation.steps.len(), MOST_STEPS);
        assert!(report.is_truncated());
    }
}
