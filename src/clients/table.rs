//! One row per client.

use crate::files::ClientFiles;
use std::path::{Path, PathBuf};

/// The user's folders, and the variables with which clients move their files.
#[derive(Clone)]
pub struct Places {
    pub home: PathBuf,
    /// `%APPDATA%`, `~/Library/Application Support` or `~/.config`.
    pub app: PathBuf,
    /// `XDG_CONFIG_HOME`, or `~/.config` on every system.
    pub xdg: PathBuf,
    pub local_app: Option<PathBuf>,
    pub claude: Option<PathBuf>,
    pub codex: Option<PathBuf>,
    pub cline_file: Option<PathBuf>,
    pub cline: Option<PathBuf>,
    /// What Gemini CLI takes for the home folder.
    pub gemini_home: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Json,
    JsonWithComments,
    /// Comments and trailing commas.
    Jsonc,
    Toml,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Standard,
    /// With `"type": "stdio"`.
    Typed,
    /// The program and its arguments in one array.
    OpenCode,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WorkspaceVariable {
    None,
    Everywhere,
    InProjectFile,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HookStyle {
    Plain,
    Gemini,
    Cursor,
}

pub struct Hook {
    pub style: HookStyle,
    pub user_file: fn(&Places) -> PathBuf,
    pub project_file: &'static str,
}

pub struct Client {
    pub id: &'static str,
    pub title: &'static str,
    /// Where its user-level config may be; the first is the usual place.
    pub user_files: fn(&Places) -> Vec<PathBuf>,
    pub project_files: &'static [&'static str],
    /// The keys above an entry's name.
    pub servers: &'static [&'static str],
    pub syntax: Syntax,
    pub shape: Shape,
    pub workspace_variable: WorkspaceVariable,
    /// Whether the server can tell the workspace from how it is started.
    pub reveals_workspace: bool,
    pub takes_spaces_in_command: bool,
    pub needs_trust: bool,
    pub max_output: usize,
    pub hook: Option<Hook>,
}

const USUAL: Client = Client {
    id: "",
    title: "",
    user_files: |_| Vec::new(),
    project_files: &[],
    servers: &["mcpServers"],
    syntax: Syntax::Json,
    shape: Shape::Standard,
    workspace_variable: WorkspaceVariable::None,
    reveals_workspace: true,
    takes_spaces_in_command: true,
    needs_trust: false,
    max_output: crate::limits::DEFAULT_BUDGET,
    hook: None,
};

/// Joins with the system's own separator, since people read these paths.
fn under(base: &Path, relative: &str) -> PathBuf {
    relative.split('/').fold(base.to_owned(), |path, part| path.join(part))
}

pub(super) fn codex_folder(places: &Places) -> PathBuf {
    places.codex.clone().unwrap_or_else(|| places.home.join(".codex"))
}

fn claude_folder(places: &Places) -> PathBuf {
    places.claude.clone().unwrap_or_else(|| places.home.join(".claude"))
}

fn cline_folder(places: &Places) -> PathBuf {
    places.cline.clone().unwrap_or_else(|| places.home.join(".cline"))
}

fn gemini_folder(places: &Places) -> PathBuf {
    places.gemini_home.as_ref().unwrap_or(&places.home).join(".gemini")
}

fn windsurf_folder(places: &Places) -> PathBuf {
    if cfg!(windows) { &places.app } else { &places.xdg }.join("devin")
}

fn zed_folder(places: &Places) -> PathBuf {
    match std::env::consts::OS {
        "windows" => places.app.join("Zed"),
        "macos" => under(&places.home, ".config/zed"),
        _ => places.xdg.join("zed"),
    }
}

fn claude_desktop_files(places: &Places) -> Vec<PathBuf> {
    let packages =
        places.local_app.iter().filter_map(|local| local.join("Packages").read_dir().ok()).flatten().flatten();
    let store_builds = packages.filter(|package| package.file_name().to_string_lossy().starts_with("Claude_"));
    let folders = std::iter::once(places.app.clone())
        .chain(store_builds.map(|package| under(&package.path(), "LocalCache/Roaming")));
    folders.map(|folder| under(&folder, "Claude/claude_desktop_config.json")).collect()
}

