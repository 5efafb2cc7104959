//! Where a command stands: its script, and the state of its shell.

use crate::project::{shell::Manner, workspace::Member};
use std::{mem, path::PathBuf, rc::Rc};

#[derive(Clone)]
pub struct Frame {
    pub member: Rc<Member>,
    pub script: String,
    /// Where the shell is, after any `cd`.
    pub folder: PathBuf,
    pub previous_folder: PathBuf,
    pub manner: Option<Manner>,
    pub variables: Vec<String>,
    pub depth: usize,
}

impl Frame {
    pub fn new(member: &Rc<Member>, script: &str) -> Self {
        Self {
            member: member.clone(),
            script: script.to_owned(),
            folder: member.folder.clone(),
            previous_folder: member.folder.clone(),
            manner: None,
            variables: Vec::new(),
            depth: 0,
        }
    }

    /// The frame of what a manager starts in `member`.
    pub fn inside(&self, member: &Rc<Member>) -> Self {
        Self { member: member.clone(), folder: member.folder.clone(), ..self.clone() }
    }

    /// With no `manner` of its own, a command keeps its caller's.
    pub fn with_manner(&self, manner: Option<Manner>) -> Self {
        Self { manner: manner.or(self.manner), ..self.clone() }
    }

    pub fn change_folder(&mut self, target: &str) {
        let next = if target == "-" { self.previous_folder.clone() } else { self.folder.join(target) };
        self.previous_folder = mem::replace(&mut self.folder, next);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    #[test]
    fn a_dash_returns_to_the_previous_folder() {
        let mut frame = Frame::new(&Member::new(Default::default(), Path::new("top")), "go");
        for target in ["a", "b", "-"] {
            frame.change_folder(target);
        }
        assert_eq!(frame.folder, Path::new("top/a"));
    }
}
