//! Word lists as people keep them.

use std::ops::RangeInclusive;

use verbal_syntax::PlainWord;

use crate::english;
use crate::error::GenerateError;

/// The words that a [`Generator`](crate::Generator) chooses from, some perhaps with a value.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(super) entries: Vec<Entry>,
    skipped: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub word: PlainWord,
    pub value: Option<u64>,
}

impl Entry {
    /// Reads `word` or `word=value`. A number alone is taken for a count or a label, and is no entry.
    pub fn parse(text: &str) -> Option<Self> {
        let (word, value) = text.split_once(['=', '＝']).map_or((text, None), |(word, value)| (word, Some(value)));
        let word =
            PlainWord::new(word.trim()).filter(|word| !word.as_str().bytes().all(|byte| byte.is_ascii_digit()))?;
        let value = match value {
            Some(digits) => Some(PlainWord::new(digits.trim())?.as_str().parse().ok()?),
            None => None,
        };
        Some(Self { word, value })
    }
}

impl WordList {
    /// The words of `text`, as for [`add`](Self::add).
    pub fn parse(text: &str) -> Self {
        let mut list = Self::default();
        list.add(text);
        list
    }

    /// Adds the words of `text`, which are separated by lines, spaces, commas or semicolons, and may be quoted.
    ///
    /// `#` starts a comment, and `trois=3` gives a word a value. Duplicates do no harm. Entries that cannot be
    /// words are [`skipped`](Self::skipped).
    pub fn add(&mut self, text: &str) {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；' | '、' | '،');
        for line in text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']) {
            let code = line.split(['#', '＃']).next().unwrap_or_default().replace('\u{feff}', "");
            let code = code.split(['=', '＝']).map(str::trim).collect::<Vec<_>>().join("=");
            let mut texts = code.split(is_separator).map(unquoted).peekable();
            while let Some(text) = texts.next() {
                // In `mille=1,000` the comma may not be a separator at all.
                let is_group = |next: &&str| next.len() == 3 && next.bytes().all(|byte| byte.is_ascii_digit());
                if let Some(thousands) = texts.next_if(|next| text.contains('=') && is_group(next)) {
                    self.skipped.push(format!("{text},{thousands}"));
                    continue;
                }
                self.add_entry(text);
            }
        }
    }

    /// Adds the English words for `numbers`, with their values. They are written solid: `onehundredfortyfive`.
    ///
    /// # Errors
    ///
    /// If the range is empty or goes past 999,999.
    pub fn add_english(&mut self, numbers: RangeInclusive<u32>) -> Result<(), GenerateError> {
        if numbers.is_empty() || *numbers.end() > english::LARGEST {
            let largest = english::LARGEST;
            let (start, end) = numbers.into_inner();
            return Err(GenerateError(format!(
                "English numbers must be a range within 0..{largest}, not {start}..{end}"
            )));
        }
        let entry = |number| Some(Entry { word: PlainWord::new(&english::spell(number))?, value: Some(number.into()) });
        self.entries.extend(numbers.filter_map(entry));
        Ok(())
    }

    /// The entries that could not be words, such as `don't` or `42`.
    pub fn skipped(&self) -> impl ExactSizeIterator<Item = &str> {
        self.skipped.iter().map(String::as_str)
    }

    fn add_entry(&mut self, text: &str) {
        match Entry::parse(text) {
            Some(entry) => self.entries.push(entry),
            None if text.is_empty() => {}
            None => self.skipped.push(text.into()),
        }
    }
}

/// Each item is one entry, `word` or `word=value`. It is not split, so `ice cream` is [`skipped`](Self::skipped).
impl<S: AsRef<str>> Extend<S> for WordList {
    fn extend<I: IntoIterator<Item = S>>(&mut self, entries: I) {
        for entry in entries {
            self.add_entry(entry.as_ref().trim());
        }
    }
}

/// Each item is one entry, as for [`extend`](Self::extend).
impl<S: AsRef<str>> FromIterator<S> for WordList {
    fn from_iter<I: IntoIterator<Item = S>>(entries: I) -> Self {
        let mut list = Self::default();
        list.extend(entries);
        list
    }
}

fn unquoted(text: &str) -> &str {
    let text = text.trim_matches(['"', '“', '”']);
    text.strip_prefix(['\'', '‘']).and_then(|text| text.strip_suffix(['\'', '’'])).unwrap_or(text)
}
