//! Checking what a caller wants to store.

use crate::{
    error::{Error, Result},
    limits,
    search::Filter,
    secrets::{self, Suspicion},
};

fn refuse_credentials(text: &str) -> Result<()> {
    let Some(what) = secrets::find(text, Suspicion::Usual) else { return Ok(()) };
    Err(Error::new(
        format!("not saved: the text holds what looks like a credential ({what})"),
        "Save where the secret is kept, not its value. A person can override this at the terminal with --allow-secret.",
    ))
}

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
    if allow_secret { Ok(()) } else { refuse_credentials(content) }
}

/// A tag or a project name.
pub fn name(text: &str) -> Result<String> {
    limits::NAME.check(text.chars().count())?;
    refuse_credentials(text)?;
    Ok(text.trim().to_owned())
}

/// One text can hold several tags, with commas between them.
pub fn split_tags(given: &[String]) -> impl Iterator<Item = &str> {
    given.iter().flat_map(|text| Filter::tags_in(text))
}

/// Drops blank tags, and those that repeat another in any case.
pub fn tags(given: &[String]) -> Result<Vec<String>> {
    let mut tags: Vec<String> = Vec::new();
    for tag in split_tags(given) {
        let tag = name(tag)?;
        if !tags.iter().any(|known| known.to_lowercase() == tag.to_lowercase()) {
            tags.push(tag);
            limits::TAGS.check(tags.len())?;
        }
    }
    Ok(tags)
}
