//! The game's own fonts, for the window too.

pub static PLAIN: &[u8] = include_bytes!("../../assets/fonts/Inter-Medium.otf");
pub static STRONG: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
/// Its character map is changed to give the lining digits: the old-style 1 reads as a Turkish ı.
pub static TITLE: &[u8] = include_bytes!("../../assets/fonts/Vollkorn-Bold.ttf");
