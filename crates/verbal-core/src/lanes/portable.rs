//! One lane, for any processor.

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

// SAFETY: `Ints` is one `i32`, and `nonzero` gives 0 or 1.
unsafe impl Lanes for Portable {
    const WIDTH: usize = 1;
    const IS_SELDOM_USED: bool =
        cfg!(any(all(feature = "std", target_arch = "x86_64"), target_feature = "neon", target_feature = "simd128"));
    type Ints = i32;
    type Reals = f32;
    type Column = [i32; 65];

    #[inline(never)]
    fn out_of_line<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
    #[inline(always)]
    fn int(self, value: i32) -> i32 {
        value
    }
    #[inline(always)]
    fn add(self, a: i32, b: i32) -> i32 {
        a.wrapping_add(b)
    }
    #[inline(always)]
    fn sub(self, a: i32, b: i32) -> i32 {
        a.wrapping_sub(b)
    }
    #[inline(always)]
    fn mul(self, a: i32, b: i32) -> i32 {
        a.wrapping_mul(b)
    }
    #[inline(always)]
    fn and(self, a: i32, b: i32) -> i32 {
        a & b
    }
    #[inline(always)]
    fn without(self, a: i32, b: i32) -> i32 {
        a & !b
    }
    #[inline(always)]
    fn shift_left(self, a: i32, by: i32) -> i32 {
        a.unbounded_shl(by as u32)
    }
    #[inline(always)]
    fn shift_right(self, a: i32, by: u32) -> i32 {
        (a as u32 >> by) as i32
    }
    #[inline(always)]
    fn bit_index(self, bit: i32) -> i32 {
        bit.trailing_zeros() as i32
    }
    #[inline(always)]
    fn is_zero(self, a: i32) -> i32 {
        -i32::from(a == 0)
    }
    #[inline(always)]
    fn nonzero(self, a: i32) -> u32 {
        u32::from(a != 0)
    }
    #[inline(always)]
    fn compress(self, a: i32, _keep: u32) -> i32 {
        a
    }
    #[inline(always)]
    fn real(self, value: f32) -> f32 {
        value
    }
    #[inline(always)]
    fn to_real(self, a: i32) -> f32 {
        a as f32
    }
    #[inline(always)]
    fn real_add(self, a: f32, b: f32) -> f32 {
        a + b
    }
    #[inline(always)]
    fn real_mul(self, a: f32, b: f32) -> f32 {
        a * b
    }
    #[inline(always)]
    fn real_mul_add(self, a: f32, b: f32, c: f32) -> f32 {
        a * b + c
    }
    #[inline(always)]
    fn is_at_most(self, a: f32, b: f32) -> i32 {
        -i32::from(a <= b)
    }
    #[inline(always)]
    fn whole_part(self, a: f32) -> i32 {
        i32::from(a as u8)
    }
    #[inline(always)]
    fn round(self, a: f32) -> i32 {
        // In an `f32`, adding the half would itself round.
        (f64::from(a) + 0.5_f64.copysign(a.into())) as i32
    }
    #[inline(always)]
    fn real_root(self, a: f32) -> f32 {
        libm::sqrtf(a.max(0.0))
    }
    #[inline(always)]
    fn real_bits(self, a: f32) -> i32 {
        a.to_bits() as i32
    }
    #[inline(always)]
    fn real_of_bits(self, bits: i32) -> f32 {
        f32::from_bits(bits as u32)
    }
}
