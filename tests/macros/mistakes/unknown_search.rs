fn main() {
    verbal::verbal!("TO + GO = OUT", search = fastest);
}
