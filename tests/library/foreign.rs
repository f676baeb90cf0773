use kosumi::format::{self, Format};

use crate::support::{read, refusal};

pub const GIB: &str = r"\HS
\[GAMEWHITENAME=heron (3D)\]
\[GAMEBLACKNAME=crane(2급)\]
\[GAMEDATE=2021- 4- 5-10-00-00\]
\[GAMEINFOMAIN=GBKIND:3,GTIME:600-30-3,GRLT:1,ZIPSU:25,DUM:0,GONGJE:5\]
\HE
\GS
2 1 0
5 0 &4
INI 0 1 3 &4
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 2 5
\GE
STO 0 5 1 9 9
";

pub const NGF: &str =
    "Rated game\n19\nheron   3D*\ncrane   2K\nserver\n0\n0\n6\n20210405 [10:00]\n5
White loses on time!\n3\nPMABBREER\nPMACWAAAA\nPMADBDGGD\n";

pub const UGF: &str =
    "[Header]\nSize=9\nHdcp=2,0.50\nDate=2021/04/05,10:00:00\nRule=JPN\nWinner=W,C
CoordinateType=IGS\nPlayerB=crane,2k,,\nPlayerW=heron,3d,,\n[Data]\nCC,B1,0,0\nGG,B1,0,0\nGB,W1,1,0
YA,B1,2,0\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,7,8\n VARIATION,\n NODE,4,1,5,5\n VARIATIONEND,
[ReviewComment]\n.Comment,4\ntry [this]\n";

fn converted(text: &str) -> String {
    let sgf = format::write(&read(text).games).replace('\n', "");
    sgf[sgf.find("SZ").unwrap()..].to_owned()
}

#[test]
fn gib_becomes_sgf() {
    assert_eq!(
        converted(GIB),
        "SZ[19]PB[crane]BR[2k]PW[heron]WR[3d]DT[2021-04-05]KM[0.5]RE[W+2.5]TM[600]OT[3x30 byo-yomi]\
         HA[3]AB[dp][pd][dd];W[pp];B[];W[cf])"
    );
}

#[test]
fn ngf_becomes_sgf() {
    assert_eq!(
        converted(NGF),
        "SZ[19]PB[crane]BR[2k]PW[heron]WR[3d]KM[6.5]DT[2021-04-05]GN[Rated game]PC[server]RE[B+T];B[qd];W[];B[cf])"
    );
    for (sentence, result) in
        [("Black wins by 2.5!", "B+2.5"), ("백 불계승", "W+R"), ("黑胜3目半", "B+3.5")]
    {
        assert_eq!(
            read(NGF.replace("White loses on time!", sentence)).games[0].result().unwrap(),
            result
        );
    }
}

#[test]
fn ugf_becomes_sgf_with_its_review() {
    assert_eq!(
        converted(UGF),
        "SZ[9]PB[crane]BR[2k]PW[heron]WR[3d]KM[0.5]HA[2]DT[2021-04-05]RE[W+R]RU[Japanese]AB[cg][gc]\
         ;W[gh](;B[])(;B[ee]C[try [this\\]]))"
    );
    assert!(refusal("[Header]\nCrypt=1,X\n[Data]\n").contains("encrypted"));
}

#[test]
fn ordinary_variants_give_the_same_game() {
    for (text, format) in [(GIB, Format::Gib), (NGF, Format::Ngf), (UGF, Format::Ugf)] {
        let clean = read(text);
        assert_eq!(clean.format, format);
        assert_eq!(clean.warnings.len(), 0);
        let endings = ["\r\n", "\r", "\n\n", " \n"].map(|ending| text.replace('\n', ending));
        for variant in endings
            .into_iter()
            .chain(["\u{feff}", "\n", "My game\n\n"].map(|top| top.to_owned() + text))
        {
            assert_eq!(read(&variant).games, clean.games, "{variant:?}");
        }
    }
}

#[test]
fn damage_is_reported_with_its_line() {
    assert_eq!(read(GIB.replace("2 2 5", "2 2 55")).warnings[0].line, 13);
    assert_eq!(read(&GIB[..GIB.find("SKI").unwrap()]).warnings.len(), 1);
    assert_eq!(read(NGF.replace("PMADBDGGD\n", "")).warnings.len(), 1);
    assert_eq!(read(UGF.replace("GB,W1", "GB,?")).warnings[0].line, 13);
}
