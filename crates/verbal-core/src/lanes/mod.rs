//! Vectors of 32-bit lanes, one partial assignment to a lane, and the choice of instruction set.
#![allow(unsafe_code)]

/// Implements methods of [`Lanes`] by intrinsics, which are safe to call because `self` exists.
#[allow(unused_macros, reason = "some targets have no vectors")]
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "on some targets most intrinsics are safe")]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` is only made once the processor is known to have the instructions.
            unsafe { $body }
        }
    )*};
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) mod avx2;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) mod avx512;
pub(crate) mod filter;
mod instruction_set;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(crate) mod neon;
pub(crate) mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod simd128;
#[cfg(test)]
mod tests;

pub use instruction_set::InstructionSet;

/// The most lanes that any instruction set has.
pub(crate) const MAX_WIDTH: usize = 16;

/// Each lane's own number.
pub(crate) const LANE_NUMBERS: [i32; MAX_WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// The operations that the steps of a search are written in.
///
/// A value of an implementing type is proof that the processor has the instructions. Integer arithmetic wraps.
///
/// # Safety
///
/// `Ints` is exactly `WIDTH` 32-bit integers, `WIDTH` is at most 16, `Column` is an array of 5 to 65 `Ints`, and
/// [`nonzero`](Self::nonzero) sets no bit from `WIDTH` up.
pub unsafe trait Lanes: Copy {
    /// The number of lanes.
    const WIDTH: usize;
    /// Few processors would pick these lanes, so it is not worth a build's time to specialize their loops.
    const IS_SELDOM_USED: bool = false;
    /// An `i32` in each lane.
    type Ints: Copy;
    /// An `f32` in each lane.
    type Reals: Copy;
    /// Room for one field of all the rows of a block. Its size trades stack for speed.
    type Column;

    /// Runs `work` in a function of its own that has these instructions. Mark the closure `#[inline(always)]`.
    fn out_of_line<R>(self, work: impl FnOnce() -> R) -> R;

    /// The number of lanes in a set from [`nonzero`](Self::nonzero).
    #[inline(always)]
    fn count(lanes: u32) -> usize {
        (if Self::WIDTH == 1 { lanes } else { lanes.count_ones() }) as usize
    }

    /// `value` in every lane.
    fn int(self, value: i32) -> Self::Ints;
    /// `a + b`
    fn add(self, a: Self::Ints, b: Self::Ints) -> Self::Ints;
    /// `a - b`
    fn sub(self, a: Self::Ints, b: Self::Ints) -> Self::Ints;
    /// `a * b`
    fn mul(self, a: Self::Ints, b: Self::Ints) -> Self::Ints;
    /// `a & b`
    fn and(self, a: Self::Ints, b: Self::Ints) -> Self::Ints;
    /// `a & !b`
    fn without(self, a: Self::Ints, b: Self::Ints) -> Self::Ints;
    /// `a << by`, or 0 where `by`, read as unsigned, is 32 or more.
    fn shift_left(self, a: Self::Ints, by: Self::Ints) -> Self::Ints;
    /// `a >> by` with zeros shifted in, for `by` from 0 to 31.
    fn shift_right(self, a: Self::Ints, by: u32) -> Self::Ints;
    /// The position of the only set bit; anything where there is none.
    fn bit_index(self, bit: Self::Ints) -> Self::Ints;
    /// All ones where `a` is 0, and 0 elsewhere.
    fn is_zero(self, a: Self::Ints) -> Self::Ints;
    /// One bit for each lane that is not 0.
    fn nonzero(self, a: Self::Ints) -> u32;
    /// The lanes named by the bits of `keep`, moved to the front in order; anything in the rest.
    fn compress(self, a: Self::Ints, keep: u32) -> Self::Ints;

    /// `value` in every lane.
    fn real(self, value: f32) -> Self::Reals;
    /// The nearest `f32`.
    fn to_real(self, a: Self::Ints) -> Self::Reals;
    /// `a + b`
    fn real_add(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    /// `a * b`
    fn real_mul(self, a: Self::Reals, b: Self::Reals) -> Self::Reals;
    /// `a * b + c`, rounded once or twice.
    fn real_mul_add(self, a: Self::Reals, b: Self::Reals, c: Self::Reals) -> Self::Reals;
    /// The square root of `max(a, 0)`, correctly rounded.
    fn real_root(self, a: Self::Reals) -> Self::Reals;
    /// All ones where `a <= b`, and 0 elsewhere.
    fn is_at_most(self, a: Self::Reals, b: Self::Reals) -> Self::Ints;
    /// `max(a, 0)` rounded down. From 32 up, any value that is 32 or more when read as unsigned.
    fn whole_part(self, a: Self::Reals) -> Self::Ints;
    /// A nearest integer, for `a` inside the range of `i32`.
    fn round(self, a: Self::Reals) -> Self::Ints;
    /// The bits of each `f32`.
    fn real_bits(self, a: Self::Reals) -> Self::Ints;
    /// The `f32` that each lane has the bits of.
    fn real_of_bits(self, bits: Self::Ints) -> Self::Reals;
}

/// The first `L::WIDTH` of `values`.
#[inline(always)]
pub(crate) fn load<L: Lanes>(values: &[i32]) -> L::Ints {
    // SAFETY: the slice is `WIDTH` integers long, which is all that `Ints` is.
    unsafe { values[..L::WIDTH].as_ptr().cast::<L::Ints>().read_unaligned() }
}

/// The lanes of `vector`, padded with zeros.
#[inline(always)]
pub(crate) fn spill<L: Lanes>(vector: L::Ints) -> [i32; MAX_WIDTH] {
    let mut values = [0; MAX_WIDTH];
    // SAFETY: `Ints` is at most `MAX_WIDTH` integers.
    unsafe { values.as_mut_ptr().cast::<L::Ints>().write_unaligned(vector) };
    values
}

/// For each set of four lanes, the shuffle of bytes that moves them to the front.
#[allow(dead_code, reason = "only vectors of four lanes use it")]
static FOUR_TO_FRONT: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut keep = 0;
    while keep < 16 {
        let mut byte = 0;
        let mut kept = 0;
        while byte < 16 {
            table[keep][kept] = byte;
            kept += keep >> (byte / 4) & 1;
            byte += 1;
        }
        keep += 1;
    }
    table
};
