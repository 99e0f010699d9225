//! A teacher's picture file, checked so that every format can show it and none runs anything.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader};
use roxmltree::Node;

use super::drawing::{self, Flattened};
use crate::base::message::{Message, message};

/// A PDF holds each pixel in memory.
const MOST_PIXELS: f64 = 30e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageFormat {
    Png,
    Jpeg,
    Svg,
}

#[derive(Debug)]
pub struct Image {
    /// From the sheet's folder, with `/` between its parts.
    pub path: String,
    pub format: ImageFormat,
    pub bytes: Vec<u8>,
    /// Width and height in pixels, of which 96 make an inch.
    pub size: [f64; 2],
}

impl ImageFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpg",
            Self::Svg => "svg",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Svg => "image/svg+xml",
        }
    }
}

impl Image {
    /// The contents decide the format, whatever the file is called. The error says why not.
    pub fn read(path: String, bytes: Vec<u8>) -> Result<Self, Message> {
        let (format, size) = match image::guess_format(&bytes) {
            Ok(image::ImageFormat::Png) => (ImageFormat::Png, raster_size(&bytes, b"IEND")?),
            Ok(image::ImageFormat::Jpeg) => (ImageFormat::Jpeg, raster_size(&bytes, b"\xff\xd9")?),
            _ => (ImageFormat::Svg, svg_size(&bytes)?),
        };
        Ok(Self { path, format, bytes, size })
    }

    /// What a PDF shows in place of an SVG.
    pub fn flattened(&self) -> Option<Flattened> {
        let svg = str::from_utf8(&self.bytes).ok().filter(|_| self.format == ImageFormat::Svg);
        svg.map(drawing::flattened)
    }

    /// Its own size, or the largest of its shape within `most`.
    pub fn size_within(&self, most: [f64; 2]) -> [f64; 2] {
        let scale = (most[0] / self.size[0]).min(most[1] / self.size[1]).min(1.0);
        self.size.map(|length| (length * scale).round().max(1.0))
    }
}

/// The size as it is shown, which for a photo may be turned. Only decoding shows that a file is
/// damaged inside, but a decoder forgives one that is cut short and lacks its `end` mark.
fn raster_size(bytes: &[u8], end: &[u8]) -> Result<[f64; 2], Message> {
    let damaged = |_| message!("picture_damaged");
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder =
        reader.map_err(Into::into).and_then(ImageReader::into_decoder).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let [width, height] = [width, height].map(f64::from);
    if width * height > MOST_PIXELS {
        return Err(message!("picture_too_many_pixels"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if !bytes.windows(end.len()).rev().any(|window| window == end) {
        return Err(message!("picture_damaged"));
    }
    // EXIF's orientations from 5 on turn a picture on its side.
    Ok(if orientation.to_exif() >= 5 { [height, width] } else { [width, height] })
}

fn svg_size(bytes: &[u8]) -> Result<[f64; 2], Message> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.contains("<svg"));
    let text = text.ok_or_else(|| message!("picture_unknown_format"))?;
    let tree = drawing::parse(text)
        .map_err(|error| message!("picture_bad_svg", why = error.to_string()))?;
    let root = tree.root_element();
    if !root.has_tag_name(("http://www.w3.org/2000/svg", "svg")) {
        return Err(message!("picture_svg_without_namespace"));
    }
    for node in tree.descendants() {
        check_inert(node)?;
    }
    let view_box = root.attribute("viewBox").unwrap_or_default().split([' ', ',']);
    let view_box: Vec<f64> = view_box.filter_map(|number| number.parse().ok()).collect();
    let length = |name| root.attribute(name).and_then(pixels);
    let size = match (length("width"), length("height"), &view_box[..]) {
        (Some(width), Some(height), _) => [width, height],
        (Some(width), None, &[_, _, across, down]) => [width, width * down / across],
        (None, Some(height), &[_, _, across, down]) => [height * across / down, height],
        (_, _, &[_, _, across, down]) => [across, down],
        _ => [300.0, 150.0],
    };
    if size.iter().all(|length| length.is_finite() && *length > 0.0) {
        Ok(size)
    } else {
        Err(message!("picture_damaged"))
    }
}

/// Markdown output copies the file, where a browser may open it as a page of its own.
fn check_inert(node: Node<'_, '_>) -> Result<(), Message> {
    let element = node.tag_name().name().to_lowercase();
    let is_style_sheet =
        node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet");
    if is_style_sheet || ["script", "iframe", "embed", "object"].contains(&element.as_str()) {
        return Err(message!("picture_svg_script"));
    }
    for attribute in node.attributes() {
        let name = attribute.name().to_lowercase();
        let value = attribute.value().replace(char::is_whitespace, "").to_lowercase();
        if name.starts_with("on") || value.contains("javascript:") {
            return Err(message!("picture_svg_script"));
        }
        let is_own = value.starts_with('#') || value.starts_with("data:image/");
        let is_web_link = element == "a" && value.starts_with("http");
        if ["href", "src"].contains(&name.as_str()) && !is_own && !is_web_link {
            return Err(message!("picture_svg_other_file"));
        }
    }
    Ok(())
}

fn pixels(length: &str) -> Option<f64> {
    let number = length.trim().trim_end_matches(char::is_alphabetic);
    let per_unit = match &length.trim()[number.len()..] {
        "" | "px" => 1.0,
        "pt" => 96.0 / 72.0,
        "mm" => 96.0 / 25.4,
        "cm" => 96.0 / 2.54,
        "in" => 96.0,
        _ => return None,
    };
    Some(number.parse::<f64>().ok()? * per_unit)
}
