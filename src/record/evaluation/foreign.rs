//! The analysis that KaTrain, Lizzie, LizzieYzy, Sabaki and Ogatak store in a record.

use std::collections::HashMap;
use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;

use super::{Evaluation, LONGEST_LINE, Ownership, is_possible_lead, number, points};
use crate::go::{Color, Point, Size};
use crate::record::{Node, notation};

pub const WITH_POINTS: [&str; 5] = ["KT", "LZ", "LZOP", "LZ2", "LZOP2"];
/// KaTrain's values unpack to a few tens of kilobytes.
const MOST_UNPACKED_BYTES: u64 = 1 << 20;

pub fn is_property(name: &str) -> bool {
    WITH_POINTS.contains(&name) || matches!(name, "SBKV" | "SBKS" | "OGSC")
}

pub fn read(node: Node<'_>) -> Option<Evaluation> {
    katrain(node).or_else(|| lizzie(node)).or_else(|| sabaki_or_ogatak(node))
}

fn line<'a>(names: impl Iterator<Item = &'a str>, size: Size) -> Vec<Option<Point>> {
    names.map_while(|name| notation::named_move(name, size)).take(LONGEST_LINE).collect()
}

fn sabaki_or_ogatak(node: Node<'_>) -> Option<Evaluation> {
    let text = |name| node.properties().text(name);
    let winrate = (number(&text("SBKV")?)? / 100.0).clamp(0.0, 1.0);
    let lead = text("SBKS").or_else(|| text("OGSC")).and_then(|lead| points(&lead));
    Some(Evaluation { winrate, lead, ..Evaluation::default() })
}

#[derive(Deserialize)]
struct KatrainAnalysis {
    root: KatrainRoot,
    #[serde(default)]
    moves: HashMap<String, KatrainMove>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct KatrainRoot {
    winrate: f32,
    score_lead: f32,
    #[serde(default)]
    visits: u32,
}

#[derive(Deserialize)]
struct KatrainMove {
    order: u32,
    #[serde(default)]
    pv: Vec<String>,
}

fn unpacked(value: &str) -> Option<Vec<u8>> {
    let packed = BASE64_STANDARD.decode(value.replace(char::is_whitespace, "")).ok()?;
    let mut bytes = Vec::new();
    let mut unpacking = flate2::read::GzDecoder::new(&packed[..]).take(MOST_UNPACKED_BYTES);
    unpacking.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// An IEEE half-precision number. Those that are not finite come out merely large.
fn half_float(bytes: [u8; 2]) -> f32 {
    let bits = u32::from(u16::from_le_bytes(bytes));
    f32::from_bits((bits & 0x8000) << 16 | (bits & 0x7fff) << 13) * 2f32.powi(112)
}

fn katrain(node: Node<'_>) -> Option<Evaluation> {
    let size = node.game().size();
    let mut values = node.properties().get("KT")?.values();
    let shares = values.next()?;
    let KatrainAnalysis { root, moves } =
        serde_json::from_slice(&unpacked(&values.nth(1)?)?).ok()?;
    let shares = unpacked(&shares).unwrap_or_default();
    let shares: Vec<f32> = shares.as_chunks().0.iter().copied().map(half_float).collect();
    let best = moves.iter().min_by_key(|&(name, candidate)| (candidate.order, name));
    let best_line = best.map(|(name, best)| {
        line([name].into_iter().chain(best.pv.iter().skip(1)).map(String::as_str), size)
    });
    Some(Evaluation {
        winrate: root.winrate.clamp(0.0, 1.0),
        lead: Some(root.score_lead).filter(|&lead| is_possible_lead(lead)),
        visits: root.visits,
        best_line: best_line.unwrap_or_default(),
        ownership: Ownership::new(&shares, size),
        ..Evaluation::default()
    })
}

/// Such as `840`, `1.5k` or `2m`.
fn lizzie_visits(word: &str) -> Option<u32> {
    let (digits, unit) = match word.strip_suffix(['k', 'm']) {
        Some(digits) => (digits, if word.ends_with('k') { 1e3 } else { 1e6 }),
        None => (word, 1.0),
    };
    Some((number(digits)? * unit).round() as u32)
}

/// The first line has no fixed number of words, so the figures come from the candidates, which are
/// from the side to move, best first.
fn lizzie(node: Node<'_>) -> Option<Evaluation> {
    let text =
        ["LZ", "LZOP", "LZ2", "LZOP2"].iter().find_map(|name| node.properties().text(name))?;
    let words: Vec<&str> = text.split_whitespace().skip_while(|&word| word != "move").collect();
    let mut candidates = words.split(|&word| word == "info");
    let best = candidates.clone().next()?;
    let after = |words: &[&str], key: &str| Some(words.iter().position(|&word| word == key)? + 1);
    let value = |key: &str| best.get(after(best, key)?).copied();
    let blacks_sign = side_to_move(node).pick(1.0, -1.0);
    let chance = (number(value("winrate")?)? / 10_000.0).clamp(0.0, 1.0);
    let expected = after(best, "pv").and_then(|at| best.get(at + 1..)).unwrap_or_default();
    let visits = candidates.try_fold(0, |sum: u32, words| {
        Some(sum.saturating_add(lizzie_visits(words.get(after(words, "visits")?)?)?))
    });
    Some(Evaluation {
        winrate: 0.5 + blacks_sign * (chance - 0.5),
        lead: value("scoreMean").and_then(points).map(|lead| blacks_sign * lead),
        visits: visits.unwrap_or(0),
        best_line: line(
            value("move").into_iter().chain(expected.iter().copied()),
            node.game().size(),
        ),
        ..Evaluation::default()
    })
}

fn side_to_move(node: Node<'_>) -> Color {
    let after_move = |node: Node<'_>| Some(node.play()?.color.opponent());
    let next = || Some(node.children().next()?.play()?.color);
    let stated = after_move(node).or_else(|| node.to_play()).or_else(next);
    stated.or_else(|| after_move(node.parent()?)).unwrap_or(Color::Black)
}
