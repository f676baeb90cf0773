use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};
use kosumi::format;
use kosumi::go::Color;

use crate::support::{game, read};

fn record(encoding: &'static Encoding, declared: &str, [black, white]: [&str; 2]) -> Vec<u8> {
    let text = format!("(;GM[1]SZ[19]PB[{black}]PW[{white}]{declared};B[pd])");
    let (bytes, _, is_lossy) = encoding.encode(&text);
    assert!(!is_lossy, "{text} is not {}", encoding.name());
    bytes.into_owned()
}

fn names(bytes: &[u8]) -> [String; 2] {
    let game = game(bytes);
    Color::BOTH.map(|color| game.player(color).unwrap_or_default().into_owned())
}

const NAMES: [(&Encoding, &[[&str; 2]]); 6] = [
    (
        GBK,
        &[
            ["柯洁", "古力"],
            ["常昊", "马晓春"],
            ["谢赫", "陆敏"],
            ["黑方", "白方"],
            ["芈昱廷", "范蕴若"],
        ],
    ),
    (BIG5, &[["周俊勳", "林海峰"], ["許皓鋐", "王元均"], ["黑方", "白方"], ["張栩", "謝依旻"]]),
    (
        SHIFT_JIS,
        &[["井山裕太", "一力遼"], ["黒", "白"], ["武宮正樹", "小林光一"], ["さくら", "タロウ"]],
    ),
    (EUC_JP, &[["井山裕太", "一力遼"], ["藤沢秀行", "坂田栄男"], ["さくら", "タロウ"]]),
    (EUC_KR, &[["이세돌", "박정환"], ["신진서", "최정"], ["흑", "백"], ["조훈현", "서봉수"]]),
    (
        WINDOWS_1252,
        &[
            ["Jürgen", "Müller"],
            ["René", "José"],
            ["Søren", "Åsa"],
            ["Schwarz", "Weiß"],
            ["François", "Émile"],
        ],
    ),
];

#[test]
fn two_short_names_are_enough() {
    for (encoding, pairs) in NAMES {
        for &pair in pairs {
            assert_eq!(names(&record(encoding, "", pair)), pair, "{}", encoding.name());
            assert_eq!(names(&record(UTF_8, "", pair)), pair);
        }
    }
}

#[test]
fn a_right_declaration_is_followed_without_a_word() {
    for (encoding, pairs) in NAMES.into_iter().chain([(WINDOWS_1251, &[["Иван", "Пётр"]][..])])
    {
        for &pair in pairs {
            let bytes = record(encoding, &format!("CA[{}]", encoding.name()), pair);
            assert_eq!(names(&bytes), pair.map(String::from));
            assert_eq!(read(&bytes).warnings, vec![]);
        }
    }
}

#[test]
fn a_plainly_wrong_declaration_is_overruled_with_a_warning() {
    for (encoding, pairs) in NAMES {
        let wrong = if encoding == WINDOWS_1252 { "CA[UTF-16]" } else { "CA[ISO-8859-1]" };
        let own = format!("CA[{}]", encoding.name());
        for (actual, declared) in
            [(encoding, "CA[UTF-8]"), (encoding, wrong), (UTF_8, own.as_str())]
        {
            let bytes = record(actual, declared, pairs[0]);
            assert_eq!(names(&bytes), pairs[0], "{} as {declared}", actual.name());
            assert!(read(&bytes).warnings[0].to_string().contains("claims"));
        }
    }
}

#[test]
fn damaged_utf8_stays_utf8() {
    let mut bytes = record(UTF_8, "", ["江维杰", "陈耀烨"]);
    let third_byte = bytes.iter().position(|byte| !byte.is_ascii()).unwrap() + 2;
    bytes[third_byte] = b'?';
    assert_eq!(names(&bytes), ["\u{fffd}?维杰", "陈耀烨"]);
    assert_eq!(read(&bytes).warnings.len(), 1);
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for mark in ["\u{feff}", ""] {
        let text = format!("{mark}(;CA[UTF-8]PB[柯洁]PW[Weiß];B[pd])");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                names(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()),
                ["柯洁", "Weiß"]
            );
        }
    }
}

#[test]
fn a_trail_byte_is_not_syntax() {
    // The second bytes of 能 and 功 are backslashes, and those of 江 and 也 closing brackets.
    assert_eq!(names(&record(SHIFT_JIS, "", ["可能", "江戸"])), ["可能", "江戸"]);
    assert_eq!(names(&record(BIG5, "", ["陳成功", "林達也"])), ["陳成功", "林達也"]);
}

#[test]
fn joined_files_keep_their_own_encodings() {
    let joined = [
        record(GBK, "CA[GB2312]", ["柯洁", "古力"]),
        record(EUC_KR, "CA[EUC-KR]", ["최정", "김지석"]),
    ];
    let games = read(joined.concat()).games;
    assert_eq!(
        [&games[0], &games[1]].map(|game| game.player(Color::Black).unwrap()),
        ["柯洁", "최정"]
    );
}

#[test]
fn a_stray_declaration_in_a_saved_file_changes_nothing() {
    let game = game("(;CA[UTF-8](;B[aa])(;B[bb]CA[GBK]C[é»]))");
    assert_eq!(game.root().descendants().last().unwrap().comment().unwrap(), "é»");
}

#[test]
fn a_chosen_encoding_overrides_everything() {
    let reading =
        format::read(&record(GBK, "CA[GBK]", ["古", "力"]), format::Encoding::named("latin1"))
            .unwrap();
    assert_eq!(reading.games[0].player(Color::Black).unwrap(), "¹Å");
}

#[test]
fn foxs_question_marks_leave_the_rest_of_a_name_whole() {
    let damaged = [b"(;PB[\xe6?\xaf", "洁]BR[九段]PW[古力])".as_bytes()].concat();
    assert_eq!(names(&damaged), ["\u{fffd}?\u{fffd}洁", "古力"]);
    // The same marks between the characters of another encoding.
    assert_eq!(names(&record(GBK, "", ["柯?洁", "古力?"])), ["柯?洁", "古力?"]);
}
