//! Puzzles with random slips in them: each is refused at a true place, or prints as text that reads back.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use verbal::Puzzle;
use verbal_oracle::random;
use verbal_runtime::figure_of;

use super::{everywhere, in_a_file};

const PUZZLES: [&str; 14] = [
    "1) TO + GO = OUT; T < 3 [base = 9]",
    "AB*CD=EF+GH=IJA",
    "ABC / D = EF; - G = HC; - HC = I",
    "A'BC gives root DE; - A = BC; - BC = F",
    "АхБ = MМ!=В#",
    "  A B\n+ C ?\n-----\nD E F\n; A = 1",
    "  AB\n× CD\n----\n  EF\n GH0\n----\n ???",
    " **\n **\n---\n**\n **\n---\n***",
    "   AB\n  ---\nC)DEF\n  G\n  --\n  HEF\n  HEF",
    "ABC | D\nAB  |--\n C  | E",
    " A B\n√CDEF\n GH\n --\n  IEF\n  IEF",
    "A + B = C\n×   -   :\nD - E = F\n= = =\nG : H = I",
    "$\\frac{A}{B} \\times C^{2} = \\sqrt{DE}$",
    "\\begin{array}{rr}&A\\\\+&B\\\\\\hline C&D\\end{array}",
];
const SLIPS: &str =
    "\n¦\n\n¦ ¦\t¦;¦,¦.¦?¦#¦*¦x¦X¦х¦+¦-¦--¦=¦!¦_¦%¦(¦)¦|¦[¦]¦{¦}¦\\¦&¦$¦'¦√¦0¦1¦A¦a¦О¦▢¦ー¦祥¦\u{301}¦\r¦ and ¦ is odd";

fn slipped() -> impl Strategy<Value = String> {
    let slip = (any::<Index>(), 0..3_usize, prop::option::of(select(SLIPS.split('¦').collect::<Vec<_>>())));
    (select(&PUZZLES[..]), prop::collection::vec(slip, 0..4)).prop_map(|(puzzle, slips)| {
        let mut text: Vec<char> = puzzle.chars().collect();
        for (at, removed, added) in slips {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), added.unwrap_or_default().chars());
        }
        String::from_iter(text)
    })
}

proptest! {
    #![proptest_config(random::seeded(6000))]

    #[test]
    fn nothing_panics_and_all_that_is_read_reads_back(text in slipped()) {
        match (text.parse::<Puzzle>(), &in_a_file(&text)[..]) {
            (Err(error), _) => prop_assert!(text.get(error.span()).is_some(), "{}", error),
            (Ok(puzzle), entries) => {
                prop_assert_eq!(figure_of(&everywhere(&puzzle.to_string())).clone(), figure_of(&puzzle).clone());
                for warning in puzzle.warnings() {
                    prop_assert!(text.get(warning.span()).is_some());
                    everywhere(warning.reading());
                }
                if let [Ok(only)] = entries {
                    prop_assert_eq!(figure_of(only), figure_of(&puzzle));
                }
            }
        }
    }
}
