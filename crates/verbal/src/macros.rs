//! The macros. They forward `$crate`, so that emitted code finds this crate under any name.

/// Compiles a puzzle into a search of its own, and gives a [`Compiled`](crate::Compiled).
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
/// # Budget
///
/// A puzzle is specialized if it has at most 64 letters and unknown digits, its values fit 124 bits, and its search
/// has at most 3,000 operations. Any other is checked during the build and interpreted at run time, which needs the
/// feature `alloc`. [`is_specialized`](crate::Compiled::is_specialized) tells which.
#[macro_export]
macro_rules! verbal {
    ($($puzzle_and_rules:tt)*) => {
        $crate::__private::verbal!($crate $($puzzle_and_rules)*)
    };
}

/// Solves a puzzle during the build, and gives its only [`Solution`](crate::Solution) as a constant.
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
