fn main() {
    verbal::verbal!("TO + GO = OUT", digits = 0x123);
}
