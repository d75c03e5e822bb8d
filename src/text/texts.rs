//! Every text that a player sees, from the Fluent files in `assets/locales`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;

/// One language's texts. [`Language::texts`] gives them.
pub struct Texts {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    pub fn new(language: Language, source: &str) -> Self {
        let locale = language.tag().parse().expect("the built-in tags are sound");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let resource =
            FluentResource::try_new(source.into()).expect("the built-in texts are sound");
        bundle
            .add_resource(resource)
            .expect("no key is given twice");
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    /// A missing text or argument shows as the key in `⟦ ⟧`, which the tests look for.
    pub fn with<'a>(
        &self,
        key: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        if let Some(pattern) = self
            .bundle
            .get_message(key)
            .and_then(|message| message.value())
        {
            let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
            let text = self
                .bundle
                .format_pattern(pattern, Some(&arguments), &mut errors);
            if errors.is_empty() {
                return text.into();
            }
        }
        format!("⟦{key}⟧")
    }
}
