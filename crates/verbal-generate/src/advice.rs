//! What to say when a search has ended with nothing: the likely cause, and only such changes as this job allows.

use crate::examiner::Examiner;
use crate::job::Job;
use crate::kind::Kind;

/// For a job that had `words` to use, and `tried` so many candidates.
pub(crate) fn after_a_search(job: &Job, examiner: &Examiner, words: usize, tried: u64) -> String {
    if job.is_from_numbers() {
        let changes = [
            (job.lengths.is_some(), "other lengths"),
            (*job.terms.start() > 2, "fewer terms"),
            (job.beginner && job.key.is_some(), "no key"),
            (job.beginner && job.secret.is_some(), "a shorter secret"),
            (true, "another kind"),
            (true, "other rules"),
        ];
        return format!("no such puzzle turned up among random numbers; try {}", any_of(&changes));
    }
    if job.key.is_some() {
        return format!(
            "of the list, only {words} words have just the key's letters; without a list, the puzzles are in cipher"
        );
    }
    let changes = [
        (job.secret.is_some(), "a secret with fewer different letters"),
        (job.beginner && !job.has_theme, "a theme"),
        (true, if tried == 0 { "more words of other lengths" } else { "more words" }),
        (matches!(job.kind, Kind::Sum | Kind::Difference) && *job.terms.end() == 2, "three terms"),
        (job.doubly_true && !job.repeat, "letting a term recur"),
        (job.lengths.is_some(), "words of any length"),
        (job.result.is_some() || !job.included.is_empty(), "asking for no word by name"),
        (job.shard.parts > 1, "another shard"),
        (job.kind != Kind::Sum, "sums"),
    ];
    format!("{}; try {}", cause(job, examiner, tried), any_of(&changes))
}

/// What to try if every puzzle was easier than the wanted grade.
pub(crate) fn for_harder_puzzles(job: &Job) -> &'static str {
    match job.kind {
        _ if job.beginner => "an easier grade, since puzzles for beginners are seldom harder",
        Kind::Sum | Kind::Difference | Kind::Grid if job.blanks => "an easier grade, or long multiplications",
        _ if job.blanks => "an easier grade, or longer numbers",
        Kind::Product if job.is_from_numbers() => "an easier grade, or longer numbers",
        Kind::Product => "an easier grade, or longer words",
        _ => "an easier grade, or products, which tend to be the hardest",
    }
}

/// What to try if every puzzle was harder than the wanted grade.
pub(crate) fn for_easier_puzzles(job: &Job) -> &'static str {
    match job.kind {
        Kind::LongDivision if job.is_from_numbers() => "a harder grade, or shorter numbers",
        Kind::LongDivision => "a harder grade, or more words",
        _ => "a harder grade, or long divisions, which tend to be the easiest",
    }
}

/// What to try if some were easier and the others harder.
pub(crate) fn for_more_puzzles(job: &Job) -> &'static str {
    if job.is_from_numbers() { "another grade, or other lengths" } else { "another grade, or more words" }
}

fn cause(job: &Job, examiner: &Examiner, tried: u64) -> String {
    let holding = examiner
        .secret
        .as_ref()
        .map(|secret| format!(" while holding the secret's {} different letters", secret.different_letters().count()));
    let holding = holding.unwrap_or_default();
    let kind = job.kind.noun();
    let wanted = if job.beginner { "a puzzle for beginners" } else { "a puzzle with exactly one solution" };
    match tried {
        0 if job.doubly_true => format!("no choice of these words fits a {kind} by both letters and values{holding}"),
        0 => format!("no choice of these words has the lengths and few enough letters for a {kind}{holding}"),
        1 => format!("only one choice of words fits a {kind}{holding}, and it did not give {wanted}"),
        _ => format!("{tried} choices of words fit a {kind}{holding}, but none gave {wanted}"),
    }
}

/// The changes that apply, as "a, b or c".
fn any_of(changes: &[(bool, &str)]) -> String {
    let changes: Vec<&str> = changes.iter().filter(|(applies, _)| *applies).map(|&(_, change)| change).collect();
    match changes.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => changes.concat(),
    }
}
