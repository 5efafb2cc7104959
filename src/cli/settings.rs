//! Where what was typed, and the environment, become working objects.

use crate::{
    clients::{self, Entry, Places},
    commands::{Context, CurrentProject, Progress},
    disk::paths::{self, real_or_same},
    error::{Error, Result},
    files::{Protection, Reach, Sandbox},
    git::Repository,
    meaning::Models,
    notes::{Store, Upkeep, projects::Projects},
    project::MANIFESTS,
    team::Team,
};
use clap::{Args, ColorChoice, ValueHint};
use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The variables that configure a server.
pub const VARIABLES: [&str; 3] = ["MCP_MEMORY_FILE", "MCP_MEMORY_PROJECT", "FS_ROOT"];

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

fn places() -> Result<Places> {
    let folder = |name| variable(name).map(PathBuf::from).filter(|path| path.is_absolute());
    // On Windows `dirs` ignores the variables, which must come first.
    let home = folder(if cfg!(windows) { "USERPROFILE" } else { "HOME" })
        .or_else(dirs::home_dir)
        .filter(|home| home.is_absolute());
    let home = home.ok_or_else(|| Error::new("cannot find the home folder", "Set HOME, or USERPROFILE on Windows."))?;
    let xdg = folder("XDG_CONFIG_HOME").unwrap_or_else(|| home.join(".config"));
    let app = match std::env::consts::OS {
        "windows" => folder("APPDATA").unwrap_or_else(|| home.join("AppData").join("Roaming")),
        "macos" => home.join("Library/Application Support"),
        _ => xdg.clone(),
    };
    let local_app = folder("LOCALAPPDATA").filter(|_| cfg!(windows));
    Ok(Places {
        app,
        xdg,
        local_app,
        claude: folder("CLAUDE_CONFIG_DIR"),
        codex: folder("CODEX_HOME"),
        cline: folder("CLINE_MCP_SETTINGS_PATH"),
        home,
    })
}

impl Environment {
    pub fn read(globals: Globals) -> Result<Self> {
        let places = places()?;
        let data_folder = places.home.join(".mcp-memory");
        let mut this = Self {
            current_folder: std::env::current_dir().unwrap_or_else(|_| places.home.clone()),
            models: Models::new(&data_folder),
            places,
            data_folder,
            file: Ok(None),
            roots: Vec::new(),
            workspace: None,
            project: None,
            space: globals.space,
            warnings: Vec::new(),
        };
        this.file = match (&this.space, globals.file.or_else(|| variable(VARIABLES[0]).map(PathBuf::from))) {
            (Some(space), _) => Ok(Some(Team::new(&this.data_folder).space_path(space)?)),
            // Falling back to the default file would mix notes that were meant to stay apart.
            (None, Some(file)) => this.usable("the notes file", &file).map(Some),
            (None, None) => Ok(None),
        };
        let listed = || variable(VARIABLES[2]).map_or(Vec::new(), |list| std::env::split_paths(&list).collect());
        let roots = if globals.root.is_empty() { listed() } else { globals.root };
        this.roots = roots
            .iter()
            .filter(|root| root.iter().next().is_some())
            .filter_map(|root| this.usable("a root", root).ok())
            .collect();
        this.workspace = globals
            .workspace
            .filter(|folder| !folder.is_empty())
            .and_then(|folder| this.usable("the workspace", folder.as_ref()).ok());
        let project = globals
            .project
            .or_else(|| variable(VARIABLES[1])?.into_string().ok())
            .filter(|name| !name.trim().is_empty());
        this.project =
            project.filter(|name| this.usable("the project", name.as_ref()).is_ok()).map(|name| name.trim().to_owned());
        Ok(this)
    }

