//! Opens a glTF file: its document, and the buffers and textures that are in it or beside it.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use gltf::{Document, Glb, Gltf, buffer, image};
use percent_encoding::percent_decode_str;

use super::media::{MOST_MEGABYTES, Named};
use super::{MediaFault, Picture, pack};

pub const MOST_TEXTURES: usize = 8;
pub const MOST_OBJECTS: usize = 5000;

const TEXTURE_SIDE: u32 = 1024;
/// The parser may make a large record of each value. An object takes some tens of them.
const MOST_VALUES: usize = 100 * MOST_OBJECTS;

/// The binary data of a document.
pub struct Contents<'a> {
    named: &'a mut Named,
    pub buffers: Vec<Vec<u8>>,
    /// By the image's number. A missing one is `None`.
    textures: BTreeMap<usize, Option<Arc<Picture>>>,
}

/// The document is not validated, since exporters leave out things that are never needed here. So
/// the library may panic when it is read.
pub fn open(named: &mut Named) -> Result<(Document, Contents<'_>), MediaFault> {
    let bytes = named.read()?;
    let (json, mut blob) = if bytes.starts_with(b"glTF") {
        let glb = Glb::from_slice(&bytes).map_err(|_| MediaFault::NotAModel)?;
        (glb.json, glb.bin)
    } else {
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        (json.into(), None)
    };
    if json.iter().filter(|byte| b"{[,".contains(byte)).count() > MOST_VALUES {
        return Err(MediaFault::TooManyParts);
    }
    let Gltf { document, .. } =
        Gltf::from_slice_without_validation(&json).map_err(|_| MediaFault::NotAModel)?;
    let is_harmless =
        |name: &str| name.starts_with("KHR_materials_") || name.starts_with("KHR_lights_");
    let mut required = document.extensions_required();
    if let Some(name) = required.find(|&it| !is_harmless(it) && it != "KHR_texture_transform") {
        return Err(MediaFault::NeedsExtension(name.into()));
    }
    if document.buffers().len() > MOST_OBJECTS {
        return Err(MediaFault::TooManyParts);
    }
    let (mut buffers, mut total) = (Vec::new(), 0);
    for buffer in document.buffers() {
        let data = match buffer.source() {
            buffer::Source::Bin => blob.take().unwrap_or_default().into_owned(),
            buffer::Source::Uri(uri) => fetch(uri, named)?,
        };
        total += data.len();
        if total > MOST_MEGABYTES << 20 {
            return Err(MediaFault::FileTooLarge);
        }
        buffers.push(data);
    }
    let contents = Contents {
        named,
        buffers,
        textures: BTreeMap::new(),
    };
    Ok((document, contents))
}

impl Contents<'_> {
    /// A texture that is missing costs only itself.
    pub fn texture(&mut self, image: &gltf::Image) -> Result<Option<Arc<Picture>>, MediaFault> {
        if let Some(known) = self.textures.get(&image.index()) {
            return Ok(known.clone());
        }
        if self.textures.len() == MOST_TEXTURES {
            return Err(MediaFault::TooManyParts);
        }
        let (bytes, name) = match image.source() {
            image::Source::Uri { uri, .. } => (fetch(uri, self.named), uri),
            image::Source::View { view, .. } => {
                let buffer = &self.buffers[view.buffer().index()];
                let bytes = buffer[view.offset()..][..view.length()].to_vec();
                (Ok(bytes), image.name().unwrap_or("texture"))
            }
        };
        let picture = match bytes {
            Err(MediaFault::Missing) => None,
            bytes => Some(Arc::new(
                Picture::decode(bytes?, TEXTURE_SIDE).map_err(|fault| fault.of_part(name))?,
            )),
        };
        self.textures.insert(image.index(), picture.clone());
        Ok(picture)
    }
}

fn fetch(uri: &str, named: &mut Named) -> Result<Vec<u8>, MediaFault> {
    if let Some(data) = uri.strip_prefix("data:") {
        let (_, digits) = data.split_once(";base64,").ok_or(MediaFault::NotAModel)?;
        let decoded = BASE64_STANDARD.decode(digits);
        return decoded.map_err(|_| MediaFault::NotAModel);
    }
    let path = percent_decode_str(uri).decode_utf8_lossy();
    let path = path.replace('\\', "/");
    // Some exporters write where a file lay on the artist's computer, and copy it beside the model.
    match path.rsplit_once('/') {
        Some((_, name)) if pack::is_absolute(&path) => named.read_neighbour(name),
        _ => named.read_neighbour(&path),
    }
}
