#![no_std]

use verbal::{Compiled, Solution, solution, verbal};

static LEVELS: &[Compiled] = &[verbal!("DONALD + GERALD = ROBERT"), verbal!("FO * BA = WAG"), verbal!("A ^ B = C?4")];
static MORE: &[Compiled] = verbal::include_puzzles!("../game/levels.txt", search = columns);
const ANSWER: Solution = solution!("SEND + MORE = MONEY");

#[unsafe(no_mangle)]
pub extern "C" fn solutions(level: usize) -> usize {
    LEVELS[level].solutions().chain(MORE[level].solutions()).filter(|solution| *solution != ANSWER).count()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
