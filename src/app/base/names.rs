//! A user's name for something, made fit to stand in a sentence.

const LONGEST: usize = 40;

/// A file may give a name of any length, and laying all of it out would stall the window.
pub fn shown_name(name: &str) -> String {
    let start = name
        .chars()
        .take(LONGEST)
        .map(|letter| if letter.is_control() { ' ' } else { letter });
    let short: String = start
        .chain(name.chars().nth(LONGEST).map(|_| '…'))
        .collect();
    // egui writes each word in its own direction, but always sets the words from left to right.
    let mut words: Vec<_> = short.split(' ').collect();
    for run in words.chunk_by_mut(|one, other| runs_leftwards(one) && runs_leftwards(other)) {
        run.reverse();
    }
    words.join(" ")
}

/// The blocks from Hebrew to Arabic Extended, and their presentation forms.
fn runs_leftwards(word: &str) -> bool {
    word.chars()
        .any(|letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'))
}
