//! Which lanes the processor has.

use core::fmt;

/// The instruction sets that a search can run on, narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
    const ALL: [Self; 3] = [Self::Portable, Self::Avx2, Self::Avx512];

    /// Those that a search can run on here, from the narrowest to the [`best`](Self::best).
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&set| set <= Self::best())
    }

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
    #[cfg(feature = "std")]
    fn named(name: &str) -> Option<Self> {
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
