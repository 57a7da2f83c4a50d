fn main() {
    verbal::verbal!("TWO + TWO = FOUR", solutions = 1);
}
