//! Four lanes in WebAssembly.

#[allow(clippy::wildcard_imports)]
use core::arch::wasm32::*;

use super::{FOUR_TO_FRONT, InstructionSet, Lanes};

#[derive(Clone, Copy)]
pub(crate) struct Simd128(());

impl Simd128 {
    /// These lanes, which the program is built for, if they are no wider than `widest`.
    #[inline]
    pub fn within(widest: InstructionSet) -> Option<Self> {
        (InstructionSet::best().min(widest) >= InstructionSet::Simd128).then_some(Self(()))
    }
}

// SAFETY: `v128` is four integers, and `nonzero` gives four bits.
unsafe impl Lanes for Simd128 {
    const WIDTH: usize = 4;
    type Ints = v128;
    type Reals = v128;
    type Column = [v128; 65];

    #[inline(never)]
    fn out_of_line<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    intrinsics! {
        fn int(value: i32) -> v128 { i32x4_splat(value) }
        fn add(a: v128, b: v128) -> v128 { i32x4_add(a, b) }
        fn sub(a: v128, b: v128) -> v128 { i32x4_sub(a, b) }
        fn mul(a: v128, b: v128) -> v128 { i32x4_mul(a, b) }
        fn and(a: v128, b: v128) -> v128 { v128_and(a, b) }
        fn without(a: v128, b: v128) -> v128 { v128_andnot(a, b) }
        fn shift_left(a: v128, by: v128) -> v128 {
            // Lanes cannot shift by different counts, so each byte of 2^by is looked up. Past the table it is 0.
            let by = u32x4_min(by, u32x4_splat(32));
            let by = i8x16_shuffle::<0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12>(by, by);
            let bits = u64x2(u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]), 0);
            i32x4_mul(a, i8x16_swizzle(bits, i8x16_sub(by, u32x4_splat(u32::from_le_bytes([0, 8, 16, 24])))))
        }
        fn shift_right(a: v128, by: u32) -> v128 { u32x4_shr(a, by) }
        fn bit_index(bit: v128) -> v128 {
            // The exponent of the bit as a float, less its bias of 127, which is -1 modulo 32.
            v128_and(i32x4_add(u32x4_shr(f32x4_convert_i32x4(bit), 23), i32x4_splat(1)), i32x4_splat(31))
        }
        fn is_zero(a: v128) -> v128 { i32x4_eq(a, i32x4_splat(0)) }
        fn nonzero(a: v128) -> u32 { u32::from(i32x4_bitmask(i32x4_eq(a, i32x4_splat(0)))) ^ 0xf }
        fn compress(a: v128, keep: u32) -> v128 {
            i8x16_swizzle(a, v128_load(FOUR_TO_FRONT[keep as usize & 0xf].as_ptr().cast()))
        }
        fn real(value: f32) -> v128 { f32x4_splat(value) }
        fn to_real(a: v128) -> v128 { f32x4_convert_i32x4(a) }
        fn real_add(a: v128, b: v128) -> v128 { f32x4_add(a, b) }
        fn real_mul(a: v128, b: v128) -> v128 { f32x4_mul(a, b) }
        fn real_mul_add(a: v128, b: v128, c: v128) -> v128 { f32x4_add(f32x4_mul(a, b), c) }
        fn is_at_most(a: v128, b: v128) -> v128 { f32x4_le(a, b) }
        fn real_root(a: v128) -> v128 { f32x4_sqrt(f32x4_pmax(a, f32x4_splat(0.0))) }
        fn real_bits(a: v128) -> v128 { a }
        fn real_of_bits(bits: v128) -> v128 { bits }
        fn whole_part(a: v128) -> v128 {
            // Adding 2²³ leaves a small whole number in the low bits, which is quicker than a saturating conversion.
            let whole = f32x4_floor(f32x4_pmax(a, f32x4_splat(0.0)));
            let magic = f32x4_splat(8_388_608.0);
            i32x4_sub(f32x4_add(whole, magic), magic)
        }
        fn round(a: v128) -> v128 { i32x4_trunc_sat_f32x4(f32x4_nearest(a)) }
    }
}
