//! The playground's calls into `verbal`.
//!
//! Each program in `bin` becomes one WebAssembly module, which the page loads when it first needs it. This library is
//! what they share. A type that crosses to the page derives `Tsify`, so the page is checked against these definitions.

mod meter;
mod picture;
mod reading;
mod source;

pub use meter::{Meter, Progress, now_ms, tell};
pub use picture::Picture;
pub use reading::Reading;
pub use source::{Place, Source};
