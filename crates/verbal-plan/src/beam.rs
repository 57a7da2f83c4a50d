//! Chooses an order of letters by beam search. The cost of a level depends only on which letters are left.

use alloc::{vec, vec::Vec};

use crate::{first, members};

/// A sequence of letters, and what searching in it is expected to cost.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub letters: [u8; 32],
    pub cost: f64,
    rest: u32,
    last_level: f64,
}

impl Order {
    /// The letters as they are numbered.
    pub fn as_numbered(letters: usize, level_cost: impl Fn(u32) -> f64) -> Self {
        let cost = (1..=letters).map(|assigned| level_cost(first(letters) & !first(assigned))).sum();
        Self { letters: core::array::from_fn(|at| at as u8), cost, rest: 0, last_level: 0.0 }
    }

    /// The cheapest order found while keeping `width` beginnings of each length.
    pub fn search(letters: usize, width: usize, level_cost: impl Fn(u32) -> f64) -> Self {
        let mut beam = vec![Self { letters: [0; 32], cost: 0.0, rest: first(letters), last_level: 0.0 }];
        let mut longer: Vec<Self> = Vec::new();
        for level in 0..letters {
            for (at, order) in beam.iter().enumerate() {
                // Of the ways to reach one set of letters, only the cheapest matters.
                let rivals = beam.iter().enumerate().filter(|&(other, rival)| (rival.cost, other) < (order.cost, at));
                let differences = rivals.map(|(_, rival)| order.rest & !rival.rest);
                let outdone = differences.filter(|letters| letters.is_power_of_two()).fold(0, |all, one| all | one);
                for letter in members(order.rest & !outdone) {
                    let rest = order.rest & !(1 << letter);
                    let last_level = level_cost(rest);
                    let mut next = Self { cost: order.cost + last_level, rest, last_level, ..*order };
                    next.letters[level] = letter as u8;
                    let rank = longer.partition_point(|kept| kept.outlook() <= next.outlook());
                    if rank < width {
                        longer.truncate(width - 1);
                        longer.insert(rank, next);
                    }
                }
            }
            core::mem::swap(&mut beam, &mut longer);
            longer.clear();
        }
        beam[0]
    }

    /// A wide level is likely to be followed by more.
    fn outlook(&self) -> f64 {
        self.cost + 2.0 * self.last_level
    }
}
