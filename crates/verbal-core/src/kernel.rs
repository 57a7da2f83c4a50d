//! Runs a kernel on the widest lanes that the processor has.

use crate::lanes::{self, Lanes};
use crate::run::{Flow, Run};

/// A search written once for any number of lanes.
pub trait Kernel {
    /// The search. Mark it `#[inline(always)]`, so that it is compiled with its caller's instruction set.
    fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow;
}

/// Runs `kernel` on the best instruction set that the processor has and `run` allows.
#[inline]
pub fn dispatch(kernel: &impl Kernel, run: &mut Run<'_>) -> Flow {
    #[allow(unused_variables, reason = "some targets have no vectors")]
    let widest = run.widest();
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(lanes) = lanes::avx512::Avx512::within(widest) {
        return search_on(lanes, kernel, run);
    } else if let Some(lanes) = lanes::avx2::Avx2::within(widest) {
        return search_on(lanes, kernel, run);
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    if let Some(lanes) = lanes::neon::Neon::within(widest) {
        return search_on(lanes, kernel, run);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if let Some(lanes) = lanes::simd128::Simd128::within(widest) {
        return search_on(lanes, kernel, run);
    }
    search_on(lanes::portable::Portable, kernel, run)
}

/// Runs scalar `work` with the instructions for bits that come with the processor's vectors, such as a count of ones.
/// Only what is inlined gains them, so mark the closure and its hot callees `#[inline(always)]`.
#[inline(always)]
pub fn with_bit_instructions<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(lanes) = lanes::avx2::Avx2::within(lanes::InstructionSet::Avx2) {
        return lanes.out_of_line(work);
    }
    work()
}

// Out of line, so that the blocks of one instruction set do not sit on the stack beneath those of another.
#[inline(always)]
fn search_on(lanes: impl Lanes, kernel: &impl Kernel, run: &mut Run<'_>) -> Flow {
    lanes.out_of_line(
        #[inline(always)]
        || kernel.search(lanes, run),
    )
}
