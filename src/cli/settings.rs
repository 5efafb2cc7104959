//! Where what was typed, and the environment, become settings.

use super::places;
use crate::{
    clients::{self, Entry, Places},
    disk::paths::{self, real_or_same},
    error::{Error, Result},
    git::{Repository, UserSettings},
    meaning::Models,
    project::MANIFESTS,
    team::Team,
};
use clap::{Args, ColorChoice, ValueHint};
use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::Arc,
};

pub const FILE_VARIABLE: &str = "MCP_MEMORY_FILE";
pub const PROJECT_VARIABLE: &str = "MCP_MEMORY_PROJECT";
pub const ROOTS_VARIABLE: &str = "FS_ROOT";
/// With these, clients tell a hook which project is open. Claude Code tells a server too.
const PROJECT_FOLDER_VARIABLES: [&str; 3] = ["CLAUDE_PROJECT_DIR", "CURSOR_PROJECT_DIR", "GEMINI_PROJECT_DIR"];

#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Globals {
    /// The notes file [env: MCP_MEMORY_FILE] [default: ~/.mcp-memory/notes.txt]
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// A folder that the file tools may read and write; repeat for several [env: FS_ROOT]
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    root: Vec<PathBuf>,
    /// Where the project is; it grants no writes
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    workspace: Option<OsString>,
    /// Relative paths in these settings go by the top of the repository that is open
    #[arg(long, global = true)]
    from_repository: bool,
    /// The current project, or . to detect it [env: MCP_MEMORY_PROJECT]
    #[arg(long, global = true, value_name = "NAME")]
    project: Option<String>,
    /// A space of the HTTP server, in place of the notes file
    #[arg(long, global = true, value_name = "NAME", conflicts_with = "file")]
    space: Option<String>,
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,
    /// When to use colour [env: NO_COLOR]
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

#[derive(Clone)]
pub struct Environment {
    pub places: Places,
    pub git: UserSettings,
    pub data_folder: PathBuf,
    pub current_folder: PathBuf,
    /// Nothing for the default file.
    pub file: Result<Option<PathBuf>>,
    pub roots: Vec<PathBuf>,
    pub workspace: Option<PathBuf>,
    pub project: Option<String>,
    pub space: Option<String>,
    pub models: Arc<Models>,
    pub warnings: Vec<String>,
}

/// Makes the paths in the settings absolute, and collects what is wrong with them.
struct PathReader<'a> {
    base: Result<PathBuf>,
    home: &'a Path,
    warnings: Vec<String>,
}

impl PathReader<'_> {
    fn read(&mut self, what: &str, path: &Path) -> Result<PathBuf> {
        let unusable = |why: &str, hint: &str| {
            Err(Error::new(format!("{what} is set to {}, which {why}, so it is not used", path.display()), hint))
        };
        let expanded = paths::expand_home(path, self.home);
        let result = if paths::is_unexpanded(path) {
            unusable("holds an unexpanded variable", "Put the real path in the client's config.")
        } else if paths::is_url(path) {
            unusable("is a URL", "Give a path on this machine. A team server's address goes in a client's config.")
        } else if expanded.is_absolute() {
            Ok(expanded)
        } else {
            self.base.clone().map(|base| base.join(expanded))
        };
        self.warnings.extend(result.as_ref().err().map(|error| error.cause.clone()));
        result.map(|path| path.components().collect())
    }
}

fn folder_in(variables: &[&str]) -> Option<PathBuf> {
    variables.iter().filter_map(|name| variable(name)).map(PathBuf::from).find(|folder| !paths::is_unexpanded(folder))
}

/// The top of the repository that a client has open.
fn open_repository(workspace: Option<&Path>, current_folder: &Path) -> Result<PathBuf> {
    let named = workspace.filter(|folder| !paths::is_unexpanded(folder)).map(Path::to_owned);
    let folder = current_folder.join(named.or_else(|| folder_in(&PROJECT_FOLDER_VARIABLES)).unwrap_or_default());
    Repository::around(&real_or_same(&folder)).map(|repository| repository.worktree).ok_or_else(|| {
        let cause = format!("--from-repository is set, but {} is in no repository", folder.display());
        Error::new(cause, "Open the project in the client, or give --workspace DIR.")
    })
}

