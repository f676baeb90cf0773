//! Finding installed engines, and their command lines.

use std::path::{Path, PathBuf};

/// Where packages put programs that are not on every `PATH`.
const OTHER_FOLDERS: [&str; 5] = [
    "/usr/games",
    "/usr/local/games",
    "/usr/local/bin",
    "/opt/homebrew/bin",
    "/home/linuxbrew/.linuxbrew/bin",
];

pub fn program_folders() -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain(OTHER_FOLDERS.map(PathBuf::from));
    folders.filter(|folder| folder.is_absolute()).collect()
}

pub fn find_program(name: &str) -> Option<PathBuf> {
    let named = |folder: PathBuf| folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    program_folders().into_iter().map(named).find(|program| program.is_file())
}

/// The path as one word of a command line.
pub fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        shlex::try_quote(&text).map_or(String::new(), String::from)
    }
}

pub fn gnu_go_command(program: &Path) -> String {
    format!("{} --mode gtp", quoted(program))
}

/// Whether it starts KataGo's analysis engine, also through `ssh` or `sh -c`.
pub(super) fn speaks_json(command: &str) -> bool {
    let words = shlex::split(&command.replace('\\', "/")).unwrap_or_default();
    let is_mode = |word: &&str| matches!(*word, "gtp" | "analysis");
    // A whole argument comes first, since a folder may be called "my analysis tools".
    let whole = words.iter().map(String::as_str).find(is_mode);
    let within = || words.iter().skip(1).flat_map(|word| word.split_whitespace()).find(is_mode);
    whole.or_else(within) == Some("analysis")
}

/// Whether it seems to start a KataGo, which can play at a rank.
pub fn is_katago(command: &str) -> bool {
    speaks_json(command) || command.to_lowercase().contains("katago")
}

/// The analysis engine looks at each position in an orientation that it draws by lot, unless told.
pub fn repeatable(command: &str) -> String {
    let setting = if speaks_json(command) { " -override-config nnRandomize=false" } else { "" };
    format!("{command}{setting}")
}
