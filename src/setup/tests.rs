use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;

use super::*;
use crate::engine::tests::scripted_analysis;
use crate::engine::{Analyst, PATIENCE, Stop};

type Named = Vec<(String, Vec<u8>)>;

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// A program that runs the scripted engine.
pub fn stand_in(fault: &str) -> String {
    format!("#!/bin/sh\nexec {}\n", scripted_analysis(fault, Path::new("/dev/null")))
}

pub fn install(path: &Path, contents: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
}

/// The installed KataGo with the libraries that it brings, and its small network.
pub fn real_katago() -> (Named, Vec<u8>) {
    let program = PathBuf::from(std::env::var("KOSUMI_KATAGO").unwrap());
    let prefix = program.parent().unwrap().parent().unwrap().to_str().unwrap();
    let needed =
        String::from_utf8(Command::new("ldd").arg(&program).output().unwrap().stdout).unwrap();
    let libraries = needed.split_whitespace().filter(|word| word.starts_with(prefix));
    let named =
        |path: &str| (format!("lib/{}", path.rsplit('/').next().unwrap()), fs::read(path).unwrap());
    let files =
        libraries.map(named).chain([("bin/katago".to_owned(), fs::read(&program).unwrap())]);
    (files.collect(), fs::read(std::env::var("KOSUMI_NETWORK").unwrap()).unwrap())
}

/// Serves a release on loopback, with a fault, for as long as the tests run.
pub fn mirror(mut release: Named, network: (&str, &[u8]), fault: &'static str) -> String {
    release.extend(fault.strip_prefix("with ").map(|name| (name.to_owned(), b"x".to_vec())));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in release.iter().filter(|_| fault != "empty") {
        archive.start_file(name.as_str(), stored).unwrap();
        archive.write_all(bytes).unwrap();
    }
    if fault == "link" {
        archive.add_symlink("out", "..", stored).unwrap();
    }
    let archive = archive.finish().unwrap().into_inner();
    let name = download::release_name().unwrap();
    let digest = (fault != "unlisted").then(|| format!("sha256:{}", sha256(&archive)));
    let listing =
        serde_json::json!({"assets": [{"name": name, "size": archive.len(), "digest": digest}]});
    let files = HashMap::from([
        ("/release.json".to_owned(), listing.to_string().into_bytes()),
        (format!("/{name}"), archive),
        (format!("/{}", network.0), network.1.to_vec()),
    ]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let path = head[0].split(' ').nth(1).unwrap();
            let mut body = files[path].clone();
            let length = body.len();
            match (fault, path.rsplit('.').next().unwrap()) {
                ("cut program", "zip") | ("cut network", "gz") => body.truncate(length / 2),
                ("corrupt program", "zip") | ("corrupt network", "gz") => body[length / 2] ^= 1,
                _ => {}
            }
            let status = if fault == "gone" { 404 } else { 200 };
            let head = format!(
                "HTTP/1.1 {status} -\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
            );
            let _ = stream.write_all(&[head.as_bytes(), &body].concat());
        }
    });
    address
}

