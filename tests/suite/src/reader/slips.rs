//! Text with slips in it, and text that is nothing but slips.

use verbal_oracle::writer::Writer;

const SEEDS: [&str; 22] = [
    "1) TO + GO = OUT; T < 3 [base = 9]",
    "AB*CD=EF+GH=IJA",
    "АхБ = MМ!=В#",
    "AB + axb = DEF [classes = \"x=1-3\"]",
    "AxB + xb = C? [case_sensitive = true]",
    "  AB\n× CD\n----\n  EF\n GH0\n----\n ???",
    "J E\nx B B\n---\nJ E\nJ E A\n---\nB A D E",
    " **\n **\n---\n**\n **\n---\n***",
    "A B\nC D\nX E\n---\nF G\n;\nA\nB\nC",
    "  1A r 3\n----\n6)B?\n-A = B",
    "?)AB\n--\nC…4",
    "ABC | D\nAB  |--\n C  | E",
    "A + B = C\n×   -   :\nD - E = F\n= = =\nG : H = I",
    "$\\frac{A}{B} \\times C^{2} = \\sqrt{DE}$",
    "\\begin{array}{rr}&A\\\\+&B\\\\\\hline C&D\\end{array}",
    "- 1 2/A × 4 1/5 = B <-- C",
    "##+#1=5** [blank = \"#_\"]",
    "xxx + xx = xxx; ΟΣ = ος",
    "If A!+B!=C, then A + B = ?",
    "A, B and C are prime; find (A, |B - C|)",
    "AB ≡ 1.5 (mod C); count(A is odd, B is a multiple of 3) = gcd(A, B)",
    "A'BC gives root DE; - A = BC; - BC = F",
];
const SLIPS: &str = "\n¦\n\n¦ ¦\t¦\r¦;¦,¦.¦?¦#¦*¦×¦x¦X¦х¦+¦-¦--¦=¦!¦_¦%¦/¦(¦)¦|¦[¦]¦{¦}¦\\¦&¦$¦'¦√¦0¦1¦A¦a¦r¦О¦▢¦ー¦祥¦ς¦\u{301}¦…¦←¦\
    <--¦【¦】¦。¦```¦(+)¦<¦^¦ and ¦ or ¦ is odd¦and¦where¦find¦ find ¦ mod ¦if ¦\n;\n¦\n---\n¦[literal = true]¦[worked = true]¦\
    [blank = \"x\"]¦[blank = \"$.\"]¦[case_sensitive = true]¦[classes = \"x=1 ?=2\"]";

/// The same text for the same `seed`: a puzzle with up to four slips, or a run of up to twelve.
pub fn slipped(seed: u64) -> String {
    let mut state = seed;
    let mut below = |limit: usize| {
        state = state.wrapping_add(1).wrapping_mul(6_364_136_223_846_793_005).rotate_left(29);
        (state.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 33) as usize % limit
    };
    let slips: Vec<&str> = SLIPS.split('¦').collect();
    let (puzzle, most_slips) = match below(8) {
        0 => ("A=B".into(), 12),
        1 | 2 => (Writer::seeded(seed).puzzle().text, 4),
        _ => (SEEDS[below(SEEDS.len())].into(), 4),
    };
    let mut text: Vec<char> = puzzle.chars().collect();
    for _ in 0..below(most_slips + 1) {
        let at = if below(6) == 0 { text.len() } else { below(text.len() + 1) };
        let added = if below(4) == 0 { "" } else { slips[below(slips.len())] };
        text.splice(at..text.len().min(at + below(3)), added.chars());
    }
    String::from_iter(text)
}
