//! The built-in fonts, and installed ones only for characters that those lack.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use typst::foundations::Bytes;
use typst::text::{Font, FontInfo, FontStyle, is_default_ignorable};

static BUILT_IN: LazyLock<Vec<Font>> =
    LazyLock::new(|| typst_assets::fonts().flat_map(|data| Font::iter(Bytes::new(data))).collect());
static INSTALLED: LazyLock<Installed> = LazyLock::new(Installed::find);

pub struct Fonts {
    pub faces: Vec<Font>,
    /// The characters that no font has.
    pub missing: BTreeSet<char>,
}

impl Fonts {
    pub fn for_texts<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut fonts = Self { faces: BUILT_IN.clone(), missing: BTreeSet::new() };
        let drawn =
            texts.flat_map(str::chars).filter(|&c| !c.is_ascii() && !is_default_ignorable(c));
        for c in drawn.collect::<BTreeSet<_>>() {
            if fonts.faces.iter().any(|font| font.info().coverage.contains(c.into())) {
                continue;
            }
            match INSTALLED.with(c) {
                Some(font) => fonts.faces.push(font),
                None => _ = fonts.missing.insert(c),
            }
        }
        fonts
    }
}

struct Installed {
    database: fontdb::Database,
    /// Upright faces of regular weight first, and otherwise by name. Each is read once.
    faces: Vec<(fontdb::ID, FontInfo, OnceLock<Option<Font>>)>,
}

impl Installed {
    fn find() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        let describe = |face: &fontdb::FaceInfo| {
            let info = database.with_face_data(face.id, FontInfo::new)??;
            (!info.is_last_resort()).then(|| (face.id, info, OnceLock::new()))
        };
        let mut faces: Vec<_> = database.faces().filter_map(describe).collect();
        faces.sort_by_cached_key(|(_, info, _)| {
            let weight = info.variant.weight.to_number().abs_diff(400);
            (info.variant.style != FontStyle::Normal, weight, info.family.clone(), info.variant)
        });
        Self { database, faces }
    }

    fn with(&self, c: char) -> Option<Font> {
        let read = |data: &[u8], index| Font::new(Bytes::new(data.to_vec()), index);
        let mut faces = self.faces.iter().filter(|(_, info, _)| info.coverage.contains(c.into()));
        faces.find_map(|(id, _, font)| {
            font.get_or_init(|| self.database.with_face_data(*id, read).flatten()).clone()
        })
    }
}