    /// These settings, with the gaps filled as a server started from `entry` would fill them.
    pub fn with_variables_of(&self, entry: Option<&Entry>) -> Self {
        let value = |name: &str| {
            entry?.variables.get(name)?.as_str().filter(|value| !value.is_empty() && !value.contains("${"))
        };
        let mut this = self.clone();
        this.file = this.file.map(|file| file.or(value(VARIABLES[0]).map(|file| self.absolute(file.as_ref()))));
        this.project = this.project.or(value(VARIABLES[1]).map(str::to_owned));
        if this.roots.is_empty() {
            this.roots = value(VARIABLES[2])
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

    fn usable(&mut self, what: &str, path: &Path) -> Result<PathBuf> {
        if !paths::is_unexpanded(path) {
            return Ok(self.absolute(path));
        }
        let cause =
            format!("{what} is set to {}, which holds an unexpanded variable, so it is not used", path.display());
        self.warnings.push(cause.clone());
        Err(Error::new(cause, "Put the real path in the client's config."))
    }

    fn is_home_or_above(&self, folder: &Path) -> bool {
        real_or_same(&self.places.home).starts_with(real_or_same(folder))
    }

    /// Clients also start servers in system folders and in their own, next to login tokens.
    fn is_project_folder(&self, folder: &Path) -> bool {
        let in_repository =
            Repository::around(folder).is_some_and(|repository| !self.is_home_or_above(&repository.worktree));
        (in_repository || MANIFESTS.iter().any(|manifest| folder.join(manifest).is_file()))
            && clients::user_files(&self.places).iter().all(|config| config.parent() != Some(folder))
    }

    /// The workspace of a server, or of a hook that must agree with one.
    pub fn server_workspace(&self, variables: &[&str]) -> Option<PathBuf> {
        let named = variables
            .iter()
            .filter_map(|name| variable(name))
            .map(PathBuf::from)
            .find(|folder| !paths::is_unexpanded(folder));
        let current = || self.is_project_folder(&self.current_folder).then(|| self.current_folder.clone());
        self.workspace
            .clone()
            .or(named.map(|folder| self.absolute(&folder)))
            .or_else(current)
            .or_else(|| self.roots.iter().find(|root| root.is_dir()).cloned())
    }

    pub fn person_context(&self, progress: Progress) -> Context {
        let reach = if self.roots.is_empty() { Reach::Anywhere } else { Reach::Writable(self.roots.clone()) };
        let workspace = self.workspace.clone().unwrap_or_else(|| self.current_folder.clone());
        Context { progress, ..self.context(reach, Some(workspace), false, Upkeep::OnDemand) }
    }

    pub fn model_context(&self, workspace: Option<PathBuf>, allow_sensitive: bool, upkeep: Upkeep) -> Context {
        let reach = match self.roots.is_empty() {
            true => Reach::ReadOnly(workspace.clone().filter(|folder| !self.is_home_or_above(folder))),
            false => Reach::Writable(self.roots.clone()),
        };
        self.context(reach, workspace, allow_sensitive, upkeep)
    }

    fn context(&self, reach: Reach, workspace: Option<PathBuf>, allow_sensitive: bool, upkeep: Upkeep) -> Context {
        let default = self.data_folder.join("notes.txt");
        let is_default_store = self
            .file
            .as_ref()
            .is_ok_and(|file| file.as_ref().is_none_or(|file| real_or_same(file) == real_or_same(&default)));
        let file = self.file.clone().map(|file| file.unwrap_or(default));
        let detected = workspace.clone().map_or(CurrentProject::None, CurrentProject::Around);
        let protection = Protection {
            allow_sensitive,
            data_folder: self.data_folder.clone(),
            notes: file.iter().cloned().collect(),
            user_configs: clients::user_files(&self.places),
            project_configs: clients::project_files(),
        };
        Context {
            project: match self.project.as_deref() {
                Some(".") => detected,
                Some(folder) if Path::new(folder).is_absolute() => CurrentProject::Around(folder.into()),
                Some(name) => CurrentProject::Named(name.to_owned()),
                None if is_default_store => detected,
                None => CurrentProject::None,
            },
            store: file.map(|file| Store::new(file, &self.data_folder, self.models.clone(), upkeep)),
            projects: Some(Projects::new(&self.data_folder, &self.places.home)),
            is_default_store,
            sandbox: Arc::new(Sandbox { reach, workspace, home: self.places.home.clone(), protection }),
            budget: None,
            author: None,
            progress: Arc::new(|_, _, _| {}),
        }
    }
}
