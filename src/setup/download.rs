//! Fetching KataGo's own release and a network. Nothing stays of a download that is not whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::{Files, Found, archive};
use crate::engine::Stop;
use crate::language::{Phrase, io_cause, phrase};

const VERSION: &str = "v1.16.4";
/// How the folder of a download that is not yet whole begins, and when it counts as left behind.
pub(super) const PARTIAL: &str = ".part";
const ABANDONED: Duration = Duration::from_secs(3600);
const PATIENCE: Duration = Duration::from_secs(30);
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
const MOST_LISTING_BYTES: u64 = 4 << 20;
const MOST_PROGRAM_BYTES: u64 = 500 << 20;

#[derive(Debug, Clone, PartialEq)]
pub enum Site {
    /// KataGo's own repository.
    Official,
    /// A folder's address. It has the files by their names, and the listing as `release.json`.
    Mirror(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Network {
    pub name: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

/// In bytes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Progress {
    pub done: u64,
    pub all: u64,
}

/// A release as GitHub lists it.
#[derive(Deserialize)]
struct Listing {
    assets: Vec<Asset>,
}

#[derive(Deserialize)]
struct Asset {
    name: String,
    size: u64,
    digest: Option<String>,
}

impl Network {
    pub const SMALL: Self = Self {
        name: "g170-b6c96-s175395328-d26788732.bin.gz",
        bytes: 3_827_339,
        sha256: "f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d",
    };
    pub const STRONGER: Self = Self {
        name: "g170e-b10c128-s1141046784-d204142634.bin.gz",
        bytes: 11_138_361,
        sha256: "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04",
    };
}

impl Site {
    fn address(&self, official: &str, name: &str) -> String {
        match self {
            Self::Official => official.to_owned(),
            Self::Mirror(folder) => format!("{}/{name}", folder.trim().trim_end_matches('/')),
        }
    }

    fn listing(&self) -> String {
        let official =
            format!("https://api.github.com/repos/lightvector/KataGo/releases/tags/{VERSION}");
        self.address(&official, "release.json")
    }

    fn program(&self, name: &str) -> String {
        let official =
            format!("https://github.com/lightvector/KataGo/releases/download/{VERSION}/{name}");
        self.address(&official, name)
    }

    fn network(&self, name: &str) -> String {
        let models = format!(
            "https://raw.githubusercontent.com/lightvector/KataGo/{VERSION}/cpp/tests/models"
        );
        self.address(&format!("{models}/{name}"), name)
    }

    /// Where the files come from, to tell the user.
    pub fn host(&self) -> String {
        let address = self.program("").parse::<ureq::http::Uri>().ok();
        address.and_then(|address| Some(address.host()?.to_owned())).unwrap_or_default()
    }
}

/// The release for this system, which needs no graphics card. macOS has none.
pub(super) fn release_name() -> Option<String> {
    #[cfg(target_arch = "x86_64")]
    if cfg!(any(target_os = "linux", windows)) {
        let is_recent = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        let backend = if is_recent { "eigenavx2" } else { "eigen" };
        return Some(format!("katago-{VERSION}-{backend}-{}-x64.zip", std::env::consts::OS));
    }
    None
}

/// Roughly, since only the site knows, and it is not asked before the user has agreed.
pub fn program_megabytes() -> Option<u64> {
    release_name().map(|_| if cfg!(windows) { 10 } else { 45 })
}

fn agent(site: &Site) -> ureq::Agent {
    #[cfg(any(windows, target_os = "macos"))]
    let tls = ureq::tls::TlsConfig::builder()
        .provider(ureq::tls::TlsProvider::NativeTls)
        .root_certs(ureq::tls::RootCerts::PlatformVerifier);
    #[cfg(not(any(windows, target_os = "macos")))]
    #[allow(
        deprecated,
        reason = "its successor is a far longer build, and these files are no secret"
    )]
    let tls = ureq::tls::TlsConfig::builder()
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    let is_here = matches!(site.host().as_str(), "localhost" | "127.0.0.1" | "[::1]");
    let config = ureq::Agent::config_builder()
        .tls_config(tls.build())
        .https_only(*site == Site::Official)
        .proxy(ureq::Proxy::try_from_env().filter(|_| !is_here))
        .user_agent(concat!("Kosumi/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(PATIENCE))
        .timeout_connect(Some(PATIENCE))
        .timeout_per_read(Some(PATIENCE));
    config.build().new_agent()
}

pub(super) fn not_stored(error: io::Error) -> Phrase {
    phrase!("download-not-stored", cause = io_cause(&error))
}

struct Download<'a> {
    site: &'a Site,
    agent: ureq::Agent,
    stop: &'a Stop,
    progress: Progress,
    report: &'a dyn Fn(Progress),
}

/// Fetches a network into `folder`, and the program unless one was `found`.
pub fn download(
    site: &Site,
    found: Found,
    network: Network,
    folder: &Path,
    stop: &Stop,
    report: &dyn Fn(Progress),
) -> Result<Files, Phrase> {
    fs::create_dir_all(folder).map_err(not_stored)?;
    remove_abandoned(folder);
    let scratch =
        tempfile::Builder::new().prefix(PARTIAL).tempdir_in(folder).map_err(not_stored)?;
    let progress = Progress { done: 0, all: network.bytes };
    let mut download = Download { site, agent: agent(site), stop, progress, report };
    let program = match found.program {
        Some(program) => program,
        None => download.program(scratch.path(), &folder.join(VERSION))?,
    };
    let fetched = scratch.path().join(network.name);
    download.fetch(&site.network(network.name), network.bytes, network.sha256, &fetched)?;
    let network = folder.join(network.name);
    fs::rename(fetched, &network).map_err(not_stored)?;
    Ok(Files { program, network, human_network: found.human_network })
}

/// A window that is closed during a download leaves its part behind.
fn remove_abandoned(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(PARTIAL) && age() > Some(ABANDONED) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

impl Download<'_> {
    fn go_on(&self) -> Result<(), Phrase> {
        if self.stop.is_requested() { Err(phrase!("engine-stopped")) } else { Ok(()) }
    }

    fn open(&self, address: &str) -> Result<impl Read + use<>, Phrase> {
        self.go_on()?;
        let host = self.site.host();
        match self.agent.get(address).call() {
            Ok(response) => Ok(response.into_body().into_reader()),
            Err(ureq::Error::StatusCode(status)) => {
                Err(phrase!("download-refused", host = host, status = status.to_string()))
            }
            Err(ureq::Error::BadUri(_) | ureq::Error::Http(_)) => {
                Err(phrase!("download-bad-address", address = address))
            }
            Err(error) => {
                Err(phrase!("download-unreachable", host = host, cause = error.to_string()))
            }
        }
    }

    fn program(&mut self, scratch: &Path, home: &Path) -> Result<PathBuf, Phrase> {
        let name = release_name().ok_or(phrase!("download-no-release"))?;
        let listing = io::BufReader::new(self.open(&self.site.listing())?.take(MOST_LISTING_BYTES));
        let assets = serde_json::from_reader(listing).map_or(Vec::new(), |it: Listing| it.assets);
        let asset =
            assets.iter().find(|asset| asset.name == name && asset.size <= MOST_PROGRAM_BYTES);
        let (bytes, sha256) = asset
            .and_then(|asset| Some((asset.size, asset.digest.as_ref()?.strip_prefix("sha256:")?)))
            .ok_or(phrase!("download-not-listed", name = name.as_str()))?;
        self.progress.all += bytes;
        let (packed, unpacked) = (scratch.join(&name), scratch.join(VERSION));
        self.fetch(&self.site.program(&name), bytes, sha256, &packed)?;
        let program = archive::unpack(&packed, &unpacked)?;
        self.go_on()?;
        if home.exists() {
            fs::rename(home, scratch.join("former")).map_err(not_stored)?;
        }
        fs::rename(unpacked, home).map_err(not_stored)?;
        Ok(home.join(program))
    }

    fn fetch(&mut self, address: &str, bytes: u64, sha256: &str, to: &Path) -> Result<(), Phrase> {
        let mut body = self.open(address)?.take(bytes + 1);
        let mut file = File::create(to).map_err(not_stored)?;
        let mut sum = Sha256::new();
        let mut piece = vec![0; 1 << 16];
        let mut received = 0;
        let mut reported: Option<Instant> = None;
        while let Ok(length @ 1..) = body.read(&mut piece) {
            self.go_on()?;
            sum.update(&piece[..length]);
            file.write_all(&piece[..length]).map_err(not_stored)?;
            received += length as u64;
            self.progress.done += length as u64;
            if reported.is_none_or(|time| time.elapsed() > REPORT_INTERVAL) {
                reported = Some(Instant::now());
                (self.report)(self.progress);
            }
        }
        if received < bytes {
            return Err(phrase!("download-cut-off"));
        }
        if !format!("{:x}", sum.finalize()).eq_ignore_ascii_case(sha256) {
            return Err(phrase!("download-corrupt"));
        }
        file.sync_all().map_err(not_stored)
    }
}
