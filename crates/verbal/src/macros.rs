//! The macros. They forward `$crate`, so that emitted code finds this crate under any name.

/// Compiles a puzzle into a search of its own, and gives a [`Compiled`](crate::Compiled). Needs the feature `macros`.
///
/// The puzzle is a string literal. Rules may follow it as arguments, or stand in brackets inside it.
///
/// ```
/// use verbal::{Compiled, verbal};
///
/// static MONEY: Compiled = verbal!("SEND + MORE = MONEY");
/// assert_eq!(MONEY.solve().unwrap().to_string(), "9567 + 1085 = 10652");
///
/// assert_eq!(verbal!("SEND + MORE = MONEY", zeros = any).count(), 25);
/// assert_eq!(verbal!("ABC + DEF = GHI", digits = "1-9").count(), 336);
/// ```
///
/// A faulty puzzle is a compile error. So is any count but the one that `solutions` states:
///
/// ```compile_fail
/// verbal::verbal!("TWO + TWO = FOUR", solutions = 1);
/// ```
///
/// The macro emits a search, never the answer; `verbal expand` prints it. Only `solutions` solves during the build,
/// and it gives up with an error after about 16 million steps.
///
/// # The search
///
/// The argument `search` says how the puzzle is compiled. It never changes which solutions there are.
///
/// | `search =` | What is emitted |
/// |---|---|
/// | `planned` | The default and the fastest: an order chosen with care, on vectors where they pay |
/// | `columns` | The school method: loops from the right, with a carry for each column |
/// | `scalar` | The planned order with no vectors, which is small and quick to build |
/// | `generic` | No search: the puzzle is checked during the build and interpreted at run time. Needs `alloc` |
///
/// ```
/// assert_eq!(verbal::verbal!("TWO + TWO = FOUR", search = columns).count(), 7);
/// ```
///
/// # Values and doubts
///
/// A value is a literal or a word, and cannot name a constant. `digits` is taken as it is spelled, so `digits = 0123`
/// has the 0; a range such as `1..=9` and a path such as `Zeros::Any` work too.
///
/// A puzzle that was probably meant as another gives a `deprecated` warning, which shows the likelier reading.
///
/// # Budget
///
/// A puzzle is specialized if it has at most 64 letters and unknown digits, its values fit 124 bits, and its search
/// has at most 3,000 operations. Any other, and any with `maximize` or `minimize`, is compiled as under
/// `search = generic`. [`is_specialized`](crate::Compiled::is_specialized) tells which.
#[macro_export]
macro_rules! verbal {
    ($($puzzle_and_rules:tt)*) => {
        $crate::__private::verbal!($crate $($puzzle_and_rules)*)
    };
}

/// Solves a puzzle during the build, and gives its only [`Solution`](crate::Solution) as a constant. Needs the feature
/// `macros`.
///
/// It takes the same arguments as [`verbal!`]. A puzzle with no solution or with several is a compile error.
///
/// ```
/// const ANSWER: verbal::Solution = verbal::solution!("SEND + MORE = MONEY");
/// const M: Option<u8> = ANSWER.get('M');
/// assert_eq!(M, Some(1));
/// ```
#[macro_export]
macro_rules! solution {
    ($($puzzle_and_rules:tt)*) => {
        $crate::__private::solution!($crate $($puzzle_and_rules)*)
    };
}

/// Compiles each puzzle of a file, and gives them in order as a `&'static [Compiled]`. Needs the feature `macros`.
///
/// The path is relative to the crate's `Cargo.toml`, and the crate is built again when the file changes. The file has
/// a line or a layout for each puzzle, and `#` for comments; it is UTF-8, or UTF-16 with a byte-order mark.
///
/// It takes the same arguments as [`verbal!`], and they apply to every puzzle. For a long file, `search = scalar`
/// keeps the build short. A fault is a compile error that names the file and the line.
///
/// ```
/// static LEVELS: &[verbal::Compiled] = verbal::include_puzzles!("examples/levels.txt", search = scalar);
/// assert_eq!(LEVELS[0].text(), "TO + GO = OUT");
/// assert_eq!(LEVELS[0].title(), Some("Time to leave"));
/// ```
#[macro_export]
macro_rules! include_puzzles {
    ($($path_and_rules:tt)*) => {
        $crate::__private::include_puzzles!($crate $($path_and_rules)*)
    };
}

#[cfg(feature = "alloc")]
#[doc(hidden)]
#[macro_export]
macro_rules! __fallback {
    ($text:literal, $($refusal:tt)*) => {{
        static ENGINE: $crate::__private::Fallback = $crate::__private::Fallback::new($text);
        $crate::Compiled::__new(&ENGINE)
    }};
}

#[cfg(not(feature = "alloc"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __fallback {
    ($text:literal, $($refusal:tt)*) => {
        $($refusal)*
    };
}