impl Environment {
    pub fn read(globals: Globals) -> Result<Self> {
        let places = places::places()?;
        let data_folder = places.home.join(".mcp-memory");
        let current_folder = std::env::current_dir().unwrap_or_else(|_| places.home.clone());
        let file = globals.file.or_else(|| variable(FILE_VARIABLE).map(PathBuf::from));
        let listed = || variable(ROOTS_VARIABLE).map_or(Vec::new(), |list| std::env::split_paths(&list).collect());
        let mut roots = if globals.root.is_empty() { listed() } else { globals.root };
        roots.retain(|root| !root.as_os_str().is_empty());
        let workspace = globals.workspace.filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let project = globals.project.or_else(|| variable(PROJECT_VARIABLE)?.into_string().ok());
        roots.iter().chain(&file).chain(&workspace).try_for_each(|path| paths::check_drive(path))?;

        let base = match globals.from_repository {
            true => open_repository(workspace.as_deref(), &current_folder),
            false => Ok(current_folder.clone()),
        };
        let mut reader = PathReader { base, home: &places.home, warnings: Vec::new() };
        let is_usable = |name: &String, reader: &mut PathReader| {
            !name.is_empty()
                && (!paths::is_unexpanded(name.as_ref()) || reader.read("the project", name.as_ref()).is_ok())
        };
        Ok(Self {
            file: match &globals.space {
                Some(space) => Ok(Some(Team::new(&data_folder).space_path(space)?)),
                // Falling back to the default file would mix notes that were meant to stay apart.
                None => file.map(|file| reader.read("the notes file", &file)).transpose(),
            },
            roots: roots.iter().filter_map(|root| reader.read("a root", root).ok()).collect(),
            workspace: workspace.and_then(|folder| reader.read("the workspace", &folder).ok()),
            project: project.map(|name| name.trim().to_owned()).filter(|name| is_usable(name, &mut reader)),
            space: globals.space,
            warnings: reader.warnings,
            git: places::git_settings(&places),
            models: Models::new(&data_folder),
            places,
            data_folder,
            current_folder,
        })
    }

    pub fn default_file(&self) -> PathBuf {
        self.data_folder.join("notes.txt")
    }

    /// These settings, with the gaps filled as a server started from `entry` would fill them.
    pub fn with_variables_of(&self, entry: Option<&Entry>) -> Self {
        let value = |name: &str| {
            entry?.variables.get(name)?.as_str().filter(|value| !value.is_empty() && !value.contains("${"))
        };
        let mut this = self.clone();
        this.file = this.file.map(|file| file.or(value(FILE_VARIABLE).map(|file| self.absolute(file.as_ref()))));
        this.project = this.project.or(value(PROJECT_VARIABLE).map(str::to_owned));
        if this.roots.is_empty() {
            this.roots = value(ROOTS_VARIABLE)
                .into_iter()
                .flat_map(std::env::split_paths)
                .map(|root| self.absolute(&root))
                .collect();
        }
        this
    }

    pub fn absolute(&self, path: &Path) -> PathBuf {
        self.current_folder.join(paths::expand_home(path, &self.places.home)).components().collect()
    }

    pub fn is_home_or_above(&self, folder: &Path) -> bool {
        real_or_same(&self.places.home).starts_with(real_or_same(folder))
    }

    /// Clients also start servers in system folders and in their own, next to login tokens.
    pub fn is_project_folder(&self, folder: &Path) -> bool {
        let in_repository = Repository::of_project(folder, &self.places.home).is_some();
        (in_repository || MANIFESTS.iter().any(|manifest| folder.join(manifest).is_file()))
            && clients::user_files(&self.places).iter().all(|config| config.parent() != Some(folder))
    }

    pub fn server_workspace(&self) -> Option<PathBuf> {
        self.workspace_given(&PROJECT_FOLDER_VARIABLES[..1])
    }

    /// The workspace of a server whose client has these folders open: the one that it started in, or else the first.
    pub fn workspace_among(&self, open: &[PathBuf]) -> Option<PathBuf> {
        let (usual, mut folders) = (self.server_workspace(), open.iter().filter(|folder| folder.is_dir()));
        let is_usual =
            |folder: &&PathBuf| usual.as_deref().is_some_and(|usual| real_or_same(usual) == real_or_same(folder));
        folders.clone().find(is_usual).or_else(|| folders.next()).cloned().or(usual)
    }

    /// The same as that of the server which the hook belongs to.
    pub fn hook_workspace(&self) -> Option<PathBuf> {
        self.workspace_given(&PROJECT_FOLDER_VARIABLES)
    }

    fn workspace_given(&self, variables: &[&str]) -> Option<PathBuf> {
        let current = || self.is_project_folder(&self.current_folder).then(|| self.current_folder.clone());
        self.workspace
            .clone()
            .or(folder_in(variables).map(|folder| self.absolute(&folder)))
            .or_else(current)
            .or_else(|| self.roots.iter().find(|root| root.is_dir()).cloned())
    }

    /// The top of the repository, where clients look for a project's config.
    pub fn project_folder(&self) -> PathBuf {
        let top = || Repository::of_project(&self.current_folder, &self.places.home).map(|found| found.worktree);
        self.workspace.clone().or_else(top).unwrap_or_else(|| self.current_folder.clone())
    }
}
