fn main() {
    verbal::verbal!("TO + GO = OUT", digits = [2, 3, 5, 7]);
}
