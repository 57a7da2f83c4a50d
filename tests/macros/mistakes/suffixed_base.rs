fn main() {
    verbal::verbal!("TO + GO = OUT", base = 16a);
}
