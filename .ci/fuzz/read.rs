//! Feeds the readers whatever the fuzzer finds. `docs/development.md` says how to run it.
#![no_main]

#[path = "../../tests/library/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise::exercise(bytes);
});
