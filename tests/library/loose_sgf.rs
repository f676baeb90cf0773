use kosumi::go::{Color, RuleSet};
use kosumi::replay::main_line_end;

use crate::support::{at, game, read, refusal};

#[test]
fn each_repair_gives_the_clean_game_and_a_warning_with_its_line() {
    let clean = game("(;SZ[9]PB[A];B[cc];W[gg])");
    for (loose, line) in [
        ("Game 1 (final); see below\n(;SZ[9]PB[A];B[cc];W[gg])", 1),
        ("(;SZ[9]PB[A];B[cc];W[gg])\n\n-- \nSent from my phone", 3),
        ("\n;SZ[9]PB[A];B[cc];W[gg])", 2),
        ("SZ[9]PB[A];B[cc];W[gg])", 1),
        ("(\rSZ[9]PB[A];B[cc];W[gg])", 2),
        ("(;SZ[9]PB[A]\r\n;B[cc]\r\n;W[gg]", 3),
        ("(;SZ[9]PB[A];B[cc];W[gg];", 1),
        ("(;SZ[9]PB[A];B[cc];W[gg];B", 1),
        ("(;SZ[9]PB[A];B[cc];W[gg];B[d", 1),
        ("(;SZ[9]PB[A];B[cc]\nW[gg])", 2),
        ("(;SZ[9]PB[A];B[cc;W[gg])", 1),
        ("(;SiZe[9]PlayerBlack[A];Black[cc];White[gg])", 1),
        ("(;sz[9]Pb[A];b[cc];w[gg])", 1),
        ("(;SZ[9]PB[A]\n---\n;B[cc];W[gg])", 2),
        ("(;SZ[9]PB[A];B[cc]\n> quoted words\n;W[gg])", 2),
    ] {
        let reading = read(loose);
        assert_eq!(reading.games, std::slice::from_ref(&clean), "{loose:?}");
        assert_eq!(reading.warnings.first().map(|warning| warning.line), Some(line), "{loose:?}");
    }
}

#[test]
fn space_and_line_endings_need_no_repair() {
    let clean = read("(;SZ[9]C[a\nb];B[cc](;W[gg])(;W[gc]))");
    for ending in ["\n", "\r\n", "\r", "\n\r"] {
        let spaced = "\n\n( ;\nSZ [9]\tC[a\nb]\n\n; B[cc]\n(\n;W[gg]\n)\n(;W[gc]) )\n\u{1a}"
            .replace('\n', ending);
        let reading = read(spaced);
        assert_eq!(reading.warnings, []);
        assert_eq!(reading.games[0].root().comment(), clean.games[0].root().comment());
        assert_eq!(reading.games[0].root().descendants().count(), 4);
    }
}

#[test]
fn an_unescaped_bracket_stays_in_its_text() {
    for comment in [
        "a [5k]: hi\nb [3d]: yo",
        "see [1] and [2]",
        "smile :] ok",
        "x[y]; z",
        "(a [5k]) b",
        "a [b] (c)",
    ] {
        let reading = read(format!("(;C[{comment}];B[cc]C[{comment}]\nTR[aa];W[gg])"));
        let comments: Vec<_> = reading.games[0].main_line().map(|node| node.comment()).collect();
        assert_eq!(comments, [Some(comment.into()), Some(comment.into()), None]);
        assert_eq!(reading.warnings.len(), 2, "{comment}");
    }
}

