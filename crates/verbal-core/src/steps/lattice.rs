//! The steps of a lattice search, which walks the whole-number solutions of linear equations inside a ball.
//!
//! Each point is the origin plus a whole number of steps in each direction. A row holds, in this order: the squared
//! radius that it has left; its digits so far, packed; and for each open direction, innermost first, the number of
//! steps that would bring it nearest to the ball's centre.

use super::point_block::{Fields, NewRows, PointBlock};
use crate::DigitSet;
use crate::lanes::filter::DigitsByLevel;
use crate::lanes::{LANE_NUMBERS, Lanes, load, spill};
use crate::run::{Arrival, Flow, Run};

/// Covers the rounding of the ends of a range of steps. None is past [`Ball::MAX_STEPS`], where a rounding errs by at most
/// 2⁻¹⁴, and each end takes fewer than eight, so half of this is to spare.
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

/// One vector of the lattice's basis. Emitted code holds its numbers in arrays, and so gets steps that are unrolled for
/// their lengths. All the puzzles of a program share those, which keeps builds short and the code in the cache.
#[derive(Clone, Copy, Debug)]
pub struct Direction<Words, Leans> {
    /// What a step adds to the packed digits.
    pub digits: Words,
    /// How far a step leads away from all that the inner directions can reach.
    pub length: f32,
    /// What a step adds to the nearest number of steps in each inner direction.
    pub leans: Leans,
}

/// A direction of any size.
pub type AnyDirection<'a> = Direction<&'a [i32], &'a [f32]>;

impl<Words: AsRef<[i32]>, Leans: AsRef<[f32]>> Direction<Words, Leans> {
    #[inline(always)]
    fn as_any(&self) -> AnyDirection<'_> {
        Direction { digits: self.digits.as_ref(), length: self.length, leans: self.leans.as_ref() }
    }
}

impl AnyDirection<'_> {
    /// The fields of a row that has stepped in it. One that waits to has its own centre after them.
    #[inline(always)]
    fn fields(&self) -> usize {
        1 + self.digits.len() + self.leans.len()
    }
}

