fn main() {
    const _: verbal::Solution = verbal::solution!("TWO + TWO = FOUR");
}
