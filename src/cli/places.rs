//! The user's folders, and where git and the clients keep their settings.

use super::settings::variable;
use crate::{
    clients::Places,
    error::{Error, Result},
    git::UserSettings,
};
use std::path::PathBuf;

fn absolute_variable(name: &str) -> Option<PathBuf> {
    variable(name).map(PathBuf::from).filter(|path| path.is_absolute())
}

pub fn places() -> Result<Places> {
    // On Windows `dirs` ignores the variables, which must come first.
    let home = absolute_variable(if cfg!(windows) { "USERPROFILE" } else { "HOME" })
        .or_else(dirs::home_dir)
        .filter(|home| home.is_absolute());
    let home = home.ok_or_else(|| Error::new("cannot find the home folder", "Set HOME, or USERPROFILE on Windows."))?;
    let xdg = absolute_variable("XDG_CONFIG_HOME").unwrap_or_else(|| home.join(".config"));
    let app = match std::env::consts::OS {
        "windows" => absolute_variable("APPDATA").unwrap_or_else(|| home.join("AppData").join("Roaming")),
        "macos" => home.join("Library/Application Support"),
        _ => xdg.clone(),
    };
    Ok(Places {
        app,
        xdg,
        local_app: absolute_variable("LOCALAPPDATA").filter(|_| cfg!(windows)),
        claude: absolute_variable("CLAUDE_CONFIG_DIR"),
        codex: absolute_variable("CODEX_HOME"),
        cline_file: absolute_variable("CLINE_MCP_SETTINGS_PATH"),
        cline: absolute_variable("CLINE_DIR"),
        gemini_home: absolute_variable("GEMINI_CLI_HOME"),
        home,
    })
}

pub fn git_settings(places: &Places) -> UserSettings {
    let usual_system = match cfg!(windows) {
        true => absolute_variable("ProgramFiles").map(|folder| folder.join(r"Git\etc\gitconfig")),
        false => Some("/etc/gitconfig".into()),
    };
    let system = absolute_variable("GIT_CONFIG_SYSTEM").or(usual_system);
    let folder = places.xdg.join("git");
    let user = absolute_variable("GIT_CONFIG_GLOBAL")
        .map_or_else(|| vec![folder.join("config"), places.home.join(".gitconfig")], |file| vec![file]);
    UserSettings {
        home: places.home.clone(),
        config_files: system.filter(|_| variable("GIT_CONFIG_NOSYSTEM").is_none()).into_iter().chain(user).collect(),
        ignore_file: folder.join("ignore"),
    }
}
