//! File dialogs on a desktop with no portal. rfd falls back to zenity too, but tells it neither the
//! folder nor the title, and splits names at `|`.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use iced::futures::channel::oneshot;

use super::dialog_parts::{in_both_cases, unless_crashed};
use crate::app::request::Wanted;
use crate::language::t;

fn command(title: &str, wanted: &Wanted, folder: &Path) -> Command {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--title", title, "--separator", "\n", "--filename"]);
    match wanted {
        Wanted::NewFile(name) => {
            zenity.arg(folder.join(name)).args(["--save", "--confirm-overwrite"])
        }
        Wanted::Folder => zenity.arg(folder.join("")).arg("--directory"),
        Wanted::Files(_) => zenity.arg(folder.join("")).arg("--multiple"),
    };
    if let Wanted::Files(extensions @ [_, ..]) = wanted {
        let patterns = in_both_cases(extensions).join(" *.");
        zenity.arg(format!("--file-filter={} | *.{patterns}", t!("filter-records")));
        zenity.arg(format!("--file-filter={} | *", t!("filter-all")));
    }
    zenity
}

pub async fn ask(title: &str, wanted: &Wanted, folder: &Path) -> Option<Vec<PathBuf>> {
    let mut zenity = command(title, wanted, folder);
    let asked = Instant::now();
    let (sender, receiver) = oneshot::channel();
    std::thread::spawn(move || sender.send(zenity.output()));
    let answer = receiver.await.ok()?.ok()?.stdout;
    let lines = answer.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
    unless_crashed(lines.map(|line| OsStr::from_bytes(line).into()).collect(), asked)
}
