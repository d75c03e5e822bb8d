//! Finds fonts on this computer for letters that the game's own fonts lack, as in a name.

pub struct SystemFonts(fontdb::Database);

pub struct FoundFont {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Within a collection.
    pub index: u32,
}

impl SystemFonts {
    pub fn load() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        Self(database)
    }

    /// At most `most` fonts, which between them have as many of the letters as can be had.
    pub fn find(&self, mut missing: Vec<char>, most: usize) -> Vec<FoundFont> {
        let mut faces: Vec<_> = self.0.faces().collect();
        // The most like the game's own first: upright, without serifs, and of medium weight.
        faces.sort_by_key(|face| {
            let is_unusual = face.monospaced
                || face.style != fontdb::Style::Normal
                || face.stretch != fontdb::Stretch::Normal;
            let weight_gap = face.weight.0.abs_diff(fontdb::Weight::MEDIUM.0);
            (
                is_unusual,
                face.post_script_name.contains("Serif"),
                weight_gap,
                &face.post_script_name,
            )
        });
        let mut fonts = Vec::new();
        for face in faces {
            if missing.is_empty() || fonts.len() == most {
                break;
            }
            self.0.with_face_data(face.id, |bytes, index| {
                if take_letters(bytes, index, &mut missing) {
                    fonts.push(FoundFont {
                        name: face.post_script_name.clone(),
                        bytes: bytes.to_vec(),
                        index,
                    });
                }
            });
        }
        fonts
    }
}

/// Only outlines are drawn, and a font of coloured pictures has none.
pub fn has_outline(font: &ttf_parser::Face, letter: char) -> bool {
    let glyph = font.glyph_index(letter);
    glyph.is_some_and(|glyph| font.glyph_bounding_box(glyph).is_some())
}

/// Takes the letters that a font has off the list, and returns whether there were any.
fn take_letters(bytes: &[u8], index: u32, missing: &mut Vec<char>) -> bool {
    let count = missing.len();
    if let Ok(font) = ttf_parser::Face::parse(bytes, index) {
        missing.retain(|&letter| !has_outline(&font, letter));
    }
    missing.len() < count
}
