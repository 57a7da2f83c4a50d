//! Sixteen lanes.

#[allow(clippy::wildcard_imports)]
use core::arch::x86_64::*;

use super::{InstructionSet, Lanes};

#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    /// These lanes, if the processor has them and they are no wider than `widest`.
    #[inline]
    pub fn within(widest: InstructionSet) -> Option<Self> {
        (InstructionSet::best().min(widest) >= InstructionSet::Avx512).then_some(Self(()))
    }
}

// SAFETY: `__m512i` is sixteen integers, and `nonzero` gives sixteen bits.
unsafe impl Lanes for Avx512 {
    const WIDTH: usize = 16;
    type Ints = __m512i;
    type Reals = __m512;
    type Column = [__m512i; 25];

    #[inline(never)]
    fn out_of_line<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512cd,popcnt")]
        #[cfg_attr(feature = "std", target_feature(enable = "bmi1,bmi2"))]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` is only made once the processor is known to have the instructions.
        unsafe { run(work) }
    }

    intrinsics! {
        fn int(value: i32) -> __m512i { _mm512_set1_epi32(value) }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn sub(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi32(a, b) }
        fn mul(a: __m512i, b: __m512i) -> __m512i { _mm512_mullo_epi32(a, b) }
        fn and(a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn without(a: __m512i, b: __m512i) -> __m512i { _mm512_andnot_si512(b, a) }
        fn shift_left(a: __m512i, by: __m512i) -> __m512i { _mm512_sllv_epi32(a, by) }
        fn shift_right(a: __m512i, by: u32) -> __m512i { _mm512_srlv_epi32(a, _mm512_set1_epi32(by as i32)) }
        fn bit_index(bit: __m512i) -> __m512i { _mm512_sub_epi32(_mm512_set1_epi32(31), _mm512_lzcnt_epi32(bit)) }
        fn is_zero(a: __m512i) -> __m512i { _mm512_maskz_set1_epi32(_mm512_testn_epi32_mask(a, a), -1) }
        fn nonzero(a: __m512i) -> u32 { u32::from(_mm512_test_epi32_mask(a, a)) }
        // Merging into `a` spares the false dependency that the zeroing form has on some processors.
        fn compress(a: __m512i, keep: u32) -> __m512i { _mm512_mask_compress_epi32(a, keep as u16, a) }
        fn real(value: f32) -> __m512 { _mm512_set1_ps(value) }
        fn to_real(a: __m512i) -> __m512 { _mm512_cvtepi32_ps(a) }
        fn real_add(a: __m512, b: __m512) -> __m512 { _mm512_add_ps(a, b) }
        fn real_mul(a: __m512, b: __m512) -> __m512 { _mm512_mul_ps(a, b) }
        fn real_mul_add(a: __m512, b: __m512, c: __m512) -> __m512 { _mm512_fmadd_ps(a, b, c) }
        fn is_at_most(a: __m512, b: __m512) -> __m512i {
            _mm512_maskz_set1_epi32(_mm512_cmp_ps_mask::<_CMP_LE_OQ>(a, b), -1)
        }
        fn real_root(a: __m512) -> __m512 { _mm512_sqrt_ps(_mm512_max_ps(a, _mm512_setzero_ps())) }
        fn real_bits(a: __m512) -> __m512i { _mm512_castps_si512(a) }
        fn real_of_bits(bits: __m512i) -> __m512 { _mm512_castsi512_ps(bits) }
        fn whole_part(a: __m512) -> __m512i { _mm512_cvttps_epi32(_mm512_max_ps(a, _mm512_setzero_ps())) }
        fn round(a: __m512) -> __m512i { _mm512_cvtps_epi32(a) }
    }
}
