//! Downloading from Hugging Face into its usual cache. This is the product's only network client.

use super::record::stream;
use crate::{
    disk::paths,
    error::{Error, IoContext, Result},
};
use data_encoding::HEXLOWER;
use sha2::Digest;
use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};
use ureq::{
    Agent,
    tls::{RootCerts, TlsConfig},
};

/// A stalled transfer is resumed after this long.
const TRANSFER_TIMEOUT: Duration = Duration::from_secs(120);
const MOST_REDIRECTS: usize = 5;
/// Of transfers that add nothing to a file.
const MOST_FAILURES: usize = 3;
const SHA1_HEX_DIGITS: usize = 40;
const SHA256_HEX_DIGITS: usize = 64;

pub struct Hub<'a> {
    pub endpoint: String,
    pub cache: PathBuf,
    /// Told a file's name, the bytes so far and its size.
    pub progress: &'a dyn Fn(&str, u64, u64),
}

pub(super) struct Repository<'a> {
    hub: &'a Hub<'a>,
    agent: Agent,
    name: &'a str,
    folder: PathBuf,
    /// `main`, until the first answer pins the commit.
    revision: String,
}

struct Remote {
    url: String,
    /// A SHA-256 of a large file, or git's hash of a small one.
    hash: String,
    size: u64,
}

fn is_hash(text: &str) -> bool {
    matches!(text.len(), SHA1_HEX_DIGITS | SHA256_HEX_DIGITS) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_model_name(name: &str) -> bool {
    let is_part = |part: &str| {
        part.starts_with(char::is_alphanumeric)
            && part.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.".contains(&b))
    };
    name.split('/').count() <= 2 && name.split('/').all(is_part)
}

fn agent() -> Agent {
    #[expect(deprecated, reason = "the files are public, and the post-quantum provider is a far larger C build")]
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .timeout_connect(Some(Duration::from_secs(20)))
        .timeout_recv_response(Some(TRANSFER_TIMEOUT))
        .timeout_recv_body(Some(TRANSFER_TIMEOUT));
    config.build().into()
}

/// The URL that a redirect's `location` means.
fn redirect_target(endpoint: &str, location: &str) -> String {
    let origin = endpoint.match_indices('/').nth(2).map_or(endpoint, |(at, _)| &endpoint[..at]);
    if location.starts_with('/') { format!("{origin}{location}") } else { location.to_owned() }
}

impl Hub<'_> {
    pub(super) fn repository<'a>(&'a self, name: &'a str) -> Result<Repository<'a>> {
        if !is_model_name(name) {
            return Err(Error::new(
                format!("{name:?} is neither a folder nor a model's name"),
                "A name looks like owner/model.",
            ));
        }
        let folder = self.cache.join(format!("models--{}", name.replace('/', "--")));
        Ok(Repository { hub: self, agent: agent(), name, folder, revision: "main".into() })
    }

    fn failure(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(
            format!("cannot download from {}: {cause}", self.endpoint),
            "Run it again to resume. HTTPS_PROXY sets a proxy, and HF_ENDPOINT a mirror such as https://hf-mirror.com.",
        )
    }
}

