//! Inside `app`, a part cannot name the application, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::project;

/// A module's path below `app`, as `["panel", "tree"]`.
type Module = Vec<String>;

/// The code of each module, without its tests, comments and texts.
fn modules() -> BTreeMap<Module, String> {
    let root = project("src/app");
    let mut modules = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&root)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file())
    {
        let path = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
        let module: Module = names.filter(|name| name != "mod").collect();
        if !module.iter().any(|name| name == "tests") {
            let code = std::fs::read_to_string(entry.path()).unwrap();
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines = code.lines().map(|line| line.split("//").next().unwrap());
            modules.insert(module, lines.collect::<Vec<_>>().join("\n"));
        }
    }
    modules
}

/// Each path that the code spells out, with `a::{b, c}` read as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Vec<String>> {
    let spaced =
        code.replace("::", " @ ").replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let words = spaced.split(|sign: char| !sign.is_alphanumeric() && !"_@{},".contains(sign));
    let mut paths = Vec::new();
    // For each open brace, what stands before it if it groups imports.
    let mut groups: Vec<Vec<String>> = Vec::new();
    let mut path: Vec<String> = Vec::new();
    let mut is_joined = false;
    for word in words.filter(|word| !word.is_empty()) {
        if word != "@" && !is_joined {
            paths.push(std::mem::take(&mut path));
        }
        match word {
            "@" | "," => {}
            "{" => groups.push(std::mem::take(&mut path)),
            "}" => drop(groups.pop()),
            _ if is_joined => path.push(word.to_owned()),
            _ => {
                path =
                    groups.last().into_iter().flatten().cloned().chain([word.to_owned()]).collect()
            }
        }
        is_joined = word == "@";
    }
    paths.push(path);
    paths.retain(|path| path.len() > 1);
    paths
}

/// The module of `app` that a path leads into, seen from another.
fn target(from: &Module, path: &[String], all: &BTreeMap<Module, String>) -> Option<Module> {
    let child = [from.clone(), vec![path[0].clone()]].concat();
    let (mut module, mut rest) = match &path[0][..] {
        "crate" if path[1] == "app" => (Vec::new(), &path[2..]),
        "super" => (from.clone(), path),
        _ if all.contains_key(&child) => (from.clone(), path),
        _ => return None,
    };
    while let [first, others @ ..] = rest {
        if first == "super" {
            module.pop()?;
        } else if all.contains_key(&[module.clone(), vec![first.clone()]].concat()) {
            module.push(first.clone());
        } else {
            break;
        }
        rest = others;
    }
    Some(module)
}

/// The modules that lie on a circle of imports or lead into one.
fn entangled(all: &BTreeMap<Module, String>) -> Vec<String> {
    let mut imports: BTreeMap<&Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, code) in all {
        let targets = paths(code).into_iter().filter_map(|path| target(module, &path, all));
        imports.insert(module, targets.filter(|target| target != module).collect());
    }
    while let Some((&free, _)) =
        imports.iter().find(|(_, used)| used.iter().all(|used| !imports.contains_key(used)))
    {
        imports.remove(free);
    }
    imports.keys().map(|module| module.join("::")).collect()
}

#[test]
fn no_files_of_the_window_import_each_other_in_a_circle() {
    assert_eq!(entangled(&modules()), [""; 0]);
}

#[test]
fn a_circle_is_noticed_however_it_is_spelt() {
    for (module, import) in [
        ("job", "use super::{theme, outbox::{Action, Outbox}};"),
        ("job", "fn wait() { crate::app::tab::Tab::blank(); }"),
        ("panel/tree/layout", "use super::Tree;"),
        ("activity/guess", "use super::super::activity::{self, Activity};"),
    ] {
        let mut all = modules();
        let path: Module = module.split('/').map(String::from).collect();
        all.get_mut(&path).unwrap().push_str(import);
        assert!(entangled(&all).contains(&path.join("::")), "{import}");
    }
}

/// So no message, request or job can hold a closure over it either.
#[test]
fn only_the_application_and_its_launcher_name_it() {
    let names_it =
        |code: &str| code.split(|sign: char| !sign.is_alphanumeric()).any(|word| word == "App");
    let naming: Vec<String> = modules()
        .iter()
        .filter(|(_, code)| names_it(code))
        .map(|(module, _)| module.join("::"))
        .collect();
    assert_eq!(naming, ["", "carry_out", "dispatch", "launch", "view"]);
}

#[test]
fn activities_and_panels_cannot_reach_another_tab() {
    let mut checked = 0;
    for (module, code) in modules() {
        if matches!(module.first().map(String::as_str), Some("activity" | "panel")) {
            for way in [
                "cx.out",
                "Outbox",
                "Request::Run",
                "Request::Tab",
                "Request::Close",
                "Request::Discard",
            ] {
                assert!(!code.contains(way), "{module:?} uses {way}");
            }
            checked += 1;
        }
    }
    assert!(checked > 20);
}