impl<L: Lanes> PointBlock<'_, L> {
    /// Puts the origin in the outermost block.
    #[inline(always)]
    pub fn start(&mut self, run: &mut Run<'_>, ball: &Ball<'_>) {
        self.lanes.out_of_line(
            #[inline(always)]
            move || {
                run.set_arrival(Arrival::Indivisible);
                let lanes = self.lanes;
                let mut filling = self.refill(1 + ball.origin.len() + ball.centre.len());
                filling.push(lanes.is_zero(load::<L>(&LANE_NUMBERS)), ball);
                filling.close(outside(lanes));
            },
        );
    }

    /// Takes each number of steps in `direction` that stays in the ball, and puts the points in `next`, a blockful at a
    /// time. Gives `false` if there were no more.
    #[inline(always)]
    pub fn step(
        &mut self,
        next: &mut Self,
        run: &mut Run<'_>,
        direction: &Direction<impl AsRef<[i32]>, impl AsRef<[f32]>>,
    ) -> Flow<bool> {
        if self.is_done() {
            return Flow::Continue(false);
        }
        self.lanes.out_of_line(
            #[inline(always)]
            move || {
                self.fill(next, &direction.as_any());
                run.spend(next.len() as u64).map_continue(|()| true)
            },
        )
    }

    /// Like [`step`](Self::step) in the last direction, where every solution lies on the ball's surface and so has at
    /// most `slack` of room left. Only the two ends of each range can be there.
    #[inline(always)]
    pub fn step_to_surface(
        &mut self,
        next: &mut Self,
        direction: &Direction<impl AsRef<[i32]>, impl AsRef<[f32]>>,
        slack: f32,
    ) -> bool {
        if self.is_done() {
            return false;
        }
        self.lanes.out_of_line(
            #[inline(always)]
            move || self.fill_with_ends(next, &direction.as_any(), slack),
        );
        true
    }

    /// Reports the whole points whose digits are allowed, all differ and pass the filters.
    #[inline(always)]
    pub fn finish(&self, run: &mut Run<'_>) -> Flow {
        self.lanes.out_of_line(
            #[inline(always)]
            move || self.report(run),
        )
    }

    #[inline(always)]
    fn fill(&mut self, next: &mut Self, direction: &AnyDirection<'_>) {
        let lanes = self.lanes;
        let mut filling = next.refill(direction.fields());
        let rows = self.rows(direction.fields() + 1);
        let mut vector = self.vector;
        let mut taken = self.steps_taken;
        'rows: while let Some(parents) = rows.get(vector) {
            // From the nearest number of steps outwards, no point has more room than the last. So once all the rows
            // are outside the ball, they have no more points.
            let centre = lanes.real_of_bits(parents.get(direction.fields()));
            let nearest = lanes.to_real(lanes.round(centre));
            let side = sign(lanes, lanes.real_mul_add(nearest, lanes.real(-1.0), centre));
            let mut steps =
                if taken == 0 { nearest } else { lanes.real_mul_add(side, lanes.real(zigzag(taken)), nearest) };
            loop {
                let children = Children::new(lanes, &parents, direction, steps);
                let is_inside = lanes.is_at_most(lanes.real(0.0), children.room);
                if lanes.nonzero(is_inside) == 0 {
                    break;
                }
                if !filling.has_room_for(1) {
                    break 'rows;
                }
                filling.push(is_inside, &children);
                taken += 1;
                steps = lanes.real_mul_add(side, lanes.real(zigzag(taken)), nearest);
            }
            vector += 1;
            taken = 0;
        }
        filling.close(outside(lanes));
        self.vector = vector;
        self.steps_taken = taken;
    }

    #[inline(always)]
    fn fill_with_ends(&mut self, next: &mut Self, direction: &AnyDirection<'_>, slack: f32) {
        let lanes = self.lanes;
        let mut filling = next.refill(direction.fields());
        let rows = self.rows(direction.fields() + 1);
        let mut vector = self.vector;
        while let Some(parents) = rows.get(vector).filter(|_| filling.has_room_for(2)) {
            let (first, last) = range(lanes, &parents, direction);
            // The second end counts only if it is another point.
            for (end, least) in [(first, first), (last, lanes.real_add(first, lanes.real(1.0)))] {
                let children = Children::new(lanes, &parents, direction, end);
                let is_on_surface = lanes.is_at_most(children.room, lanes.real(slack));
                filling.push(lanes.and(lanes.is_at_most(least, last), is_on_surface), &children);
            }
            vector += 1;
        }
        filling.close(outside(lanes));
        self.vector = vector;
    }

    #[inline(always)]
    fn report(&self, run: &mut Run<'_>) -> Flow {
        let lanes = self.lanes;
        let masks = run.masks();
        let rows = self.rows(self.fields());
        let mut vector = 0;
        while let Some(points) = rows.get(vector) {
            // Only inside the ball is a point the very one that its packed digits spell.
            let mut solved = lanes.is_at_most(lanes.real(0.0), lanes.real_of_bits(points.get(0)));
            let mut free = lanes.int(-1);
            for (word, masks) in masks.chunks(Packing::DIGITS).enumerate() {
                let mut digits = points.get(1 + word);
                for &mask in masks {
                    let bit = lanes.shift_left(lanes.int(1), lanes.and(digits, lanes.int((1 << Packing::BITS) - 1)));
                    let is_barred = lanes.is_zero(lanes.and(lanes.and(bit, free), lanes.int(mask as i32)));
                    (solved, free) = (lanes.without(solved, is_barred), lanes.without(free, bit));
                    digits = lanes.shift_right(digits, Packing::BITS as u32);
                }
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
    let mut digits = [0; Packing::MAX_DIGITS];
    let levels = run.masks().len();
    for lane in DigitSet::of(solved.into()) {
        for (level, digit) in digits[..levels].iter_mut().enumerate() {
            *digit = spill::<L>(points.at(lanes, level))[usize::from(lane)] as u8;
        }
        run.found(&digits[..levels])?;
    }
    Flow::Continue(())
}

/// The sequence 0, 1, -1, 2, -2 and so on.
#[inline(always)]
fn zigzag(at: i32) -> f32 {
    let away = (at + 1) >> 1;
    (if at & 1 == 1 { away } else { -away }) as f32
}

/// 1 or -1, with the sign of `value`.
#[inline(always)]
fn sign<L: Lanes>(lanes: L, value: L::Reals) -> L::Reals {
    let sign_bit = lanes.and(lanes.real_bits(value), lanes.int(i32::MIN));
    lanes.real_of_bits(lanes.add(sign_bit, lanes.real_bits(lanes.real(1.0))))
}

/// The first and the last number of steps that keep each row in the ball. A row outside it has none.
#[inline(always)]
fn range<L: Lanes>(lanes: L, rows: &Fields<'_, L>, direction: &AnyDirection<'_>) -> (L::Reals, L::Reals) {
    let room = lanes.real_of_bits(rows.get(0));
    let centre = lanes.real_of_bits(rows.get(direction.fields()));
    // Taking ½ off the reach turns rounding to the nearest into rounding inwards.
    let reach = lanes.real_mul_add(lanes.real_root(room), lanes.real(1.0 / direction.length), lanes.real(MARGIN - 0.5));
    let first = lanes.round(lanes.real_mul_add(reach, lanes.real(-1.0), centre));
    let last = lanes.round(lanes.real_add(centre, reach));
    // Where there is no room the range is at most one step long, and adding all ones empties it.
    let last = lanes.add(last, lanes.is_at_most(room, lanes.real(-f32::MIN_POSITIVE)));
    (lanes.to_real(first), lanes.to_real(last))
}

/// The room of a row that pads a vector: less than none, so that it leads to no point.
#[inline(always)]
fn outside<L: Lanes>(lanes: L) -> L::Ints {
    lanes.real_bits(lanes.real(-1.0))
}

/// Some rows after so many steps in one direction.
struct Children<'a, L: Lanes> {
    parents: &'a Fields<'a, L>,
    direction: &'a AnyDirection<'a>,
    steps: L::Reals,
    room: L::Reals,
}

impl<'a, L: Lanes> Children<'a, L> {
    #[inline(always)]
    fn new(lanes: L, parents: &'a Fields<'a, L>, direction: &'a AnyDirection<'a>, steps: L::Reals) -> Self {
        let off = lanes.real_mul_add(steps, lanes.real(-1.0), lanes.real_of_bits(parents.get(direction.fields())));
        let cost = lanes.real(-direction.length * direction.length);
        let room = lanes.real_mul_add(lanes.real_mul(off, off), cost, lanes.real_of_bits(parents.get(0)));
        Self { parents, direction, steps, room }
    }
}

impl<L: Lanes> NewRows<L> for Children<'_, L> {
    #[inline(always)]
    fn field(&self, lanes: L, field: usize) -> L::Ints {
        let Direction { digits, leans, .. } = self.direction;
        let old = self.parents.get(field);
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