impl Repository<'_> {
    /// Puts a verified `file` in the snapshot's folder and returns that, or nothing if the hub has no such file.
    pub fn fetch(&mut self, file: &str, downloaded: &mut Vec<PathBuf>) -> Result<Option<PathBuf>> {
        let Some(remote) = self.describe(file)? else { return Ok(None) };
        let snapshot = self.folder.join("snapshots").join(&self.revision);
        let (target, blob) = (snapshot.join(file), self.folder.join("blobs").join(&remote.hash));
        if remote.matches(&target) {
            return Ok(Some(snapshot));
        }
        for folder in [crate::disk::parent(&target), crate::disk::parent(&blob), &self.folder.join("refs")] {
            fs::create_dir_all(folder).cannot("create", folder)?;
        }
        if !remote.matches(&blob) {
            self.download(file, &remote, &blob)?;
            downloaded.push(blob.clone());
        }
        let _ = fs::remove_file(&target);
        #[cfg(unix)]
        let placed = std::os::unix::fs::symlink(
            Path::new(&"../".repeat(file.split('/').count() + 1)).join("blobs").join(&remote.hash),
            &target,
        );
        #[cfg(not(unix))]
        let placed = fs::rename(&blob, &target);
        placed.and_then(|()| fs::write(self.folder.join("refs/main"), &self.revision)).cannot("write", &target)?;
        downloaded.push(target);
        Ok(Some(snapshot))
    }

    fn describe(&mut self, file: &str) -> Result<Option<Remote>> {
        let endpoint = self.hub.endpoint.trim_end_matches('/');
        let url = format!("{endpoint}/{}/resolve/{}/{file}", self.name, self.revision);
        let mut asked = url.clone();
        for _ in 0..MOST_REDIRECTS {
            // The hub's own answer has the hashes; the storage that it redirects to does not.
            let answer =
                self.agent.head(&asked).config().max_redirects(0).build().call().map_err(|e| self.hub.failure(e))?;
            let header = |name| answer.headers().get(name).and_then(|value| value.to_str().ok());
            match answer.status().as_u16() {
                401 | 403 | 404 => return Ok(None),
                400.. => return Err(self.hub.failure(answer.status())),
                _ => {}
            }
            if let Some(commit) = header("x-repo-commit").filter(|commit| is_hash(commit)) {
                self.revision = commit.to_owned();
            }
            if let Some(location) = header("location").filter(|_| header("x-linked-size").is_none()) {
                asked = redirect_target(endpoint, location);
                continue;
            }
            let hash =
                header("x-linked-etag").or(header("etag")).map(|tag| tag.trim_start_matches("W/").trim_matches('"'));
            let size = header("x-linked-size").or(header("content-length")).and_then(|size| size.parse().ok());
            return match (hash.filter(|hash| is_hash(hash)), size) {
                (Some(hash), Some(size)) => Ok(Some(Remote { url, hash: hash.to_ascii_lowercase(), size })),
                _ => Err(self.hub.failure(format!("it gives no checksum and size for {file}"))),
            };
        }
        Err(self.hub.failure("too many redirects"))
    }

    fn download(&self, file: &str, remote: &Remote, blob: &Path) -> Result<()> {
        let partial = paths::with_suffix(blob, ".incomplete");
        let length = || partial.metadata().map_or(0, |metadata| metadata.len());
        let mut failures = 0;
        // What an earlier run left may itself be damaged, so a bad checksum gets one fresh start.
        for _ in 0..2 {
            while length() < remote.size {
                let before = length();
                let transferred = self.transfer(file, remote, &partial, before);
                failures += usize::from(length() <= before);
                if failures > MOST_FAILURES {
                    return transferred.and(Err(self.hub.failure(format!("{file} ends early"))));
                }
            }
            if remote.matches(&partial) {
                return fs::rename(&partial, blob).cannot("write", blob);
            }
            let _ = fs::remove_file(&partial);
        }
        Err(self.hub.failure(format!("{file} does not match its checksum")))
    }

    fn transfer(&self, file: &str, remote: &Remote, partial: &Path, from: u64) -> Result<()> {
        let request = self.agent.get(&remote.url);
        let request = if from > 0 { request.header("Range", format!("bytes={from}-")) } else { request };
        let answer = request.call().map_err(|error| self.hub.failure(error))?;
        let (mut done, out) = match answer.status().as_u16() {
            200 => (0, File::create(partial)),
            206 => (from, File::options().append(true).create(true).open(partial)),
            _ => return Err(self.hub.failure(answer.status())),
        };
        let mut out = out.cannot("write", partial)?;
        let (mut body, mut buffer) = (answer.into_body().into_reader().take(remote.size - done), vec![0; 1 << 16]);
        loop {
            let length = body.read(&mut buffer).map_err(|error| self.hub.failure(error))?;
            if length == 0 {
                return out.sync_all().cannot("write", partial);
            }
            out.write_all(&buffer[..length]).cannot("write", partial)?;
            done += length as u64;
            (self.hub.progress)(file, done, remote.size);
        }
    }
}

impl Remote {
    fn matches(&self, path: &Path) -> bool {
        fn hash<D: Digest>(mut digest: D, path: &Path) -> Result<String> {
            stream(path, |bytes| digest.update(bytes)).map(|()| HEXLOWER.encode(&digest.finalize()))
        }
        let found = match self.hash.len() {
            SHA256_HEX_DIGITS => hash(sha2::Sha256::new(), path),
            _ => hash(sha1::Sha1::new_with_prefix(format!("blob {}\0", self.size)), path),
        };
        found.is_ok_and(|found| found == self.hash)
    }
}
