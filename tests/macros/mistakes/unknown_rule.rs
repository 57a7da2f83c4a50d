fn main() {
    verbal::verbal!("TO + GO = OUT", bsae = 8);
}
