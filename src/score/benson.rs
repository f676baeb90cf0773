//! Benson's test: the stones that live even if their owner passes for ever.

use std::collections::BTreeSet;

use super::EYES_TO_LIVE;
use super::field::Field;
use crate::go::Color;

/// For each point, whether it holds an unconditionally living stone.
pub fn unconditionally_alive(field: &Field) -> Vec<bool> {
    let chains = field.chains();
    let mut lives = vec![true; chains.points.len()];
    for color in Color::BOTH {
        let own_chains = |at: usize| {
            field
                .around(at)
                .filter(move |&next| field.stone(next) == Some(color))
                .filter_map(|next| chains.of[next])
        };
        // Each enclosure with the chains round it, and those to which all its empty points are liberties.
        let enclosures =
            field.parts(|at| field.stone(at) != Some(color), |_, _| true).points.into_iter().map(
                |points| {
                    let border: BTreeSet<usize> =
                        points.iter().flat_map(|&at| own_chains(at)).collect();
                    let empty = || points.iter().filter(|&&at| field.stone(at).is_none());
                    let is_vital = |chain: &usize| {
                        empty().next().is_some()
                            && empty().all(|&at| own_chains(at).any(|own| own == *chain))
                    };
                    let vital: Vec<usize> = border.iter().copied().filter(is_vital).collect();
                    (border, vital)
                },
            );
        let mut enclosures: Vec<_> = enclosures.collect();
        loop {
            let mut eyes = vec![0; lives.len()];
            for &chain in enclosures.iter().flat_map(|(_, vital)| vital) {
                eyes[chain] += 1;
            }
            for (chain, stones) in chains.points.iter().enumerate() {
                lives[chain] &=
                    field.stone(stones[0]) != Some(color) || eyes[chain] >= EYES_TO_LIVE;
            }
            let before = enclosures.len();
            enclosures.retain(|(border, _)| border.iter().all(|&chain| lives[chain]));
            if enclosures.len() == before {
                break;
            }
        }
    }
    chains.of.iter().map(|chain| chain.is_some_and(|chain| lives[chain])).collect()
}