pub static CLIENTS: [Client; 12] = [
    Client {
        id: "zcode",
        title: "ZCode",
        user_files: |places| vec![under(&places.home, ".zcode/cli/config.json")],
        project_files: &[".zcode/config.json"],
        servers: &["mcp", "servers"],
        shape: Shape::Typed,
        ..USUAL
    },
    Client {
        id: "trae",
        title: "Trae",
        user_files: |places| {
            vec![under(&places.app, "Trae/User/mcp.json"), under(&places.app, "Trae CN/User/mcp.json")]
        },
        project_files: &[".trae/mcp.json"],
        syntax: Syntax::JsonWithComments,
        workspace_variable: WorkspaceVariable::Everywhere,
        takes_spaces_in_command: false,
        ..USUAL
    },
    Client {
        id: "cline",
        title: "Cline",
        user_files: |places| {
            let usual = || under(&cline_folder(places), "data/settings/cline_mcp_settings.json");
            vec![places.cline_file.clone().unwrap_or_else(usual)]
        },
        reveals_workspace: false,
        // It cuts the middle out of a result of over 8,000 characters.
        max_output: 7500,
        ..USUAL
    },
    Client {
        id: "claude-code",
        title: "Claude Code",
        user_files: |places| vec![places.claude.as_ref().unwrap_or(&places.home).join(".claude.json")],
        project_files: &[".mcp.json"],
        needs_trust: true,
        hook: Some(Hook {
            style: HookStyle::Plain,
            user_file: |places| claude_folder(places).join("settings.json"),
            project_file: ".claude/settings.json",
        }),
        ..USUAL
    },
    Client {
        id: "claude-desktop",
        title: "Claude Desktop",
        user_files: claude_desktop_files,
        reveals_workspace: false,
        ..USUAL
    },
    Client {
        id: "cursor",
        title: "Cursor",
        user_files: |places| vec![under(&places.home, ".cursor/mcp.json")],
        project_files: &[".cursor/mcp.json"],
        syntax: Syntax::JsonWithComments,
        workspace_variable: WorkspaceVariable::Everywhere,
        hook: Some(Hook {
            style: HookStyle::Cursor,
            user_file: |places| under(&places.home, ".cursor/hooks.json"),
            project_file: ".cursor/hooks.json",
        }),
        ..USUAL
    },
    Client {
        id: "vscode",
        title: "VS Code",
        user_files: |places| vec![under(&places.app, "Code/User/mcp.json")],
        project_files: &[".vscode/mcp.json"],
        servers: &["servers"],
        syntax: Syntax::Jsonc,
        shape: Shape::Typed,
        workspace_variable: WorkspaceVariable::InProjectFile,
        ..USUAL
    },
    Client {
        id: "codex",
        title: "Codex",
        user_files: |places| vec![codex_folder(places).join("config.toml")],
        project_files: &[".codex/config.toml"],
        servers: &["mcp_servers"],
        syntax: Syntax::Toml,
        // It keeps 10,000 tokens, and Chinese takes about one for three bytes.
        max_output: 24_000,
        hook: Some(Hook {
            style: HookStyle::Plain,
            user_file: |places| codex_folder(places).join("hooks.json"),
            project_file: ".codex/hooks.json",
        }),
        ..USUAL
    },
    Client {
        id: "gemini",
        title: "Gemini CLI",
        user_files: |places| vec![gemini_folder(places).join("settings.json")],
        project_files: &[".gemini/settings.json"],
        syntax: Syntax::JsonWithComments,
        needs_trust: true,
        hook: Some(Hook {
            style: HookStyle::Gemini,
            user_file: |places| gemini_folder(places).join("settings.json"),
            project_file: ".gemini/settings.json",
        }),
        ..USUAL
    },
    Client {
        id: "zed",
        title: "Zed",
        user_files: |places| vec![zed_folder(places).join("settings.json")],
        project_files: &[".zed/settings.json"],
        servers: &["context_servers"],
        syntax: Syntax::Jsonc,
        ..USUAL
    },
    Client {
        id: "windsurf",
        title: "Windsurf",
        user_files: |places| {
            vec![
                windsurf_folder(places).join("mcp_config.json"),
                under(&places.home, ".codeium/windsurf/mcp_config.json"),
            ]
        },
        project_files: &[".devin/mcp_config.json"],
        syntax: Syntax::JsonWithComments,
        reveals_workspace: false,
        ..USUAL
    },
    Client {
        id: "opencode",
        title: "OpenCode",
        user_files: |places| {
            vec![under(&places.xdg, "opencode/opencode.json"), under(&places.xdg, "opencode/opencode.jsonc")]
        },
        project_files: &["opencode.json", "opencode.jsonc"],
        servers: &["mcp"],
        syntax: Syntax::Jsonc,
        shape: Shape::OpenCode,
        ..USUAL
    },
];