fn check_download(release: &Named, network: Network, bytes: &[u8], name: &str) {
    let fetch = |fault, folder: &Path, stop: &Stop| {
        let site = Site::Mirror(mirror(release.clone(), (network.name, bytes), fault));
        download(&site, Found::default(), network, &folder.join("katago"), stop, &|_| {})
    };
    let kept = |folder: &Path| crate::folder::files_under(folder, |_| true, |_| ()).len();
    for (fault, cause) in [
        ("cut program", "broke off"),
        ("cut network", "broke off"),
        ("corrupt program", "checksum is wrong"),
        ("corrupt network", "checksum is wrong"),
        ("with ../../../escaped", "outside its folder"),
        ("with /escaped", "outside its folder"),
        ("with ..\\escaped", "outside its folder"),
        ("link", "outside its folder"),
        ("empty", "no release"),
        ("unlisted", "no checksum"),
        ("gone", "error 404"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let error = fetch(fault, folder.path(), &Stop::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{fault}: {error}");
        // A program that is whole stays, and need not be fetched again.
        let whole = if fault.ends_with("network") { release.len() } else { 0 };
        assert_eq!(kept(folder.path()), whole, "{fault}");
        assert_eq!(fs::read_dir(folder.path().join("katago")).unwrap().count(), whole.min(1));
    }
    let folder = tempfile::tempdir().unwrap();
    let stopped = Stop::default();
    stopped.request();
    assert!(fetch("none", folder.path(), &stopped).is_err());
    assert_eq!(kept(folder.path()), 0);

    let files = fetch("none", folder.path(), &Stop::default()).unwrap();
    let command = command(&files, &folder.path().join("a.cfg")).unwrap();
    assert_eq!(try_out(&Analyst::new("", &command, PATIENCE)).unwrap().name, name);
    let found = Surroundings::default().search(&folder.path().join("katago"));
    assert_eq!((found.program, found.network.is_some()), (Some(files.program), true));
}

#[cfg(target_os = "linux")]
#[test]
fn a_download_is_checked_and_nothing_stays_of_a_bad_one() {
    let bytes = b"a network";
    let network = Network { name: "n.bin.gz", bytes: 9, sha256: sha256(bytes).leak() };
    let release = vec![("katago".to_owned(), stand_in("none").into_bytes())];
    check_download(&release, network, bytes, "KataGo 9.9");
}

#[test]
#[ignore = "needs KOSUMI_KATAGO and KOSUMI_NETWORK"]
fn the_real_katago_is_downloaded_checked_and_tried() {
    let (release, small) = real_katago();
    check_download(&release, Network::SMALL, &small, "KataGo 1.16.4");
    let beside =
        Path::new(&std::env::var("KOSUMI_NETWORK").unwrap()).with_file_name(Network::STRONGER.name);
    let stronger = fs::read(beside).unwrap();
    assert_eq!(
        (stronger.len() as u64, &*sha256(&stronger)),
        (Network::STRONGER.bytes, Network::STRONGER.sha256)
    );
}

#[test]
#[ignore = "needs KOSUMI_KATAGO"]
fn the_real_katagos_trouble_with_a_network_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.bin.gz"), "no network").unwrap();
    for name in ["bad.bin.gz", "missing.bin.gz"] {
        let program = std::env::var("KOSUMI_KATAGO").unwrap().into();
        let files = Files { program, network: folder.path().join(name), human_network: None };
        let command = command(&files, &folder.path().join("a.cfg")).unwrap();
        let error = try_out(&Analyst::new("", &command, PATIENCE)).unwrap_err();
        assert!(error.to_string().starts_with("KataGo cannot read the network"), "{error}");
    }
}

#[test]
fn what_other_programs_have_installed_is_found() {
    for (program, network) in [
        (".katrain/katago-v1.16.0-eigen-linux-x64", ".katrain/b10.bin.gz"),
        (
            ".local/lib/python3.12/site-packages/katrain/KataGo/katago",
            ".local/lib/python3.12/site-packages/katrain/models/b18.bin.gz",
        ),
        (
            "miniforge3/envs/go/bin/katago",
            "miniforge3/envs/go/etc/conda/test-files/katago/0/cpp/tests/models/b6.bin.gz",
        ),
        ("brew/bin/katago", "brew/share/katago/b18.bin.gz"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().canonicalize().unwrap();
        let human = home.join(network).with_file_name("b18c384nbt-humanv0.bin.gz");
        install(&home.join(program), "");
        install(&home.join(network), "12");
        install(&home.join(network).with_file_name("weaker.bin.gz"), "1");
        install(&human, "123");
        install(&home.join("own/.part1/v1/katago"), "");
        let surroundings =
            Surroundings { program_folders: vec![home.join("brew/bin")], home: Some(home.clone()) };
        let expected = Found {
            program: Some(home.join(program)),
            network: Some(home.join(network)),
            human_network: Some(human),
        };
        assert_eq!(surroundings.search(&home.join("own")), expected);
    }
}

#[test]
fn an_app_image_is_run_without_fuse_and_a_users_configuration_stays() {
    let folder = tempfile::tempdir().unwrap();
    let [program, network, config] =
        ["katago", "n.bin.gz", "a.cfg"].map(|name| folder.path().join(name));
    install(&program, "\x7fELF\x02\x01\x01\0AI\x02");
    install(&config, "mine");
    let line = command(&Files { program, network, human_network: None }, &config).unwrap();
    assert!(line.contains("katago --appimage-extract-and-run analysis -model "), "{line}");
    assert_eq!(fs::read_to_string(config).unwrap(), "mine");
}
