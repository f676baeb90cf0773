mod filtering;
mod searching;
mod storing;
mod studying;

use std::fs;
use std::path::Path;

use super::*;

fn indexed(library: &Path, paths: &[&Path]) -> (Summary, Catalog) {
    let mut database = Database::open(&library.join("library.sqlite")).unwrap();
    let paths: Vec<_> = paths.iter().map(|path| path.to_path_buf()).collect();
    (index(&mut database, &paths, &|_| {}, &|| false).unwrap(), database.catalog().unwrap())
}

fn catalog_of(sgf: &str) -> Catalog {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.sgf"), sgf).unwrap();
    indexed(folder.path(), &[folder.path()]).1
}

fn everything(catalog: &Catalog) -> Selection {
    catalog.select(&Filter::default())
}

fn real_games() -> Catalog {
    let folder = tempfile::tempdir().unwrap();
    let corpus = std::env::var_os("KOSUMI_CORPUS").unwrap();
    let (summary, catalog) = indexed(folder.path(), &[&Path::new(&corpus).join("games")]);
    assert!(summary.failures.is_empty());
    catalog
}
