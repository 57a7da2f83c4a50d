// One puzzle of each kind of figure.

export const OPENING = "SEND + MORE = MONEY";

/** @type {{ kind: string, credit: string, puzzle: string }[]} */
export const EXAMPLES = [
  { kind: "A sum", credit: "Henry Dudeney, 1924", puzzle: OPENING },
  { kind: "Doubly true", credit: "Alan Wayne, 1947", puzzle: "FORTY + TEN + TEN = SIXTY" },
  { kind: "A difference", credit: "A classic", puzzle: "COUNT - COIN = SNUB" },
  { kind: "A product", credit: "Henry Dudeney", puzzle: "TWO * TWO = SQUARE" },
  { kind: "Powers", credit: "Brian Barwell", puzzle: "PI * R ^ 2 = AREA" },
  {
    kind: "Fractions",
    credit: "Nob Yoshigahara",
    puzzle: 'A/BC + D/EF + G/HI = 1; A < D < G [digits = "1-9"]',
  },
  { kind: "The best of several", credit: "A classic", puzzle: "SEND + MOST = MONEY; maximize MONEY" },
  { kind: "Another base", credit: "A classic", puzzle: "UNITED + STATES = AMERICA [base = 11]" },
  {
    kind: "Long multiplication",
    credit: "A classic",
    puzzle: `\
  ???
×  ??
-----
 ????
????
-----
?????
[digits = "2357"]`,
  },
  {
    kind: "Long division",
    credit: "P. L. Chessin, 1954",
    puzzle: `\
       **8**
    --------
***)********
     ***
    ----
      ****
       ***
      ----
        ****
        ****
        ----`,
  },
  {
    kind: "A square root",
    credit: "Set by verbal",
    puzzle: `\
   SUN
 -----
√PLUTO
 S
--
 TLU
 TTL
 ---
  TLTO
  TSON
  ----
   TPP`,
  },
  {
    kind: "A grid",
    credit: "Set by verbal",
    puzzle: `\
EMU + SUN =  RAT
  +     +      +
SRE + ARA =  NUT
----------------
RER + NMR = ASNU`,
  },
];
