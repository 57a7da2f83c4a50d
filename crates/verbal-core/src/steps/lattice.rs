//! The steps of a lattice search, which walks the whole-number solutions of linear equations inside a ball.
//!
//! Each point is the origin plus a whole number of steps in each direction. A row holds, in this order: the squared
//! radius that it has left; its digits so far, packed; and for each open direction, innermost first, the number of
//! steps that would bring it nearest to the ball's centre.

use super::pile::{Fields, NewRows, Pile};
use super::scalar::Digits;
use crate::lanes::filter::DigitsByLevel;
use crate::lanes::{Lanes, MAX_WIDTH, load, spill};
use crate::run::{Flow, Run};

/// Covers the rounding of the ends of a range of steps, none of which is past [`Ball::MAX_STEPS`].
const MARGIN: f32 = 1.0 / 1024.0;

/// How digits are packed: as one number in base 64 to a word, which may wrap on the way to a whole point.
pub struct Packing;

impl Packing {
    /// The bits of one digit.
    pub const BITS: usize = 6;
    /// The digits in one word.
    pub const DIGITS: usize = 5;
    /// The most digits.
    pub const MAX_DIGITS: usize = 30;
}

/// Where a search starts.
#[derive(Clone, Copy, Debug)]
pub struct Ball<'a> {
    /// The squared radius, less what lies off the lattice's plane, and with slack for all the roundings to come.
    pub room: f32,
    /// The digits of the origin, packed.
    pub origin: &'a [i32],
    /// The centre in steps from the origin, for each direction from the innermost.
    pub centre: &'a [f32],
}

impl Ball<'_> {
    /// No point or centre may be more steps than this from the origin, in any direction.
    pub const MAX_STEPS: f32 = 1024.0;
}

/// One vector of the lattice's basis.
#[derive(Clone, Copy, Debug)]
pub struct Direction<'a> {
    /// What a step adds to the packed digits.
    pub digits: &'a [i32],
    /// How far a step leads away from all that the inner directions can reach.
    pub length: f32,
    /// What a step adds to the nearest number of steps in each inner direction.
    pub leans: &'a [f32],
}

impl<L: Lanes> Pile<'_, L> {
    /// Puts the origin in the outermost pile.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn start(&mut self, run: &mut Run<'_>, ball: &Ball<'_>) {
        run.keep_whole();
        let (lanes, mut first_lane) = (self.lanes, [0; MAX_WIDTH]);
        first_lane[0] = 1;
        let mut filling = self.refill();
        filling.push(load::<L>(&first_lane), ball);
        filling.close(outside(lanes));
    }

    /// Takes each number of steps in `direction` that stays in the ball, and puts the points in `next`, a pileful at a
    /// time. Gives `false` if there were no more.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn step(&mut self, next: &mut Self, run: &mut Run<'_>, direction: &Direction<'_>) -> Flow<bool> {
        if L::IS_SELDOM_USED {
            self.lanes.out_of_line(|| self.fill(next, direction));
        } else {
            self.fill(next, direction);
        }
        run.spend(next.len() as u64)?;
        Flow::Continue(next.len() > 0)
    }

    /// Like [`step`](Self::step) in the last direction, where every solution lies on the ball's surface and so has at
    /// most `slack` of room left. Only the two ends of each range can be there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn step_to_surface(&mut self, next: &mut Self, direction: &Direction<'_>, slack: f32) -> bool {
        let (lanes, mut filling, mut vector) = (self.lanes, next.refill(), self.vector);
        let mut end = self.steps_taken;
        while let Some(parents) = self.get(vector).filter(|_| !filling.is_full()) {
            let (first, last) = range(lanes, &parents, direction);
            // The second end counts only if it is another point.
            let is_in_range = lanes.is_at_most(lanes.real_add(first, lanes.real(end as f32)), last);
            let children = Children::new(lanes, &parents, direction, if end == 0 { first } else { last });
            filling.push(lanes.and(is_in_range, lanes.is_at_most(children.room, lanes.real(slack))), &children);
            (vector, end) = (vector + end as usize, 1 - end);
        }
        filling.close(outside(lanes));
        (self.vector, self.steps_taken) = (vector, end);
        next.len() > 0
    }

    /// Reports the whole points whose digits are allowed, all differ and pass the filters.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(&self, run: &mut Run<'_>) -> Flow {
        self.lanes.out_of_line(
            #[inline(always)]
            || self.report(run),
        )
    }

    #[inline(always)]
    fn fill(&mut self, next: &mut Self, direction: &Direction<'_>) {
        let (lanes, mut filling) = (self.lanes, next.refill());
        let (mut vector, mut taken) = (self.vector, self.steps_taken);
        'rows: while let Some(parents) = self.get(vector) {
            let (first, last) = range(lanes, &parents, direction);
            let mut steps = lanes.real_add(first, lanes.real(taken as f32));
            while lanes.nonzero(lanes.is_at_most(steps, last)) != 0 {
                if filling.is_full() {
                    break 'rows;
                }
                filling.push(lanes.is_at_most(steps, last), &Children::new(lanes, &parents, direction, steps));
                (steps, taken) = (lanes.real_add(steps, lanes.real(1.0)), taken + 1);
            }
            (vector, taken) = (vector + 1, 0);
        }
        filling.close(outside(lanes));
        (self.vector, self.steps_taken) = (vector, taken);
    }

    #[inline(always)]
    fn report(&self, run: &mut Run<'_>) -> Flow {
        let (lanes, masks, mut vector) = (self.lanes, run.masks(), 0);
        while let Some(points) = self.get(vector) {
            // Only inside the ball is a point the very one that its packed digits spell.
            let mut solved = lanes.is_at_most(lanes.real(0.0), lanes.real_of_bits(points.get(0)));
            let mut free = lanes.int(-1);
            for (level, &mask) in masks.iter().enumerate() {
                let bit = lanes.and(lanes.shift_left(lanes.int(1), points.at(lanes, level)), lanes.int(mask as i32));
                solved = lanes.without(solved, lanes.is_zero(lanes.and(bit, free)));
                free = lanes.without(free, bit);
            }
            if lanes.nonzero(solved) != 0 {
                report_solved(lanes, &points, solved, run)?;
            }
            vector += 1;
        }
        Flow::Continue(())
    }
}

