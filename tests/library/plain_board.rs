//! The fast board against one that is too simple to be wrong.

use std::collections::{BTreeMap, BTreeSet};

use kosumi::go::{Color, Illegal, Ko, Move, Point, Position, RuleSet, Size};

type Stones = BTreeMap<Point, Color>;

fn neighbors(size: Size, point: Point) -> impl Iterator<Item = Point> {
    let Point { x, y } = point;
    let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    around.into_iter().map(|(x, y)| Point::new(x, y)).filter(move |&other| size.contains(other))
}

fn remove_if_dead(size: Size, stones: &mut Stones, start: Point) -> u32 {
    let mut chain = BTreeSet::from([start]);
    loop {
        let around: BTreeSet<Point> =
            chain.iter().flat_map(|&point| neighbors(size, point)).collect();
        if around.iter().any(|point| !stones.contains_key(point)) {
            return 0;
        }
        let before = chain.len();
        chain.extend(around.into_iter().filter(|point| stones[point] == stones[&start]));
        if chain.len() == before {
            stones.retain(|point, _| !chain.contains(point));
            return before as u32;
        }
    }
}

/// The board afterwards, and the stones captured from the opponent and from the mover.
fn place(size: Size, mut stones: Stones, point: Point, color: Color) -> (Stones, u32, u32) {
    stones.insert(point, color);
    let mut captured = 0;
    for neighbor in neighbors(size, point) {
        if stones.get(&neighbor) == Some(&color.opponent()) {
            captured += remove_if_dead(size, &mut stones, neighbor);
        }
    }
    let lost = remove_if_dead(size, &mut stones, point);
    (stones, captured, lost)
}

#[test]
fn random_games_agree_with_a_plain_board() {
    let mut random = fastrand::Rng::with_seed(19);
    let mut refusals = Vec::new();
    for round in 0..300 {
        let size = Size::new(random.u8(1..8), random.u8(1..8)).unwrap();
        let rules = RuleSet::ALL[round % RuleSet::ALL.len()].rules();
        let mut fast = Position::new(size);
        let mut situations = Vec::new();
        let mut history = vec![(Stones::new(), Color::Black)];
        let mut prisoners = [0, 0];
        for _ in 0..200 {
            let (stones, color) = history.last().unwrap().clone();
            let point = Point::new(random.u8(..size.width()), random.u8(..size.height()));
            let (after, captured, lost) = place(size, stones.clone(), point, color);
            let repeats = |(earlier, to_play): &(Stones, Color)| {
                *earlier == after && (rules.ko == Ko::Positional || *to_play != color)
            };
            let expected = if stones.contains_key(&point) {
                Err(Illegal::Occupied)
            } else if captured == 1 && history.len() > 1 && history[history.len() - 2].0 == after {
                Err(Illegal::Ko)
            } else if lost > 0 && !rules.suicide {
                Err(Illegal::Suicide)
            } else if rules.ko != Ko::Simple && history.iter().any(repeats) {
                Err(Illegal::Superko)
            } else {
                Ok(())
            };
            assert_eq!(fast.check(Move::stone(color, point), &rules, &situations), expected);
            refusals.extend(expected.err());
            if expected.is_err() && random.u8(..10) > 0 {
                continue;
            }
            situations.push(fast.situation());
            if expected.is_ok() {
                fast.apply(Move::stone(color, point), &rules);
                prisoners[color as usize] += captured;
                prisoners[color.opponent() as usize] += lost;
            } else {
                fast.apply(Move::pass(color), &rules);
            }
            history.push((if expected.is_ok() { after } else { stones }, color.opponent()));
            assert_eq!(fast.board().stones().collect::<Stones>(), history.last().unwrap().0);
            assert_eq!(Color::BOTH.map(|color| fast.captures(color)), prisoners);
        }
    }
    for reason in [Illegal::Occupied, Illegal::Ko, Illegal::Suicide, Illegal::Superko] {
        assert!(refusals.contains(&reason), "no game met {reason}");
    }
}
