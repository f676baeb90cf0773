//! Unpacking KataGo's release, and nothing outside its folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::download::not_stored;
use super::find::is_program;
use crate::language::{Phrase, phrase};

const MOST_BYTES: u64 = 1 << 30;
const MOST_FILES: usize = 2000;

/// Whether a name leads down from a folder on every system.
fn stays_inside(name: &str) -> bool {
    let is_plain = |part: Component<'_>| matches!(part, Component::Normal(_) | Component::CurDir);
    !name.contains(['\\', ':']) && Path::new(name).components().all(is_plain)
}

/// Returns the program's path below `folder`.
pub fn unpack(archive: &Path, folder: &Path) -> Result<PathBuf, Phrase> {
    let damaged = |_| phrase!("download-no-program");
    let mut archive =
        zip::ZipArchive::new(File::open(archive).map_err(not_stored)?).map_err(damaged)?;
    let mut room = MOST_BYTES;
    let mut program = None;
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        if !stays_inside(&name) || entry.is_symlink() {
            return Err(phrase!("download-escapes", name = name));
        }
        if entry.is_dir() {
            continue;
        }
        let path = folder.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(not_stored)?;
        let mut file = File::create(&path).map_err(not_stored)?;
        room -= io::copy(&mut entry.by_ref().take(room), &mut file).map_err(not_stored)?;
        if room == 0 || index == MOST_FILES {
            return Err(phrase!("download-no-program"));
        }
        if is_program(&path) {
            #[cfg(unix)]
            file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))
                .map_err(not_stored)?;
            program = program.or(Some(PathBuf::from(name)));
        }
    }
    program.ok_or(phrase!("download-no-program"))
}
