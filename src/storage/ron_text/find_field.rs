//! Finds where a field is set. The parser tells its place only with an error, so it is stopped with
//! one at the field.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::options;

const FOUND: &str = "found";

/// The line on which the field at a dotted path is first named, and all that follows its name.
pub(super) fn find<'a>(source: &'a str, path: &str) -> Option<(usize, &'a str)> {
    let mut parser = ron::Deserializer::from_str_with_options(source, &options()).ok()?;
    let error = StopAt(path).deserialize(&mut parser).err()?;
    (error == ron::Error::custom(FOUND))
        .then(|| (parser.span_error(error).span.end.line, parser.remainder()))
}

/// Holds what is left of the path.
#[derive(Clone, Copy)]
struct StopAt<'a>(&'a str);

impl<'de> DeserializeSeed<'de> for StopAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for StopAt<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value with fields")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match self.0.split_once('.') {
                None if name == self.0 => return Err(Error::custom(FOUND)),
                Some((outer, inner)) if name == outer => fields.next_value_seed(StopAt(inner))?,
                _ => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        self.deserialize(parser)
    }
}
