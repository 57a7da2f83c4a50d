//! Four lanes on 64-bit ARM.

#[allow(clippy::wildcard_imports)]
use core::arch::aarch64::*;

use super::{FOUR_TO_FRONT, InstructionSet, Lanes};

#[derive(Clone, Copy)]
pub(crate) struct Neon(());

impl Neon {
    /// These lanes, which the program is built for, if they are no wider than `widest`.
    #[inline]
    pub fn within(widest: InstructionSet) -> Option<Self> {
        (InstructionSet::best().min(widest) >= InstructionSet::Neon).then_some(Self(()))
    }
}

// SAFETY: `int32x4_t` is four integers, and `nonzero` gives four bits.
unsafe impl Lanes for Neon {
    const WIDTH: usize = 4;
    type Ints = int32x4_t;
    type Reals = float32x4_t;
    type Column = [int32x4_t; 65];

    #[inline(never)]
    fn out_of_line<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    intrinsics! {
        fn int(value: i32) -> int32x4_t { vdupq_n_s32(value) }
        fn add(a: int32x4_t, b: int32x4_t) -> int32x4_t { vaddq_s32(a, b) }
        fn sub(a: int32x4_t, b: int32x4_t) -> int32x4_t { vsubq_s32(a, b) }
        fn mul(a: int32x4_t, b: int32x4_t) -> int32x4_t { vmulq_s32(a, b) }
        fn and(a: int32x4_t, b: int32x4_t) -> int32x4_t { vandq_s32(a, b) }
        fn without(a: int32x4_t, b: int32x4_t) -> int32x4_t { vbicq_s32(a, b) }
        fn shift_left(a: int32x4_t, by: int32x4_t) -> int32x4_t {
            // The instruction reads only the low byte of the count, and shifts right where that is negative.
            vshlq_s32(a, vreinterpretq_s32_u32(vminq_u32(vreinterpretq_u32_s32(by), vdupq_n_u32(32))))
        }
        fn shift_right(a: int32x4_t, by: u32) -> int32x4_t {
            vreinterpretq_s32_u32(vshlq_u32(vreinterpretq_u32_s32(a), vdupq_n_s32(-(by as i32))))
        }
        fn bit_index(bit: int32x4_t) -> int32x4_t { vsubq_s32(vdupq_n_s32(31), vclzq_s32(bit)) }
        fn is_zero(a: int32x4_t) -> int32x4_t { vreinterpretq_s32_u32(vceqzq_s32(a)) }
        fn nonzero(a: int32x4_t) -> u32 { vaddvq_u32(vandq_u32(vtstq_s32(a, a), vld1q_u32([1, 2, 4, 8].as_ptr()))) }
        fn compress(a: int32x4_t, keep: u32) -> int32x4_t {
            let shuffle = vld1q_u8(FOUR_TO_FRONT[keep as usize & 0xf].as_ptr());
            vreinterpretq_s32_u8(vqtbl1q_u8(vreinterpretq_u8_s32(a), shuffle))
        }
        fn real(value: f32) -> float32x4_t { vdupq_n_f32(value) }
        fn to_real(a: int32x4_t) -> float32x4_t { vcvtq_f32_s32(a) }
        fn real_add(a: float32x4_t, b: float32x4_t) -> float32x4_t { vaddq_f32(a, b) }
        fn real_mul(a: float32x4_t, b: float32x4_t) -> float32x4_t { vmulq_f32(a, b) }
        fn real_mul_add(a: float32x4_t, b: float32x4_t, c: float32x4_t) -> float32x4_t { vfmaq_f32(c, a, b) }
        fn is_at_most(a: float32x4_t, b: float32x4_t) -> int32x4_t { vreinterpretq_s32_u32(vcleq_f32(a, b)) }
        fn real_root(a: float32x4_t) -> float32x4_t { vsqrtq_f32(vmaxq_f32(a, vdupq_n_f32(0.0))) }
        fn real_bits(a: float32x4_t) -> int32x4_t { vreinterpretq_s32_f32(a) }
        fn real_of_bits(bits: int32x4_t) -> float32x4_t { vreinterpretq_f32_s32(bits) }
        fn whole_part(a: float32x4_t) -> int32x4_t { vreinterpretq_s32_u32(vcvtq_u32_f32(a)) }
        fn round(a: float32x4_t) -> int32x4_t { vcvtnq_s32_f32(a) }
    }
}
