fn main() {
    verbal::verbal!("TO + GO = OUT [base = 8]", base = 9);
}
