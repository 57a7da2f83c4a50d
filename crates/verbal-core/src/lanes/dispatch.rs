//! Runs a kernel on the widest lanes that the processor has.

use core::fmt;

use super::{Lanes, portable::Portable};
use crate::{Flow, Run};

/// A search written once for any number of lanes.
pub trait Kernel {
    /// The search. Mark it `#[inline(always)]`, so that it is compiled with its caller's instruction set.
    fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow;
}

/// Runs `kernel` on the best instruction set that the processor has and `run` allows.
#[inline]
pub fn dispatch(kernel: &impl Kernel, run: &mut Run<'_>) -> Flow {
    match InstructionSet::best().min(run.widest()) {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        // SAFETY: `best` found the features that the function enables.
        InstructionSet::Avx512 => unsafe { super::avx512::search(kernel, run) },
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        // SAFETY: as above; `best` reports AVX-512 only on top of AVX2.
        InstructionSet::Avx2 => unsafe { super::avx2::search(kernel, run) },
        _ => search_portably(kernel, run),
    }
}

// Kept out of line, so that its blocks do not sit on the stack beneath those of a vector search.
#[inline(never)]
fn search_portably(kernel: &impl Kernel, run: &mut Run<'_>) -> Flow {
    kernel.search(Portable, run)
}

/// The instruction sets that a search can run on, narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InstructionSet {
    /// One lane, on any processor.
    Portable,
    /// Eight lanes.
    Avx2,
    /// Sixteen lanes.
    Avx512,
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
macro_rules! has {
    ($($feature:tt),*) => { $(std::is_x86_feature_detected!($feature))&&* };
}
#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
macro_rules! has {
    ($($feature:tt),*) => { cfg!(all(target_arch = "x86_64", $(target_feature = $feature),*)) };
}

impl InstructionSet {
    /// Every instruction set, whether or not this processor has it.
    pub const ALL: [Self; 3] = [Self::Portable, Self::Avx2, Self::Avx512];

    /// The widest that this processor has and `VERBAL_SIMD` allows; without `std`, the widest built for.
    #[inline]
    pub fn best() -> Self {
        #[cfg(feature = "std")]
        {
            static BEST: std::sync::OnceLock<InstructionSet> = std::sync::OnceLock::new();
            *BEST.get_or_init(|| {
                let cap = std::env::var("VERBAL_SIMD").ok().and_then(|name| Self::named(&name));
                Self::detect().min(cap.unwrap_or(Self::Avx512))
            })
        }
        #[cfg(not(feature = "std"))]
        Self::detect()
    }

    /// The instruction set that a value of `VERBAL_SIMD` stands for.
    pub fn named(name: &str) -> Option<Self> {
        ["off", "avx2", "avx512"].iter().position(|known| known.eq_ignore_ascii_case(name)).map(|at| Self::ALL[at])
    }

    fn detect() -> Self {
        match (has!("avx2", "fma", "popcnt"), has!("avx512f", "avx512cd", "f16c")) {
            (true, true) => Self::Avx512,
            (true, false) => Self::Avx2,
            (false, _) => Self::Portable,
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["portable", "AVX2", "AVX-512"][*self as usize])
    }
}
