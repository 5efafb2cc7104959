//! One identity for a repository, however its address is spelled.

use super::ssh;
use gix_url::Scheme;
use percent_encoding::percent_decode_str;
use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq, Eq)]
pub enum Remote {
    Hosted(Address),
    /// A folder on this machine, as it is written.
    Local(PathBuf),
}

/// With no user, password, port or `.git`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    host: String,
    pub path: String,
}

impl Remote {
    pub fn parse(url: &str) -> Self {
        // A password can hold any character, and must not be taken for a host or a path.
        let url = match url.split_once("://").and_then(|(scheme, rest)| Some((scheme, rest.rsplit_once('@')?.1))) {
            Some((scheme, rest)) if scheme != "file" => &format!("{scheme}://{rest}"),
            _ => url,
        };
        let hosted = gix_url::parse(url).ok().filter(|url| url.scheme != Scheme::File).and_then(|url| {
            let path = url.original_path().to_string();
            let path = path.split(['?', '#']).next()?.trim_matches('/').trim_suffix(".git");
            // One letter before the colon is a Windows drive.
            let host = url.host().filter(|host| host.len() > 1 && !path.is_empty())?;
            Some(Address { host: host.to_lowercase(), path: path.to_owned() })
        });
        hosted.map_or_else(|| Self::Local(url.trim_prefix("file://").into()), Self::Hosted)
    }
}

impl Address {
    /// `host/path`, in lower case.
    pub fn key(&self) -> String {
        format!("{}/{}", self.host, self.path).to_lowercase()
    }

    /// What all spellings of the address have in common. `home` has the user's ssh aliases.
    pub fn canonical(&self, home: &Path) -> Self {
        Self { host: ssh::host_name(&self.host, home).unwrap_or_else(|| self.host.clone()), ..self.clone() }
            .normalized()
    }

    fn normalized(&self) -> Self {
        // No top-level domain has a hyphen but those that begin with `xn--`, so `github.com-work` is an alias.
        let host = match self.host.rsplit_once('.').and_then(|(name, last)| Some((name, last.split_once('-')?.0))) {
            Some((name, domain)) if domain != "xn" => format!("{name}.{domain}"),
            _ => self.host.clone(),
        };
        let host = host.trim_prefix("ssh.").trim_prefix("altssh.").trim_prefix("www.");
        let path = percent_decode_str(&self.path).decode_utf8_lossy();
        match azure_path(host, &path) {
            Some(path) => Self { host: "dev.azure.com".into(), path },
            // Bitbucket Data Center has this in its https addresses alone.
            None if path.matches('/').count() == 2 => Self { host: host.into(), path: path.trim_prefix("scm/").into() },
            None => Self { host: host.into(), path: path.into() },
        }
    }
}

/// `organization/project/repository`, if the address is one of Azure DevOps.
fn azure_path(host: &str, path: &str) -> Option<String> {
    let organization = match host.strip_suffix(".visualstudio.com") {
        Some("vs-ssh") => None,
        None if host != "dev.azure.com" => return None,
        organization => organization,
    };
    let parts = path.trim_prefix("v3/").split('/').filter(|part| !["_git", "DefaultCollection"].contains(part));
    match organization.into_iter().chain(parts).collect::<Vec<_>>()[..] {
        // A repository that has its project's name may leave that out.
        [organization, name] => Some([organization, name, name].join("/")),
        ref parts => Some(parts.join("/")),
    }
}

#[cfg(test)]
mod tests {
    use super::Remote;
    use proptest::prelude::*;

    fn identity(url: &str) -> String {
        let Remote::Hosted(address) = Remote::parse(url) else { panic!("{url} is local") };
        address.normalized().key()
    }

    #[track_caller]
    fn assert_all_are(expected: &str, urls: &[&str]) {
        urls.iter().for_each(|url| assert_eq!(identity(url), expected, "{url}"));
    }

    #[test]
    fn protocols_users_and_ports_make_no_difference() {
        assert_all_are(
            "github.com/acme/shop",
            &[
                "https://me:pass%40word@GitHub.com:443/Acme/shop.git/",
                "git@github.com:acme/shop",
                "ssh://git@ssh.github.com:443/acme/shop.git",
                "git@github.com-work:acme/shop.git",
            ],
        );
    }

    #[test]
    fn azure_has_four_spellings() {
        assert_all_are(
            "dev.azure.com/acme/my shop/api",
            &[
                "https://acme@dev.azure.com/acme/My%20Shop/_git/api",
                "git@ssh.dev.azure.com:v3/acme/My%20Shop/api",
                "https://acme.visualstudio.com/DefaultCollection/My%20Shop/_git/api",
                "acme@vs-ssh.visualstudio.com:v3/acme/My%20Shop/api",
            ],
        );
    }

    #[test]
    fn bitbucket_data_center_has_two() {
        assert_all_are(
            "git.acme.cn/ops/tools",
            &["https://git.acme.cn/scm/ops/tools.git", "ssh://git@git.acme.cn:7999/ops/tools.git"],
        );
    }

    #[test]
    fn folders_are_local() {
        for url in ["../shop", "/srv/shop.git", r"D:\code\shop", "D:/code/shop", "file:///srv/shop"] {
            assert!(matches!(Remote::parse(url), Remote::Local(_)), "{url}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]
        #[test]
        fn no_password_reaches_an_identity(password in "Z[a-z@:#/?% ]{0,6}Z", path in "[a-y/.]{0,8}") {
            let key = format!("{:?}", Remote::parse(&format!("https://me:{password}@example.com/{path}")));
            prop_assert!(!key.contains(['Z', 'z']), "{}", key);
        }
    }
}
