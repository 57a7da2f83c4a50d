#![no_std]

use verbal::{Compiled, Digits, Solution, solution, verbal};

static LEVELS: &[Compiled] = &[verbal!("DONALD + GERALD = ROBERT"), verbal!("FO * BA = WAG"), verbal!("A ^ B = C?4")];
static MORE: &[Compiled] = verbal::include_puzzles!("../game/levels.txt", search = columns);
const ANSWER: Solution = solution!("SEND + MORE = MONEY");

#[unsafe(no_mangle)]
pub extern "C" fn solutions(level: usize) -> usize {
    LEVELS[level].solutions().chain(MORE[level].solutions()).filter(|solution| *solution != ANSWER).count()
}

#[unsafe(no_mangle)]
pub extern "C" fn is_right_so_far(level: usize, letter: u8, digit: u8) -> bool {
    let digits = Digits::from([(char::from(letter), digit)]);
    MORE[level].title().is_some() && MORE[level].check(&digits).is_ok_and(|check| check.is_right())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
