//! Eight lanes.

#[allow(clippy::wildcard_imports)]
use core::arch::x86_64::*;

use super::{InstructionSet, Lanes};

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    /// These lanes, if the processor has them and they are no wider than `widest`.
    #[inline]
    pub fn within(widest: InstructionSet) -> Option<Self> {
        (InstructionSet::best().min(widest) >= InstructionSet::Avx2).then_some(Self(()))
    }
}

/// For each set of lanes, the shuffle that moves them to the front.
static TO_FRONT: [__m256i; 256] = {
    let mut table = [[0_i32; 8]; 256];
    let mut keep = 0;
    while keep < 256 {
        let mut lane = 0;
        let mut kept = 0;
        while lane < 8 {
            table[keep][kept] = lane;
            kept += keep >> lane & 1;
            lane += 1;
        }
        keep += 1;
    }
    // SAFETY: any eight integers are a vector.
    unsafe { core::mem::transmute(table) }
};

// SAFETY: `__m256i` is eight integers, and `nonzero` gives eight bits.
unsafe impl Lanes for Avx2 {
    const WIDTH: usize = 8;
    type Ints = __m256i;
    type Reals = __m256;
    type Column = [__m256i; 49];

    #[inline(never)]
    fn out_of_line<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,fma,popcnt")]
        #[cfg_attr(feature = "std", target_feature(enable = "bmi1,bmi2"))]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` is only made once the processor is known to have the instructions.
        unsafe { run(work) }
    }

    intrinsics! {
        fn int(value: i32) -> __m256i { _mm256_set1_epi32(value) }
        fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn sub(a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi32(a, b) }
        fn mul(a: __m256i, b: __m256i) -> __m256i { _mm256_mullo_epi32(a, b) }
        fn and(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn without(a: __m256i, b: __m256i) -> __m256i { _mm256_andnot_si256(b, a) }
        fn shift_left(a: __m256i, by: __m256i) -> __m256i { _mm256_sllv_epi32(a, by) }
        fn shift_right(a: __m256i, by: u32) -> __m256i { _mm256_srlv_epi32(a, _mm256_set1_epi32(by as i32)) }
        fn bit_index(bit: __m256i) -> __m256i {
            // The exponent of the bit as a float, less its bias of 127, which is -1 modulo 32.
            let exponent = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(bit)));
            _mm256_and_si256(_mm256_add_epi32(exponent, _mm256_set1_epi32(1)), _mm256_set1_epi32(31))
        }
        fn is_zero(a: __m256i) -> __m256i { _mm256_cmpeq_epi32(a, _mm256_setzero_si256()) }
        fn nonzero(a: __m256i) -> u32 {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(a, _mm256_setzero_si256()))) as u32 ^ 0xff
        }
        fn compress(a: __m256i, keep: u32) -> __m256i { _mm256_permutevar8x32_epi32(a, TO_FRONT[keep as usize & 0xff]) }
        fn real(value: f32) -> __m256 { _mm256_set1_ps(value) }
        fn to_real(a: __m256i) -> __m256 { _mm256_cvtepi32_ps(a) }
        fn real_add(a: __m256, b: __m256) -> __m256 { _mm256_add_ps(a, b) }
        fn real_mul(a: __m256, b: __m256) -> __m256 { _mm256_mul_ps(a, b) }
        fn real_mul_add(a: __m256, b: __m256, c: __m256) -> __m256 { _mm256_fmadd_ps(a, b, c) }
        fn is_at_most(a: __m256, b: __m256) -> __m256i { _mm256_castps_si256(_mm256_cmp_ps::<_CMP_LE_OQ>(a, b)) }
        fn real_root(a: __m256) -> __m256 { _mm256_sqrt_ps(_mm256_max_ps(a, _mm256_setzero_ps())) }
        fn real_bits(a: __m256) -> __m256i { _mm256_castps_si256(a) }
        fn real_of_bits(bits: __m256i) -> __m256 { _mm256_castsi256_ps(bits) }
        fn whole_part(a: __m256) -> __m256i { _mm256_cvttps_epi32(_mm256_max_ps(a, _mm256_setzero_ps())) }
        fn round(a: __m256) -> __m256i { _mm256_cvtps_epi32(a) }
    }
}
