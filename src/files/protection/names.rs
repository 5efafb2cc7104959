//! What a path's name says about a file.
//!
//! A pattern is in lower case and matches the end of a file's path. One that ends in `/` matches a folder anywhere,
//! with all that is in it. Each part may have one `*`.

use std::{ffi::OsStr, path::Path};

/// Credentials, wherever they are.
const CREDENTIALS: &str = ".env .npmrc .netrc _netrc .git-credentials .pypirc .pgpass .ssh/ .aws/ .gnupg/ \
    *.pem *.key *.p8 *.p12 *.pfx *.ppk *.jks *.keystore";

/// Credentials, unless they are published and turn out to hold none.
const LIKELY_CREDENTIALS: &str = "*.env .env-* .env_* .envrc .envrc.* .dev.vars .dev.vars.* \
    .secret .secrets .secrets/ *.secret *.secrets secret.json secrets.json secrets.yaml secrets.yml secrets.toml \
    secrets.ini secrets.xml secrets.properties credentials *credentials.json credentials.yaml credentials.yml \
    credentials.toml credentials.ini credentials.xml credentials.csv credentials.db client_secret*.json \
    service-account*.json service_account*.json serviceaccount*.json oauth_creds.json .codex/auth.json \
    *.tfstate *.tfstate.backup *.tfvars *.tfvars.json .terraformrc terraform.rc credentials.tfrc.json \
    .kube/ kubeconfig *.kubeconfig kubeconfig.yaml kubeconfig.yml .docker/config.json .dockercfg \
    .azure/ .config/gcloud/ .config/gh/hosts.yml rclone.conf .s3cfg .boto .passwd-s3fs .ossutilconfig .aliyun/ \
    .vault-token .vault_pass* .vault-pass* .htpasswd .my.cnf .mylogin.cnf .pg_service.conf pgpass.conf \
    .*_history fish_history consolehost_history.txt .sentryclirc local.settings.json wp-config.php \
    key.properties keystore.properties .m2/settings.xml .gradle/gradle.properties .password-store/ \
    *.kdbx *.keychain *.keychain-db *.keytab *.pkcs12 *.ovpn *.publishsettings logins.json key4.db cookies.txt";

/// What runs at a commit, when a folder is opened or entered, or when a shell or a desktop starts.
const RUNS_BY_ITSELF: &str = ".husky/ .huskyrc* .githooks/ .git-hooks/ .pre-commit-config.y* lefthook*.yml \
    lefthook*.yaml lefthook*.toml .lefthook* .lefthook/ .overcommit.yml .simple-git-hooks* .lintstagedrc* \
    lint-staged.config.* .gitconfig .config/git/ .hg/hgrc \
    .vscode/tasks.json .vscode/settings.json *.code-workspace .devcontainer/ .devcontainer.json \
    .idea/workspace.xml .idea/startup.xml .idea/watchertasks.xml .vimrc .exrc .nvimrc .nvim.lua .config/nvim/ \
    .dir-locals.el .emacs .emacs.d/ .envrc .envrc.* .direnv/ .direnvrc mise.toml .mise.toml mise.*.toml .mise.*.toml \
    .bashrc.d/ .oh-my-zsh/ .config/fish/ .config/nushell/ profile.ps1 *_profile.ps1 .config/autostart/ \
    .config/systemd/ library/launchagents/ programs/startup/ sitecustomize.py usercustomize.py site-packages/*.pth";

/// These run by themselves too. They are often symlinks from the home folder into a repository.
pub const START_UP_FILES: &str = ".bashrc .bash_profile .bash_login .bash_logout .bash_aliases .profile .zshrc \
    .zshenv .zprofile .zlogin .zlogout .cshrc .tcshrc .kshrc .xprofile .xinitrc .xsession";

const TEST_FOLDERS: &str = "test/ tests/ __tests__/ spec/ testdata/ test-data/ test_data/ *fixture/ *fixtures/ \
    __fixtures__/ __mocks__/ example/ examples/ samples/";

const SETTINGS: &str = "*.json *.jsonc *.yaml *.yml *.toml *.ini *.cfg *.conf *.config *.properties *.xml .*rc";

/// A path as the most lenient file system reads it: any case, no trailing dots or spaces, no stream.
#[derive(Clone, PartialEq, Eq)]
pub struct Folded {
    pub parts: Vec<String>,
    is_folder: bool,
}

fn fold(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    name.split(':').next().unwrap_or_default().trim_end_matches(['.', ' ']).to_lowercase()
}

fn part_matches(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_circumfix(start, end).is_some(),
        None => pattern == name,
    }
}

impl Folded {
    pub fn file(path: &Path) -> Self {
        Self::new(path, false)
    }

