//! A repository's settings, as git reads them: the system's, the user's and its own, with their includes.

use super::Repository;
use crate::disk::paths;
use gix_config::{
    File, Source,
    file::{Metadata, includes, init},
    path::interpolate,
};
use std::path::PathBuf;

/// Where git looks for the settings that hold in every repository.
#[derive(Clone, Default)]
pub struct UserSettings {
    pub home: PathBuf,
    /// Later ones override earlier ones.
    pub config_files: Vec<PathBuf>,
    /// Used unless `core.excludesFile` is set.
    pub ignore_file: PathBuf,
}

pub struct Config<'a> {
    repository: &'a Repository,
    user: &'a UserSettings,
    file: File,
}

impl<'a> Config<'a> {
    /// Empty if git could not read it either.
    pub fn of(repository: &'a Repository, user: &'a UserSettings) -> Self {
        let own = [repository.common_dir.join("config"), repository.git_dir.join("config.worktree")];
        let paths = user.config_files.iter().chain(&own).filter(|path| path.is_file());
        let interpolate = interpolate::Context { home_dir: Some(&user.home), ..Default::default() };
        let conditional = includes::conditional::Context { git_dir: Some(&repository.git_dir), ..Default::default() };
        let options = init::Options {
            includes: includes::Options::follow(interpolate, conditional),
            lossy: true,
            ignore_io_errors: true,
        };
        let file = File::from_paths_metadata(paths.map(|path| Metadata::from(Source::Local).at(path)), options)
            .inspect_err(|_| log::debug!("git's config for {} does not parse", repository.worktree.display()));
        Self { repository, user, file: file.ok().flatten().unwrap_or_default() }
    }

    fn text(&self, key: &str) -> Option<String> {
        self.file.string(key).map(|value| value.to_string()).filter(|value| !value.is_empty())
    }

    fn path(&self, key: &str) -> Option<PathBuf> {
        Some(self.repository.worktree.join(paths::expand_home(self.text(key)?.as_ref(), &self.user.home)))
    }

    /// The files that the settings came from.
    pub fn sources(&self) -> impl Iterator<Item = PathBuf> {
        self.file.sections().filter_map(|section| section.meta().path.clone())
    }

    pub fn hooks_folder(&self) -> PathBuf {
        self.path("core.hooksPath").unwrap_or_else(|| self.repository.common_dir.join("hooks"))
    }

    pub fn ignore_file(&self) -> PathBuf {
        self.path("core.excludesFile").unwrap_or_else(|| self.user.ignore_file.clone())
    }

    pub fn ignores_case(&self) -> bool {
        self.file.boolean("core.ignoreCase").is_ok_and(|value| value == Some(true))
    }

    pub(super) fn object_hash(&self) -> gix_hash::Kind {
        self.text("extensions.objectFormat").and_then(|name| name.parse().ok()).unwrap_or(gix_hash::Kind::Sha1)
    }

    /// The URL of `origin`, or else of the first remote, as it is written.
    pub fn remote(&self) -> Option<String> {
        let first_url = |key: &str| Some(self.file.strings(key)?.first()?.to_string());
        first_url("remote.origin.url")
            .or_else(|| Some(self.file.sections_by_name("remote")?.find_map(|remote| remote.value("url"))?.to_string()))
    }

    /// `url`, after the longest `url.<base>.insteadOf` that begins it.
    pub fn rewritten(&self, url: &str) -> String {
        let sections = self.file.sections_by_name("url").into_iter().flatten();
        let rules = sections.flat_map(|section| {
            let base = section.header().subsection_name().unwrap_or_default().to_string();
            section.values("insteadOf").into_iter().map(move |prefix| (prefix.to_string(), base.clone()))
        });
        let longest = rules.filter(|(prefix, _)| url.starts_with(prefix)).max_by_key(|(prefix, _)| prefix.len());
        longest.map_or_else(|| url.to_owned(), |(prefix, base)| base + &url[prefix.len()..])
    }

    pub(super) fn index_path(&self) -> PathBuf {
        self.repository.git_dir.join("index")
    }
}
