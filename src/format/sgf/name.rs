//! Property names, and their spellings from before FF[4].

use crate::record::kind::POINT_LISTS;

/// Names whose value is free text, where an unescaped `]` may stand.
const TEXT: [&str; 25] = [
    "C", "N", "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RE",
    "RO", "RU", "SO", "US", "WR", "WT", "TE", "RD", "AP",
];
const OTHERS: [&str; 31] = [
    "B", "W", "KO", "MN", "PL", "DM", "GB", "GW", "HO", "UC", "V", "BM", "DO", "IT", "AR", "LB",
    "LN", "CA", "FF", "GM", "ST", "SZ", "TM", "BL", "WL", "OB", "OW", "FG", "PM", "HA", "KM",
];

pub fn is_known(name: &str) -> bool {
    TEXT.contains(&name) || POINT_LISTS.contains(&name) || OTHERS.contains(&name)
}

/// Whether the value may be any text. That of an unknown property may.
pub fn holds_text(name: &str) -> bool {
    !POINT_LISTS.contains(&name) && (name == "LB" || !OTHERS.contains(&name))
}

/// The FF[4] name for a spelling: `PlayerBlack` is `PB` by FF[3]'s rule, and so are `pb` and `Pb`.
pub fn standard(spelling: &str) -> String {
    let whole = spelling.to_ascii_uppercase();
    let capitals = spelling.replace(|c: char| c.is_ascii_lowercase(), "");
    if is_known(&whole) || !capitals.starts_with(char::is_uppercase) { whole } else { capitals }
}