#[inline(always)]
fn report_solved<L: Lanes>(lanes: L, points: &Fields<'_, L>, solved: L::Ints, run: &mut Run<'_>) -> Flow {
    let solved = lanes.nonzero(lanes.and(solved, run.filters().passed(lanes, points)));
    if !run.wants_digits() {
        return run.count(L::count(solved) as u64);
    }
    let (mut digits, levels) = ([0; Packing::MAX_DIGITS], run.masks().len());
    for lane in Digits::of(solved.into()) {
        for (level, digit) in digits[..levels].iter_mut().enumerate() {
            *digit = spill::<L>(points.at(lanes, level))[usize::from(lane)] as u8;
        }
        run.found(&digits[..levels])?;
    }
    Flow::Continue(())
}

/// The first and the last number of steps that keep each row in the ball. A row outside it has none.
#[inline(always)]
fn range<L: Lanes>(lanes: L, rows: &Fields<'_, L>, direction: &Direction<'_>) -> (L::Reals, L::Reals) {
    let (room, centre) = (lanes.real_of_bits(rows.get(0)), lanes.real_of_bits(rows.get(own_centre(direction))));
    // Taking ½ off the reach turns rounding to the nearest into rounding inwards.
    let reach = lanes.real_mul_add(lanes.real_root(room), lanes.real(1.0 / direction.length), lanes.real(MARGIN - 0.5));
    let first = lanes.round(lanes.real_mul_add(reach, lanes.real(-1.0), centre));
    let last = lanes.round(lanes.real_add(centre, reach));
    // Where there is no room the range is at most one step long, and adding all ones empties it.
    let last = lanes.add(last, lanes.is_at_most(room, lanes.real(-f32::MIN_POSITIVE)));
    (lanes.to_real(first), lanes.to_real(last))
}

#[inline(always)]
fn own_centre(direction: &Direction<'_>) -> usize {
    1 + direction.digits.len() + direction.leans.len()
}

/// The fields of a row that pads a vector: it has less than no room.
#[inline(always)]
fn outside<L: Lanes>(lanes: L) -> L::Ints {
    lanes.real_bits(lanes.real(-1.0))
}

/// Some rows after so many steps in one direction.
struct Children<'a, L: Lanes> {
    parents: &'a Fields<'a, L>,
    direction: &'a Direction<'a>,
    steps: L::Reals,
    room: L::Reals,
}

impl<'a, L: Lanes> Children<'a, L> {
    #[inline(always)]
    fn new(lanes: L, parents: &'a Fields<'a, L>, direction: &'a Direction<'a>, steps: L::Reals) -> Self {
        let off = lanes.real_mul_add(steps, lanes.real(-1.0), lanes.real_of_bits(parents.get(own_centre(direction))));
        let cost = lanes.real(-direction.length * direction.length);
        let room = lanes.real_mul_add(lanes.real_mul(off, off), cost, lanes.real_of_bits(parents.get(0)));
        Self { parents, direction, steps, room }
    }
}

impl<L: Lanes> NewRows<L> for Children<'_, L> {
    #[inline(always)]
    fn field(&self, lanes: L, field: usize) -> L::Ints {
        let (Direction { digits, leans, .. }, old) = (self.direction, self.parents.get(field));
        match field.checked_sub(1) {
            None => lanes.real_bits(self.room),
            Some(word) if word < digits.len() => {
                lanes.add(old, lanes.mul(lanes.round(self.steps), lanes.int(digits[word])))
            }
            Some(later) => {
                let lean = lanes.real(leans[later - digits.len()]);
                lanes.real_bits(lanes.real_mul_add(self.steps, lean, lanes.real_of_bits(old)))
            }
        }
    }
}

impl<L: Lanes> NewRows<L> for Ball<'_> {
    #[inline(always)]
    fn field(&self, lanes: L, field: usize) -> L::Ints {
        match field.checked_sub(1) {
            None => lanes.real_bits(lanes.real(self.room)),
            Some(word) if word < self.origin.len() => lanes.int(self.origin[word]),
            Some(later) => lanes.real_bits(lanes.real(self.centre[later - self.origin.len()])),
        }
    }
}

impl<L: Lanes> DigitsByLevel<L> for Fields<'_, L> {
    #[inline(always)]
    fn at(&self, lanes: L, level: usize) -> L::Ints {
        let shift = (level % Packing::DIGITS * Packing::BITS) as u32;
        lanes.and(lanes.shift_right(self.get(1 + level / Packing::DIGITS), shift), lanes.int((1 << Packing::BITS) - 1))
    }
}
