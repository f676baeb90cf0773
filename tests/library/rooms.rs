//! A module imports only from the rows above its own.

use crate::support::project;

const ROWS: [&[&str]; 8] = [
    &["go"],
    &["folder", "language"],
    &["record", "score"],
    &["format", "replay"],
    &["document", "engine", "library", "diagram"],
    &["export", "review", "store"],
    &["coach", "setup"],
    &["cli", "app"],
];

fn row(room: &str) -> usize {
    ROWS.iter()
        .position(|rooms| rooms.contains(&room))
        .unwrap_or_else(|| panic!("{room} has no row"))
}

#[test]
fn imports_lead_upwards_and_only_the_window_knows_iced() {
    let source = project("src");
    let mut imports = 0;
    for entry in walkdir::WalkDir::new(&source)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let first = entry.path().strip_prefix(&source).unwrap().iter().next().unwrap();
        let room = first.to_str().unwrap().trim_end_matches(".rs");
        if matches!(room, "lib" | "main") {
            continue;
        }
        let code = std::fs::read_to_string(entry.path()).unwrap();
        let path = entry.path().display();
        for rest in code.split("crate::").skip(1) {
            let word = |text: &'_ str| {
                text.trim().split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned()
            };
            let group = rest.strip_prefix('{').map(|group| group.split('}').next().unwrap());
            for used in group.map_or(vec![word(rest)], |group| group.split(',').map(word).collect())
            {
                assert!(used == room || row(&used) < row(room), "{path} imports {used}");
                imports += 1;
            }
        }
        assert!(room == "app" || !(code.contains("iced::") || code.contains("rfd::")), "{path}");
    }
    assert!(imports > 100);
}