impl Client {
    pub fn named(id: &str) -> Option<&'static Self> {
        CLIENTS.iter().find(|client| client.id == id)
    }

    /// Where its config may be: in `project`, or else for the user.
    pub fn config_files(&self, places: &Places, project: Option<&Path>) -> Vec<PathBuf> {
        project.map_or_else(
            || (self.user_files)(places),
            |folder| self.project_files.iter().map(|file| under(folder, file)).collect(),
        )
    }

    /// The file that has its hooks, and that file's syntax.
    pub fn hook_file(&self, places: &Places, project: Option<&Path>) -> Option<(PathBuf, Syntax)> {
        let hook = self.hook.as_ref()?;
        let syntax = if self.syntax == Syntax::Toml { Syntax::Json } else { self.syntax };
        Some((project.map_or_else(|| (hook.user_file)(places), |folder| under(folder, hook.project_file)), syntax))
    }

    pub fn expands_workspace(&self) -> bool {
        self.workspace_variable != WorkspaceVariable::None
    }

    pub fn is_present(&self, places: &Places) -> bool {
        let has_folder = |file: &PathBuf| file.parent().is_some_and(|folder| folder != places.home && folder.is_dir());
        (self.user_files)(places).iter().any(|file| file.exists() || has_folder(file))
    }
}

/// Every user-level file that makes a client start a program.
pub fn user_files(places: &Places) -> Vec<PathBuf> {
    CLIENTS
        .iter()
        .flat_map(|client| {
            (client.user_files)(places).into_iter().chain(client.hook_file(places, None).map(|hook| hook.0))
        })
        .collect()
}

/// The folders in which clients find configs, hooks and plugins, below a project or the home folder.
const PROJECT_FOLDERS: &[&str] = &[
    ".claude",
    ".cline",
    ".clinerules/hooks",
    ".codeium",
    ".codex",
    ".continue",
    ".copilot",
    ".cursor",
    ".devin",
    ".gemini",
    ".github/hooks",
    ".kiro",
    ".opencode",
    ".qwen",
    ".roo",
    ".trae",
    ".trae-cn",
    ".windsurf",
    ".zcode",
];

/// The usual user-level files are here too, in case a variable hides them from us.
const OTHER_PROJECT_FILES: [&str; 5] =
    [".claude.json", "cline_mcp_settings.json", "claude_desktop_config.json", "zcode.json", ".github/mcp.json"];

/// All that makes a client run something.
pub fn protected_files(places: &Places) -> ClientFiles {
    let folders: [fn(&Places) -> PathBuf; 6] =
        [claude_folder, codex_folder, gemini_folder, cline_folder, windsurf_folder, zed_folder];
    let others =
        [places.xdg.join("opencode"), under(&places.app, "Code/User"), under(&places.home, "Documents/Cline/Hooks")];
    let listed = CLIENTS.iter().flat_map(|client| {
        client.project_files.iter().copied().chain(client.hook.as_ref().map(|hook| hook.project_file))
    });
    ClientFiles {
        user_files: user_files(places),
        user_folders: folders.iter().map(|folder| folder(places)).chain(others).collect(),
        project_files: listed.chain(OTHER_PROJECT_FILES).collect(),
        project_folders: PROJECT_FOLDERS,
    }
}
