//! Errors and warnings as a program sees them.

use std::io::ErrorKind;

use kosumi::format::{self, ReadErrorKind, WarningKind};

use crate::support::{folder_with, read};

fn warning_kinds(bytes: impl AsRef<[u8]>) -> Vec<WarningKind> {
    read(bytes).warnings.iter().map(|warning| warning.kind).collect()
}

#[test]
fn each_refusal_has_its_kind_and_line() {
    let crowded = format!("(;\nZZ{})", "[]".repeat(2_000_001));
    let cases: [(&[u8], _, _); 11] = [
        (b" \n", ReadErrorKind::Empty, None),
        (b"PK\x03\x04", ReadErrorKind::Archive, None),
        (b"\x89PNG", ReadErrorKind::OtherFileType, None),
        (b"%PDF-1.7", ReadErrorKind::OtherFileType, None),
        (b"<html></html>", ReadErrorKind::OtherFileType, None),
        (b"[Header]\nCrypt=1,PANDA\n[Data]\n", ReadErrorKind::Encrypted, None),
        (b"Dear diary", ReadErrorKind::NoGame, None),
        (b"(;GM[3])", ReadErrorKind::OtherGame, Some(1)),
        (b"(;\n\nSZ[53])", ReadErrorKind::BadSize, Some(3)),
        (b"(;SZ[9]\n;B;W[aa])", ReadErrorKind::MissingValue, Some(2)),
        (crowded.as_bytes(), ReadErrorKind::TooLarge, Some(2)),
    ];
    for (bytes, kind, line) in cases {
        let error = format::read(bytes, None).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert_eq!(error.line(), line, "{error}");
    }
}

#[test]
fn a_missing_file_is_told_from_a_folder() {
    let folder = folder_with(&[]);
    let missing = format::read_file(&folder.path().join("none.sgf"), None).unwrap_err();
    assert_eq!(missing.kind(), ReadErrorKind::Io(ErrorKind::NotFound));
    assert_eq!(format::read_file(folder.path(), None).unwrap_err().kind(), ReadErrorKind::Folder);
}

#[test]
fn each_warning_has_its_kind() {
    let cases: [(&[u8], _); 20] = [
        (b"(;PB[M\xfcller])", WarningKind::GuessedEncoding),
        (b"(;CA[UTF-8]PB[M\xfcller])", WarningKind::WrongEncoding),
        (b"\xef\xbb\xbf(;C[\xff])", WarningKind::DamagedText),
        (b"Dear Lee, (;B[aa])", WarningKind::SkippedText),
        (b"(;B[aa] ?? ;W[bb])", WarningKind::SkippedText),
        (b"(;B[aa]", WarningKind::CutOff),
        (b";SZ[9];B[aa])", WarningKind::MissingDelimiter),
        (b"(;B[aa]W[bb])", WarningKind::MissingDelimiter),
        (b"(;B[aa;W[bb])", WarningKind::MissingDelimiter),
        (b"(;C[Lee [3d] wins];B[aa])", WarningKind::UnescapedBracket),
        (b"(;B[aa](;W[bb]);W[cc])", WarningKind::MovesAfterVariation),
        (b"(;PlayerBlack[Lee])", WarningKind::OldNames),
        (b"(;PB[Lee]PB[Cho])", WarningKind::RepeatedProperty),
        (b"(;KM[much])", WarningKind::IgnoredValue),
        (b"(;KM[6,5])", WarningKind::LooseValue),
        (b"(;SZ[9];B[zz])", WarningKind::MoveAsPass),
        (b"(;B[aa][bb])", WarningKind::MoveAsSetup),
        (b"(;B[E5];W[C3])", WarningKind::NamedPoints),
        (b"(;HA[2];W[aa])", WarningKind::ImpliedHandicap),
        (b"\\HS\n\\HE\n\\GS\nINI 0 1 30\n\\GE\n", WarningKind::UnplacedHandicap),
    ];
    for (bytes, kind) in cases {
        assert_eq!(warning_kinds(bytes), [kind], "{}", bytes.escape_ascii());
    }
}

#[test]
fn diagrams_take_back_the_warning_about_moves_after_a_variation() {
    let commentary = "(;SZ[9];B[aa];W[bb](;RN[1];B[aa];W[bb];B[dd]);B[cc];W[ee])";
    assert_eq!(warning_kinds(commentary), [WarningKind::Diagrams]);
}

#[test]
fn the_last_of_very_many_warnings_says_so() {
    let kinds = warning_kinds(format!("(;SZ[9]{})", ";B[zz]".repeat(500)));
    assert_eq!(kinds[..100], [WarningKind::MoveAsPass; 100]);
    assert_eq!(kinds[100..], [WarningKind::TooMany]);
}
