//! Every text that a player sees, in Turkish and English.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use crate::files::Language;

pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

fn source(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::Turkish => ("tr", include_str!("../../assets/locales/tr.ftl")),
        Language::English => ("en", include_str!("../../assets/locales/en.ftl")),
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        let (tag, text) = source(language);
        let mut bundle = FluentBundle::new_concurrent(tag.parse::<LanguageIdentifier>().into_iter().collect());
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(text.into()).expect("the built-in texts are sound");
        bundle.add_resource(resource).expect("no key is given twice");
        Self { language, bundle }
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    /// A missing text or argument shows as the key in `⟦ ⟧`, which the tests look for on every screen.
    pub fn with<const N: usize>(&self, key: &str, arguments: [(&'static str, FluentValue); N]) -> String {
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        text.filter(|_| errors.is_empty()).map_or_else(|| format!("⟦{key}⟧"), Into::into)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// Each key with the arguments that its text uses.
    fn shapes(language: Language) -> BTreeSet<(&'static str, BTreeSet<&'static str>)> {
        let arguments =
            |text: &'static str| text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).collect();
        source(language)
            .1
            .lines()
            .filter_map(|line| line.split_once(" = "))
            .map(|(key, text)| (key, arguments(text)))
            .collect()
    }

    #[test]
    fn both_languages_have_every_text_with_the_same_arguments() {
        let (turkish, english) = (shapes(Language::Turkish), shapes(Language::English));
        assert_eq!(turkish.symmetric_difference(&english).collect::<Vec<_>>(), Vec::<&_>::new());
        for words in [Language::Turkish, Language::English].map(Words::new) {
            assert!(english.iter().all(|(key, _)| words.has(key)));
        }
    }
}
