//! How servers and people spell rules, sizes and komi.

use sgf_parse::SgfProp;
use sgf_parse::go::Prop;

use super::Properties;
use crate::go::{RuleSet, Size};

/// What Kosumi writes in `RU`.
pub fn rule_set_value(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Japanese => "Japanese",
        RuleSet::Korean => "Korean",
        RuleSet::Chinese => "Chinese",
        RuleSet::Aga => "AGA",
        RuleSet::NewZealand => "NZ",
        RuleSet::TrompTaylor => "Tromp-Taylor",
    }
}

/// Understands the usual spellings of a rule set's name.
pub fn rule_set_named(name: &str) -> Option<RuleSet> {
    const SPELLINGS: [(RuleSet, &[&str], &[&str]); 6] = [
        (RuleSet::Japanese, &["jp", "jpn", "ja"], &["japan", "nihon", "日本", "日韩", "일본"]),
        (RuleSet::Korean, &["kr", "kor", "ko"], &["korea", "한국", "韩国", "韓国", "韓國"]),
        (RuleSet::Chinese, &["cn", "chn", "zh"], &["chin", "中国", "中國", "중국"]),
        (RuleSet::Aga, &["bga", "ffg"], &["aga", "american", "british", "french"]),
        (RuleSet::NewZealand, &[], &["nz", "newzealand"]),
        (RuleSet::TrompTaylor, &["tt"], &["tromp"]),
    ];
    let name = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let found = SPELLINGS.iter().find(|(_, codes, beginnings)| {
        codes.contains(&name.as_str()) || beginnings.iter().any(|start| name.starts_with(start))
    });
    found.map(|&(rules, ..)| rules)
}

/// The value of `SZ`, also when spelt `19x19`.
pub fn read_size(value: &str) -> Option<Size> {
    let value = value.replace(['x', 'X', '×', '*'], ":").split_whitespace().collect();
    match Prop::new("SZ".to_owned(), vec![value]) {
        Prop::SZ((width, height)) => Size::new(width, height),
        _ => None,
    }
}

/// Newer files name the server, and all have its two private byo-yomi properties.
pub fn is_from_fox(root: &Properties) -> bool {
    (root.has("TC") && root.has("TT")) || root.raw_values("AP").any(|ap| ap.starts_with("foxwq"))
}

pub struct KomiReading {
    pub points: f64,
    /// Whether the value is no SGF number, as `6,5` is not.
    pub is_loose: bool,
}

pub fn read_komi(value: &str, root: &Properties) -> Option<KomiReading> {
    let value = value.trim();
    let number = value.replace(',', ".").replace("目半", ".5").replace("집반", ".5");
    let number = number.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
    let Prop::KM(written) = Prop::new("KM".to_owned(), vec![number.to_owned()]) else {
        return None;
    };
    let in_hundredths = written % 25.0 == 0.0 && (written.abs() >= 200.0 || is_from_fox(root));
    let komi = if in_hundredths { written / 100.0 } else { written };
    // Chinese counting gives komi in stones, of two points each. Only those come in quarters.
    let in_stones =
        [2.75, 3.25, 3.75].contains(&komi) || (in_hundredths && (komi % 0.5 != 0.0 || komi == 3.5));
    let points = if in_stones { komi * 2.0 } else { komi };
    points.is_finite().then_some(KomiReading { points, is_loose: number != value })
}
