//! Runs a kernel on the widest lanes that the processor has.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use crate::lanes::{Avx2, Avx512};
use crate::lanes::{Lanes, Portable};
use crate::run::{Flow, Run};

/// A search written once for any number of lanes.
pub trait Kernel {
    /// The search. Mark it `#[inline(always)]`, so that it is compiled with its caller's instruction set.
    fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow;
}

/// Runs `kernel` on the best instruction set that the processor has and `run` allows.
#[inline]
pub fn dispatch(kernel: &impl Kernel, run: &mut Run<'_>) -> Flow {
    let widest = run.widest();
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(lanes) = Avx512::within(widest) {
        return search_on(lanes, kernel, run);
    } else if let Some(lanes) = Avx2::within(widest) {
        return search_on(lanes, kernel, run);
    }
    search_on(Portable, kernel, run)
}

// Out of line, so that the blocks of one instruction set do not sit on the stack beneath those of another.
#[inline(always)]
fn search_on(lanes: impl Lanes, kernel: &impl Kernel, run: &mut Run<'_>) -> Flow {
    lanes.out_of_line(
        #[inline(always)]
        || kernel.search(lanes, run),
    )
}
