//! Which lanes the processor has.

use core::fmt;

/// The instruction sets that a search can run on, narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum InstructionSet {
    /// One lane, on any processor.
    Portable,
    /// Four lanes, in WebAssembly that is built with the target feature `simd128`.
    Simd128,
    /// Four lanes, on 64-bit ARM.
    Neon,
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
    const ALL: [Self; 5] = [Self::Portable, Self::Simd128, Self::Neon, Self::Avx2, Self::Avx512];

    /// Those that a search can run on here, from the narrowest to the [`best`](Self::best).
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|set| set.is_supported() && *set <= Self::best())
    }

    /// The widest that this processor has and `VERBAL_SIMD` allows; without `std`, the widest built for.
    #[inline]
    pub fn best() -> Self {
        #[cfg(feature = "std")]
        {
            static BEST: std::sync::OnceLock<InstructionSet> = std::sync::OnceLock::new();
            *BEST.get_or_init(|| {
                let name = std::env::var("VERBAL_SIMD").unwrap_or_default();
                let names = ["off", "simd128", "neon", "avx2", "avx512"];
                let cap = names.iter().position(|known| known.eq_ignore_ascii_case(&name));
                Self::best_up_to(cap.map_or(Self::Avx512, |at| Self::ALL[at]))
            })
        }
        #[cfg(not(feature = "std"))]
        Self::best_up_to(Self::Avx512)
    }

    #[inline]
    fn best_up_to(cap: Self) -> Self {
        Self::ALL.into_iter().rfind(|set| *set <= cap && set.is_supported()).unwrap_or(Self::Portable)
    }

    #[inline]
    #[allow(
        clippy::match_like_matches_macro,
        clippy::match_same_arms,
        reason = "which arms agree depends on the target"
    )]
    fn is_supported(self) -> bool {
        match self {
            Self::Portable => true,
            Self::Simd128 => cfg!(all(target_arch = "wasm32", target_feature = "simd128")),
            Self::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")),
            // Without `std` the features are those that a build names, so only the vectors' own are asked for.
            Self::Avx2 if cfg!(not(feature = "std")) => has!("avx2", "fma", "popcnt"),
            Self::Avx2 => has!("avx2", "fma", "popcnt", "bmi1", "bmi2"),
            Self::Avx512 => Self::Avx2.is_supported() && has!("avx512f", "avx512cd", "f16c"),
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["portable", "SIMD128", "NEON", "AVX2", "AVX-512"][*self as usize])
    }
}