    pub fn new(path: &Path, is_folder: bool) -> Self {
        Self { parts: path.iter().map(fold).collect(), is_folder }
    }

    fn name(&self) -> &str {
        self.parts.last().filter(|_| !self.is_folder).map_or("", String::as_str)
    }

    fn ends_at(&self, end: usize, pattern: &str) -> bool {
        let mut names = self.parts[..end].iter().rev();
        pattern.rsplit('/').all(|part| names.next().is_some_and(|name| part_matches(part, name)))
    }

    /// For each place where a folder matches `pattern`, the parts below it.
    pub fn below<'a>(&'a self, pattern: &'a str) -> impl Iterator<Item = &'a [String]> {
        let folders = self.parts.len() - usize::from(!self.is_folder && !self.parts.is_empty());
        (1..=folders).filter(move |&end| self.ends_at(end, pattern)).map(|end| &self.parts[end..])
    }

    pub fn matches(&self, pattern: &str) -> bool {
        match pattern.strip_suffix('/') {
            Some(folder) => self.below(folder).next().is_some(),
            None => !self.is_folder && self.ends_at(self.parts.len(), pattern),
        }
    }

    fn matches_any(&self, patterns: &str) -> bool {
        patterns.split_ascii_whitespace().any(|pattern| self.matches(pattern))
    }

    fn is_sample(&self) -> bool {
        self.name().split(['.', '-', '_']).any(|word| ["example", "sample", "template", "tmpl", "dist"].contains(&word))
    }

    pub fn is_git_data(&self) -> bool {
        self.parts.iter().any(|part| part == ".git")
    }

    pub fn is_credentials(&self) -> bool {
        let name = self.name();
        let is_ssh_key = ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"].iter().any(|key| name.starts_with(key))
            && (!name.contains('.') || [".bak", ".old", ".txt"].iter().any(|copy| name.ends_with(copy)));
        is_ssh_key || name.starts_with(".env.") && !self.is_sample() || self.matches_any(CREDENTIALS)
    }

    pub fn is_likely_credentials(&self) -> bool {
        !self.is_folder && self.matches_any(LIKELY_CREDENTIALS) && !self.is_sample()
    }

    pub fn runs_by_itself(&self) -> bool {
        (self.matches_any(RUNS_BY_ITSELF) || self.matches_any(START_UP_FILES)) && !self.matches(".envrc.example")
    }

    /// Whether a symlink here would decide what a file below it holds that runs by itself.
    pub fn leads_to_what_runs(&self) -> bool {
        RUNS_BY_ITSELF.split_ascii_whitespace().any(|pattern| self.leads_to(pattern))
    }

    /// Whether this is a folder on the way to what `pattern` matches.
    pub fn leads_to(&self, pattern: &str) -> bool {
        pattern.match_indices('/').any(|(end, _)| self.ends_at(self.parts.len(), &pattern[..end]))
    }

    pub fn is_test_data(&self) -> bool {
        self.matches_any(TEST_FOLDERS)
    }

    pub fn is_settings(&self) -> bool {
        self.matches_any(SETTINGS)
    }

    /// Whether it is part of an installed package. Tools keep caches beside those, in hidden folders.
    pub fn is_dependency(&self) -> bool {
        let in_package = |rest: &[String]| rest.len() > 1 && !rest[0].starts_with('.');
        ["node_modules", "site-packages", "dist-packages"].iter().flat_map(|folder| self.below(folder)).any(in_package)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(path: &str) -> Folded {
        Folded::file(Path::new(path))
    }

    #[test]
    fn a_file_pattern_matches_only_the_end_of_a_path() {
        assert!(file("a/.docker/config.json").matches(".docker/config.json"));
        assert!(!file("a/.docker/config.json/b").matches(".docker/config.json"));
        assert!(!file("config.json").matches(".docker/config.json"));
    }

    #[test]
    fn a_folder_pattern_does_not_match_a_file_of_that_name() {
        assert!(file("a/.kube/cache/b").matches(".kube/"));
        assert!(!file("a/.kube").matches(".kube/"));
    }

    #[test]
    fn case_trailing_dots_and_streams_change_nothing() {
        assert!(["Prod.ENV", "prod.env. ", "prod.env::$DATA"].iter().all(|path| file(path).is_likely_credentials()));
    }

    #[test]
    fn samples_are_no_credentials() {
        assert!(!file("example.env").is_likely_credentials() && !file(".env.example").is_credentials());
    }

    #[test]
    fn a_cache_among_the_packages_is_no_dependency() {
        assert!(file("node_modules/.pnpm/a@1/node_modules/a/index.js").is_dependency());
        assert!(!file("node_modules/.cache/a/index.js").is_dependency());
    }
}
