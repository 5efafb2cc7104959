//! One notes file, and consistent views of it.

use crate::{
    disk::{self, Lock, SideFiles, paths},
    error::{Error, IoContext, Kind, Result, retry_races},
    format::{Id, IdPrefix, Note},
    git::Repository,
    meaning::{Models, Vectors},
    search::{Cache, Catalog, Doc, Effort, Filter, Sieve, Source, Verdict},
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, OnceLock, atomic::AtomicU8},
};

/// Who does the indexing and embedding that no caller waits for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Upkeep {
    /// A server: a thread does it.
    Background,
    /// A short-lived process: searches do a bounded share.
    OnDemand,
}

pub struct Store {
    pub path: PathBuf,
    pub(super) data_folder: PathBuf,
    cache: OnceLock<Cache>,
    pub(super) catalog: Mutex<Catalog>,
    /// Held during a long index build, so that a search waits for it instead of repeating it.
    pub(super) building: Mutex<()>,
    pub(super) vectors: Mutex<Vectors>,
    pub(super) models: Arc<Models>,
    pub(super) upkeep: Upkeep,
    pub(super) worker: AtomicU8,
}

/// The notes as they are at one moment.
pub struct Snapshot<'a> {
    pub catalog: &'a Catalog,
    pub(super) source: &'a Source,
}

/// The history holds deleted notes, which must not reach a team through `git add .`.
pub(super) fn keep_out_of_git(notes: &Path) {
    if let Some(repository) = Repository::around(disk::parent(notes)) {
        let _ = repository.exclude(&SideFiles::of(notes).all());
    }
}

/// State that a panic may have left half changed is derived, so it starts over.
pub(super) fn locked<T: Default>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| {
        mutex.clear_poison();
        let mut guard = poisoned.into_inner();
        *guard = T::default();
        guard
    })
}

impl Store {
    /// Touches nothing on disk.
    pub fn new(path: PathBuf, data_folder: &Path, models: Arc<Models>, upkeep: Upkeep) -> Arc<Self> {
        Arc::new(Self {
            path,
            data_folder: data_folder.to_owned(),
            cache: OnceLock::new(),
            catalog: Mutex::default(),
            building: Mutex::default(),
            vectors: Mutex::default(),
            models,
            upkeep,
            worker: AtomicU8::new(0),
        })
    }

    pub fn cache(&self) -> &Cache {
        let folder = || self.data_folder.join("index").join(paths::key(&paths::real_or_same(&self.path)));
        self.cache.get_or_init(|| Cache { folder: folder(), may_map: cfg!(unix) && self.upkeep == Upkeep::OnDemand })
    }

    /// Takes the cross-process write lock, and returns the file's real path with it.
    pub(super) fn lock(&self) -> Result<(Lock, PathBuf)> {
        let real = paths::resolve(&self.path).cannot("open", &self.path)?;
        let lock = SideFiles::of(&real).lock;
        if !lock.exists() {
            if real.metadata().is_ok_and(|metadata| !metadata.is_file()) {
                return Err(disk::not_a_file(&self.path));
            }
            keep_out_of_git(&real);
        }
        Ok((Lock::wait(&lock)?, real))
    }

    /// Refuses `more` bytes if the notes would pass `quota`, or if the history has passed four times that.
    pub fn check_room(&self, more: u64, quota: u64) -> Result<()> {
        let size = |path: &Path| path.metadata().map_or(0, |metadata| metadata.len());
        let (what, hint) = if size(&self.path) + more > quota {
            ("notes", "Delete some, or ask the server's operator to raise --space-quota.")
        } else if size(&SideFiles::of(&paths::real_or_same(&self.path)).history) / 4 > quota {
            ("history", "Ask the server's operator to archive the history, or to raise --space-quota.")
        } else {
            return Ok(());
        };
        Err(Error::new(format!("this space is full: its quota of {quota} bytes leaves no room for more {what}"), hint))
    }

    /// Whether a save could go through now.
    pub fn check_writable(&self) -> Result<()> {
        let (_lock, real) = self.lock()?;
        disk::open_private(&real, true).map(drop).cannot("write", &real)
    }

