//! The vector steps on a single assignment, for whoever follows a search one digit at a time.
//!
//! Everything here is generic or inline, so it is only compiled where it is used.

use super::block::{Gate, Goal};
use super::lattice::{AnyDirection, Ball, Packing};
use super::point_block::PointStorage;
use crate::lanes::filter::{DigitsByLevel, Filters};
use crate::lanes::portable::Portable;
use crate::{DigitSet, Run};

/// A point's room, its packed digits, and its centre in each direction, of which there are no more than digits.
const MAX_FIELDS: usize = 1 + Packing::MAX_DIGITS / Packing::DIGITS + Packing::MAX_DIGITS;

/// The digits that `gate` leaves the next letter, given the running totals.
pub fn digits<const TOTALS: usize>(gate: &impl Gate<TOTALS>, totals: &[i32; TOTALS]) -> DigitSet {
    DigitSet::of((gate.digits(Portable, totals) as u32).into())
}

/// Whether the totals of a whole assignment reach `goal`.
pub fn is_solved<const TOTALS: usize>(goal: &impl Goal<TOTALS>, totals: &[i32; TOTALS]) -> bool {
    goal.solved(Portable, totals, 1) != 0
}

/// Whether the digits of the first few levels pass those `filters` that the last of them completes.
#[inline]
pub fn passes(filters: Filters<'_>, digits: &[i32]) -> bool {
    digits.len().checked_sub(1).is_none_or(|level| filters.at(level).passed(Portable, &digits) != 0)
}

impl DigitsByLevel<Portable> for &[i32] {
    #[inline]
    fn at(&self, _: Portable, level: usize) -> i32 {
        self[level]
    }
}

/// Gives `visit` each point of the ball that steps in `direction` lead to, as the start of a search in the inner
/// directions. With a `surface`, those are only the points that have no more room left than that.
pub fn step(ball: &Ball<'_>, direction: &AnyDirection<'_>, surface: Option<f32>, mut visit: impl FnMut(Ball<'_>)) {
    let words = ball.origin.len();
    let mut room = PointStorage::<_, { 2 * MAX_FIELDS }>::new(Portable);
    let [mut block, mut next] = room.split(Portable, ball.centre.len(), words);
    let run = &mut Run::counting(&[], u64::MAX);
    block.start(run, ball);
    while match surface {
        Some(slack) => block.step_to_surface(&mut next, direction, slack),
        None => block.step(&mut next, run, direction).continue_value() == Some(true),
    } {
        let rows = next.rows(next.fields());
        for row in (0..).map_while(|at| rows.get(at)) {
            let mut fields = [0; MAX_FIELDS];
            (0..next.fields()).for_each(|field| fields[field] = row.get(field));
            let reals = fields.map(|bits| f32::from_bits(bits as u32));
            visit(Ball { room: reals[0], origin: &fields[1..=words], centre: &reals[1 + words..next.fields()] });
        }
    }
}
