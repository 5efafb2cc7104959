//! Checking what a caller wants to store.

use super::secrets;
use crate::{
    error::{Error, Result},
    limits,
};

/// A note's text as it is stored.
pub fn content(text: &str, allow_secret: bool) -> Result<String> {
    let content = text.trim().replace("\r\n", "\n");
    check_content(&content, allow_secret)?;
    Ok(content)
}

pub fn check_content(content: &str, allow_secret: bool) -> Result<()> {
    if content.is_empty() {
        return Err(Error::new("the note's content is empty", "Give the text to remember."));
    }
    limits::NOTE.check(content.len())?;
    if allow_secret { Ok(()) } else { secrets::refuse(content) }
}

/// A tag or a project name.
pub fn name(text: &str) -> Result<String> {
    limits::NAME.check(text.chars().count())?;
    secrets::refuse(text)?;
    Ok(text.trim().to_owned())
}

/// Drops blank tags, and those that repeat another in any case.
pub fn tags(given: &[String]) -> Result<Vec<String>> {
    let mut tags: Vec<String> = Vec::new();
    for tag in given {
        let tag = name(tag)?;
        if !tag.is_empty() && !tags.iter().any(|known| known.to_lowercase() == tag.to_lowercase()) {
            tags.push(tag);
            limits::TAGS.check(tags.len())?;
        }
    }
    Ok(tags)
}
