//! The check of a sum by a table of all that its last letters can add.
//!
//! A total is hashed to a slot by one multiplication. The multiplier is chosen so that each 1 in the digit of the
//! letter at hand moves the slot on by exactly 1, and so one read of the table answers for all its digits.

use crate::DigitSet;
use crate::lanes::{Lanes, load, spill};

const SLOT_BITS: u32 = Endings::SLOTS.ilog2();
const WORDS: usize = Endings::SLOTS / 32;

/// The slots of the totals that the last letters can cancel.
pub struct Endings {
    multiplier: i32,
    /// A bit for each slot, from the lowest bit of the first byte. The last word repeats the first.
    bits: [[u8; 4]; WORDS + 1],
}

impl Endings {
    /// The letters that a table covers, after the one that it checks.
    pub const LETTERS: usize = 3;
    /// The bits of a table.
    pub const SLOTS: usize = 1 << 15;
    /// A read takes 32 bits from the start of a byte, so it has at least this many from the slot on.
    pub const MAX_BASE: u8 = 25;

    /// Whether a letter of this weight can be checked.
    pub const fn suits(weight: i32) -> bool {
        weight.trailing_zeros() <= 32 - SLOT_BITS
    }

    /// An empty table for a letter whose `weight` [`suits`](Self::suits).
    #[inline]
    pub fn new(weight: i32) -> Self {
        let twos = weight.trailing_zeros();
        // An odd number is its own inverse modulo 8, and each round of Newton's method doubles the bits that are right.
        let odd = weight >> twos;
        let inverse = (0..4).fold(odd, |guess, _| guess.wrapping_mul(2_i32.wrapping_sub(odd.wrapping_mul(guess))));
        Self { multiplier: inverse << (32 - SLOT_BITS - twos), bits: [[0; 4]; WORDS + 1] }
    }

    /// Enters what the `last` letters can add, given the weight of each and a mask of its digits.
    pub fn fill(&mut self, last: [(i32, u64); Self::LETTERS]) {
        crate::with_bit_instructions(
            #[inline(always)]
            || self.mark_all(last),
        );
    }

    #[inline(always)]
    fn mark_all(&mut self, last: [(i32, u64); Self::LETTERS]) {
        let [first, second, third] =
            last.map(|(weight, digits)| (weight.wrapping_mul(self.multiplier).wrapping_neg() as u32, digits));
        let hash = |letter: (u32, u64), digit: u8| letter.0.wrapping_mul(digit.into());
        // So many digits of the third letter stay in registers. Repeating one does no harm, nor does a clash with it.
        let mut thirds = DigitSet::of(third.1).iter();
        while let Some(digit) = thirds.next() {
            let mut hashes = [hash(third, digit); 5];
            hashes[1..].iter_mut().zip(&mut thirds).for_each(|(own, digit)| *own = hash(third, digit));
            for a in DigitSet::of(first.1) {
                for b in DigitSet::of(second.1 & !(1 << a)) {
                    let pair = hash(first, a).wrapping_add(hash(second, b));
                    for slot in hashes.map(|hash| pair.wrapping_add(hash) >> (32 - SLOT_BITS)) {
                        let word = &mut self.bits[slot as usize / 32];
                        *word = (u32::from_le_bytes(*word) | 1 << (slot % 32)).to_le_bytes();
                    }
                }
            }
        }
        self.bits[WORDS] = self.bits[0];
    }

    /// A mask of the digits that lead from each total to a slot that is set.
    #[inline(always)]
    pub fn digits<L: Lanes>(&self, lanes: L, totals: L::Ints) -> L::Ints {
        let slots = lanes.shift_right(lanes.mul(totals, lanes.int(self.multiplier)), 32 - SLOT_BITS);
        let bytes = self.bits.as_flattened();
        let mut read = spill::<L>(lanes.shift_right(slots, 3));
        for lane in &mut read[..L::WIDTH] {
            let from_here = &bytes[*lane as usize % (Self::SLOTS / 8)..];
            *lane = from_here.first_chunk().map_or(0, |&word| i32::from_le_bytes(word));
        }
        let aligned = lanes.shift_left(load::<L>(&read), lanes.without(lanes.int(7), slots));
        lanes.shift_right(aligned, 7)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::portable::Portable;

    #[test]
    fn every_ending_is_found_by_the_highest_digit_and_the_lowest_from_any_slot() {
        let highest = i32::from(Endings::MAX_BASE) - 1;
        let mut random = 1924_u64;
        let mut draw = || {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (random >> 32) as i32
        };
        for twos in (0..32).filter(|twos| Endings::suits(1 << twos)).flat_map(|twos| [twos; 8]) {
            // Small multiples of the weight fall on the slots about 0, where reads wrap.
            let weight = (draw() | 1) << twos;
            let last = [(); 3].map(|()| if draw() < 0 { draw() } else { weight.wrapping_mul(draw() % 3) });
            let mut table = Endings::new(weight);
            table.fill([(last[0], 0b11), (last[1], 0b1110), (last[2], 0x1ff << 16)]);
            let mut admitted = 0;
            for digits in [[0, 1], [0, 3], [1, 2]].into_iter().flat_map(|[a, b]| (16..25).map(move |c| [a, b, c])) {
                let ending = (0..3).fold(0_i32, |total, at| total.wrapping_add(last[at].wrapping_mul(digits[at])));
                for digit in 0..=highest {
                    let total = ending.wrapping_add(weight.wrapping_mul(digit)).wrapping_neg();
                    assert_eq!(table.digits(Portable, total) >> digit & 1, 1, "{weight} {last:?} {digits:?}");
                    admitted += table.digits(Portable, draw()).count_ones();
                }
            }
            assert!(admitted < 100, "{admitted}");
        }
    }
}