    /// Runs `work` on the catalog and the open file, again if the file changes under it.
    pub(super) fn attempt<T>(&self, mut work: impl FnMut(&mut Catalog, &Source) -> Result<T>) -> Result<T> {
        retry_races(|| {
            let mut catalog = locked(&self.catalog);
            let result = work(&mut catalog, &Source::open(&self.path)?);
            if result.as_ref().is_err_and(|error| error.kind == Kind::Raced) {
                catalog.distrust(self.cache());
            }
            result
        })
    }

    /// Brings the index up to date without holding up the calls that do not need it.
    pub(super) fn build_index(&self) -> Result<()> {
        let _building = locked(&self.building);
        retry_races(|| {
            let mut fresh = locked(&self.catalog).clone();
            fresh.sync(&Source::open(&self.path)?, self.cache(), Effort::Full)?;
            *locked(&self.catalog) = fresh;
            Ok(())
        })
    }

    pub fn read<T>(&self, mut read: impl FnMut(Snapshot) -> Result<T>) -> Result<T> {
        let mut effort = if self.upkeep == Upkeep::Background { Effort::Brief } else { Effort::Full };
        loop {
            let result = self.attempt(|catalog, source| {
                catalog.sync(source, self.cache(), effort)?.then(|| read(Snapshot { catalog, source })).transpose()
            })?;
            match result {
                Some(result) => return Ok(result),
                None => self.build_index()?,
            }
            effort = Effort::Full;
        }
    }

    /// The projects that have notes. A caller that `is_saving` does not wait for an index.
    pub fn project_names(&self, is_saving: bool) -> Result<BTreeSet<String>> {
        let names = |catalog: &Catalog| catalog.projects().into_iter().map(str::to_owned).collect();
        if !is_saving {
            return self.read(|snapshot| Ok(names(snapshot.catalog)));
        }
        self.attempt(|catalog, source| match catalog.sync(source, self.cache(), Effort::Brief)? {
            true => Ok(names(catalog)),
            false => Ok(crate::format::project_names(&source.read_all()?)),
        })
    }

    /// Runs `change` under the write lock, giving it the file's real path.
    pub(super) fn write<T>(&self, mut change: impl FnMut(Snapshot, &Path) -> Result<T>) -> Result<T> {
        // Any long indexing happens before others have to wait for us.
        self.read(|_| Ok(()))?;
        let (_lock, real) = self.lock()?;
        self.attempt(|catalog, source| {
            catalog.sync(source, self.cache(), Effort::Full)?;
            change(Snapshot { catalog, source }, &real)
        })
    }
}

impl Snapshot<'_> {
    pub fn notes(&self, docs: &[Doc]) -> Result<Vec<Note>> {
        self.catalog.notes(self.source, docs)
    }

    /// The notes that pass `filter`, in file order, and whether other projects have more.
    pub fn select(&self, filter: &Filter) -> (Vec<Doc>, bool) {
        let sieve = Sieve::new(self.catalog, filter);
        (sieve.docs(Verdict::Admitted).collect(), sieve.docs(Verdict::Elsewhere).next().is_some())
    }

    pub fn conflicts_among(&self, notes: &[Note]) -> Vec<Id> {
        let conflicts = self.catalog.conflicts();
        let found: BTreeSet<_> = notes
            .iter()
            .take_while(|_| !conflicts.is_empty())
            .map(Note::id)
            .filter(|id| conflicts.contains(id))
            .collect();
        found.into_iter().collect()
    }

    pub fn find(&self, prefix: &str) -> Result<Id> {
        match Id::parse(prefix).filter(|&id| !self.catalog.lines_of(id).is_empty()) {
            Some(id) => Ok(id),
            None => IdPrefix::find(prefix, self.catalog.ids()),
        }
    }

    /// The current versions of a note: one, or several in a conflict.
    pub fn versions(&self, id: Id) -> Result<Vec<Note>> {
        let mut docs = self.catalog.lines_of(id);
        docs.retain(|&doc| !self.catalog.is_hidden(doc));
        self.notes(&docs)
    }
}
