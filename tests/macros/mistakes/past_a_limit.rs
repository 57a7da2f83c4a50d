fn main() {
    verbal::verbal!("A ^ 9999999 = B ^ 9999999 + C ^ 9999999");
}