#[test]
fn a_cut_off_comment_keeps_its_text() {
    let game = game(r"(;SZ[9];B[cc]C[half a sen\");
    assert_eq!(game.main_line().last().unwrap().comment().unwrap(), "half a sen");
}

#[test]
fn games_between_other_text_are_all_read() {
    let reading = read("From: club\n(;PB[A];B[aa])\nand (also):\n(;PB[B]KM[x];B[bb])\nbye");
    assert_eq!(reading.games.len(), 2);
    let places: Vec<_> =
        reading.warnings.iter().map(|warning| (warning.game, warning.line)).collect();
    assert_eq!(places, [(0, 1), (1, 3), (1, 4), (1, 5)]);
}

#[test]
fn repeated_properties_are_kept_and_reported() {
    let reading = read("(;KM[6.5]KM[0]AB[aa]AB[bb]C[one]C[two])");
    let game = &reading.games[0];
    assert_eq!(game.komi(), Some(6.5));
    assert_eq!(game.root().setup().count(), 2);
    assert_eq!(game.root().comment().unwrap(), "one\ntwo");
    assert_eq!(reading.warnings.len(), 2);
}

#[test]
fn komi_is_understood_in_every_spelling() {
    for (written, points) in [
        ("KM[375]", 7.5),
        ("KM[325]", 6.5),
        ("KM[350]", 7.0),
        ("KM[650]", 6.5),
        ("KM[750]", 7.5),
        ("KM[550]", 5.5),
        ("KM[450]", 4.5),
        ("KM[50]AP[foxwq]", 0.5),
        ("KM[50]", 50.0),
        ("KM[3.75]", 7.5),
        ("KM[6,5]", 6.5),
        ("KM[ 6.5 ]", 6.5),
        ("KM[-59.5]", -59.5),
        ("KM[6目半]", 6.5),
        ("KO[7.5]", 7.5),
        ("KM[６．５]", 6.5),
        ("KM[7。5]", 7.5),
        ("KM[－６目半]", -6.5),
    ] {
        assert_eq!(game(format!("(;{written})")).komi(), Some(points), "{written}");
    }
    for written in ["KM[]", "KM[NaN]", "KM[inf]", "KM[1e999]", "KO[]"] {
        assert_eq!(game(format!("(;{written})")).komi(), None, "{written}");
    }
}

#[test]
fn rules_are_understood_in_the_usual_spellings() {
    for (spellings, rules) in [
        (&["Japanese", "jp", "JPN", "日本", "unheard of"][..], RuleSet::Japanese),
        (&["korean", "한국"], RuleSet::Korean),
        (&["Chinese", "CN", "chinese-ogs", "中国规则"], RuleSet::Chinese),
        (&["AGA", "aga (area)", "BGA"], RuleSet::Aga),
        (&["NZ", "New Zealand", "new_zealand"], RuleSet::NewZealand),
        (
            &["Tromp-Taylor", "tromptaylor", "koPOSITIONALscoreAREAtaxNONEsui1"],
            RuleSet::TrompTaylor,
        ),
        (&["GOE", "Ing", "Ing's SST", "应氏规则"], RuleSet::Ing),
        (&["koSIMPLEscoreAREAtaxNONEsui0whbN"], RuleSet::Chinese),
    ] {
        for name in spellings {
            assert_eq!(game(format!("(;RU[{name}])")).rule_set(), rules, "{name}")
        }
    }
}

#[test]
fn cyberoro_headers_are_understood() {
    let game = game("(TE[Cup]RD[2020-01-02]KO[0.5]HD[2];W[pp])");
    assert_eq!(game.event().unwrap(), "Cup");
    assert_eq!(game.date().unwrap(), "2020-01-02");
    assert_eq!(main_line_end(&game).0.board().get(at("dp")), Some(Color::Black));
}

#[test]
fn missing_handicap_stones_stand_where_their_server_puts_them() {
    for (root, stones) in [
        ("HA[2]AP[foxwq]", "pd dp"),
        ("HA[3]TC[3]TT[30]", "dd pd dp"),
        ("HA[6]AP[foxwq]", "dd jd pd dp jp pp"),
        ("HA[7]AP[foxwq]", "dd jd pd jj dp jp pp"),
        ("HA[6]", "dd pd dj pj dp pp"),
    ] {
        let reading = read(format!("(;{root};W[aa])"));
        let end = main_line_end(&reading.games[0]).0;
        let black = end.board().stones().filter(|&(_, color)| color == Color::Black);
        assert!(black.map(|(point, _)| point).eq(stones.split(' ').map(at)), "{root}");
        assert!(reading.warnings[0].to_string().contains("handicap stones"));
    }
}

#[test]
fn what_is_no_go_record_is_named() {
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\n<!DOCTYPE html><html><script>f(;B[aa])</script>", "web page"),
        (b"(;GM[3]SZ[8];W[e2e4])", "Chess"),
        (b"(;GM[40])", "GM[40]"),
        (b"(;GM[1]\nSZ[53])", "line 2: the board size"),
        (b"(;SZ[0])", "board size"),
        (b"(;SZ[9];B[aa]\nQQ;W[bb])", "line 2: the property QQ"),
        (b"PK\x03\x04(;B[aa])", "archive"),
        (b"Dear all (and Bob); nothing here.", "no game"),
    ] {
        assert!(refusal(bytes).contains(cause), "{}", refusal(bytes));
    }
}
