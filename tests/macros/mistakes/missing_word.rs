fn main() {
    let _count = verbal::verbal!("SEND + = MONEY").count();
}
