//! A short seeded run of what `.ci/fuzz` does at length.

use crate::exercise::exercise;
use crate::foreign::{GIB, NGF, UGF};
use crate::support::project;

#[test]
fn mutated_records_never_panic_and_always_save_whole() {
    let mut seeds: Vec<Vec<u8>> = [GIB, NGF, UGF].repeat(6).into_iter().map(Vec::from).collect();
    for folder in ["samples", "tests/cases"] {
        let mut paths: Vec<_> = std::fs::read_dir(project(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        paths.sort();
        seeds.extend(
            paths
                .iter()
                .map(|path| std::fs::read(path).unwrap())
                .filter(|bytes| bytes.len() < 4000),
        );
    }
    let mut random = fastrand::Rng::with_seed(52);
    let mut opened = 0;
    for _ in 0..12_000 {
        let mut bytes = random.choice(&seeds).unwrap().clone();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(..=bytes.len());
            let other = random.choice(&seeds).unwrap();
            let piece = match random.u8(..4) {
                0 => vec![random.u8(..)],
                1 => vec![*random.choice(b"()[];\\:,\n\r0-9").unwrap()],
                2 => other
                    .iter()
                    .skip(random.usize(..other.len()))
                    .take(random.usize(..30))
                    .copied()
                    .collect(),
                _ => Vec::new(),
            };
            bytes.splice(at..bytes.len().min(at + random.usize(..4).pow(3)), piece);
        }
        opened += usize::from(exercise(&bytes));
    }
    assert!(opened > 6000, "only {opened} mutations got past the first checks");
}
