fn main() {
    verbal::verbal!(SEND + MORE = MONEY);
}
