#![no_implicit_prelude]
#![allow(dead_code, non_camel_case_types, non_upper_case_globals)]

mod verbal {}
mod puzzle {}
struct Flow;
struct Option;
struct i64;
const run: u8 = 0;
const lanes: u8 = 0;
const digit_s: u8 = 0;
const d: u8 = 0;
static PUZZLES: &[::cryptarithm::Compiled] = ::cryptarithm::include_puzzles!("../game/levels.txt", search = columns);

fn main() {
    ::std::assert_eq!(PUZZLES.len(), 3);
    ::std::assert_eq!(::cryptarithm::verbal!("TWO * TWO = SQUARE").count(), 3);
    ::std::assert_eq!(::cryptarithm::verbal!("PI * R ^ 2 = AREA; P > I").count(), 1);
    ::std::assert_eq!(::cryptarithm::verbal!("SEND + MORE = MONEY; S > M").count(), 1);
    ::std::assert_eq!(::cryptarithm::verbal!("SEND + MORE = MONEY").count(), 1);
    ::std::assert_eq!(::cryptarithm::verbal!("DONALD + GERALD = ROBERT").count(), 1);
    ::std::assert_eq!(::cryptarithm::verbal!("A + 2 ^ 200 = 2 ^ 200 + 3").count(), 1);
    ::std::assert_eq!(::cryptarithm::solution!("TO + GO = OUT")['G'], 8);
}
