//! The LaTeX commands that people set puzzles with.

#[derive(Clone, Copy)]
pub(super) enum Command {
    /// It stands for this text. A command that only styles its argument stands for none.
    Shows(&'static str),
    /// It and its argument stand for this text.
    Hides(&'static str),
    Opens(Group),
    Root,
    Break,
    Begin,
    End,
}

/// What a pair of braces holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    Plain,
    /// What only takes up room.
    Phantom,
    /// An exponent, or what stands under a root sign.
    Operand,
    Numerator,
    Denominator,
    /// That of `\pmod`.
    Modulus,
}

impl Group {
    /// What is shown before its content. The last bracket is taken out again if the content is one word.
    pub fn opening(self) -> &'static str {
        match self {
            Self::Plain | Self::Phantom => "",
            Self::Operand | Self::Denominator => "(",
            Self::Numerator => "((",
            Self::Modulus => "(mod ",
        }
    }
}

impl Command {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "text" | "mbox" | "hbox" | "mathrm" | "mathbf" | "mathit" | "mathsf" | "mathtt" | "textbf" | "textit"
            | "textrm" | "textsf" | "texttt" | "operatorname" | "overline" | "underline" | "rm" | "bf" | "it"
            | "sf" | "tt" | "displaystyle" | "large" | "Large" | "huge" | "left" | "right" | "big" | "Big" | "!"
            | "[" | "]" | "(" | ")" => Self::Shows(""),
            " " | "," | ";" | ":" | "quad" | "qquad" | "space" | "enspace" => Self::Shows(" "),
            "times" => Self::Shows("×"),
            "cdot" => Self::Shows("·"),
            "ast" => Self::Shows("*"),
            "div" => Self::Shows("÷"),
            "%" | "bmod" => Self::Shows("%"),
            "equiv" => Self::Shows("≡"),
            "pmod" => Self::Opens(Group::Modulus),
            "gcd" => Self::Shows("gcd"),
            "min" => Self::Shows("min"),
            "max" => Self::Shows("max"),
            "lvert" | "rvert" | "vert" => Self::Shows("|"),
            "ne" | "neq" => Self::Shows("≠"),
            "lt" => Self::Shows("<"),
            "gt" => Self::Shows(">"),
            "le" | "leq" | "leqslant" => Self::Shows("≤"),
            "ge" | "geq" | "geqslant" => Self::Shows("≥"),
            "square" | "Box" => Self::Shows("□"),
            "triangle" => Self::Shows("△"),
            "bigcirc" => Self::Shows("○"),
            "bigstar" => Self::Shows("★"),
            "hline" | "midrule" => Self::Shows("\n--\n"),
            "cline" => Self::Hides("\n--\n"),
            "color" | "textcolor" | "tag" | "label" => Self::Hides(""),
            "hspace" => Self::Hides(" "),
            "phantom" | "hphantom" => Self::Opens(Group::Phantom),
            "frac" | "dfrac" | "tfrac" => Self::Opens(Group::Numerator),
            "sqrt" => Self::Root,
            "\\" | "cr" | "newline" => Self::Break,
            "begin" => Self::Begin,
            "end" => Self::End,
            _ => return None,
        })
    }
}
