//! A picture, from its file or its `data:` URL to the address that it has in the page.

use std::path::Path;

use data_url::DataUrl;
use image::ImageFormat;

use super::{raster, svg};
use crate::input::{check_inside, limits, over_limit, read_bytes};

/// A `data:` URL that is safe between double quotes, and the size in pixels of a picture that has one.
pub(crate) type Inlined = (String, Option<(u32, u32)>);

/// The guide's column is about 600 px at its widest.
const LONGEST_SIDE: u32 = 960;
/// An SVG may show a small part of a picture, so one inside it keeps its size, up to the most that a JPEG can hold.
const LONGEST_SIDE_IN_SVG: u32 = u16::MAX as u32;

pub(crate) enum Picture {
    Svg(String),
    Raster(Vec<u8>),
}

impl Picture {
    pub(crate) fn read(content: &Path, path: &Path) -> Result<Self, String> {
        check_inside(content, path)?;
        Self::new(read_bytes(path, limits::PHOTOGRAPH_BYTES).map_err(unreadable)?)
    }

    pub(crate) fn from_data_url(url: &str) -> Result<Self, String> {
        let url = DataUrl::process(url).map_err(unreadable)?;
        Self::new(url.decode_to_vec().map_err(unreadable)?.0)
    }

    /// Tells its kind by its bytes.
    fn new(bytes: Vec<u8>) -> Result<Self, String> {
        match image::guess_format(&bytes) {
            Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP) => Ok(Self::Raster(bytes)),
            _ if bytes.get(4..8) == Some(b"ftyp") => {
                Err("is HEIC, AVIF or a film, which older browsers cannot show; save it as a JPEG".to_owned())
            }
            // The other kinds are not scaled down.
            _ if bytes.len() as u64 > limits::IMAGE_BYTES => {
                Err(unreadable(over_limit(bytes.len() as u64, limits::IMAGE_BYTES)))
            }
            Ok(ImageFormat::Gif) => Ok(Self::Raster(bytes)),
            _ => {
                let text = str::from_utf8(&bytes).ok().filter(|text| text.contains("<svg"));
                let text = text.ok_or("must be a PNG, JPEG, GIF, WebP or SVG (in UTF-8) file")?;
                Ok(Self::Svg(text.trim_start_matches('\u{feff}').trim().to_owned()))
            }
        }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        match self {
            Self::Svg(text) => text.as_bytes(),
            Self::Raster(bytes) => bytes,
        }
    }

    /// Only what is seen of the picture. Every picture that is published as a file goes through here.
    pub(crate) fn inline(&self) -> Result<Inlined, String> {
        self.inline_at(0)
    }

    /// `depth` counts the SVGs around it.
    fn inline_at(&self, depth: usize) -> Result<Inlined, String> {
        let embed = |url: &str| {
            let inlined = Self::from_data_url(url).and_then(|picture| picture.inline_at(depth + 1));
            inlined.map(|(address, _)| address).map_err(|cause| format!("holds a picture that {cause}"))
        };
        let (file, size) = match self {
            Self::Svg(_) if depth > limits::SVG_DEPTH => {
                return Err(format!("is inside more than {} others", limits::SVG_DEPTH));
            }
            Self::Svg(text) => return Ok((svg::address(text, &embed)?, None)),
            Self::Raster(bytes) if depth > 0 => raster::for_page(bytes, LONGEST_SIDE_IN_SVG)?,
            Self::Raster(bytes) => raster::for_page(bytes, LONGEST_SIDE)?,
        };
        match file.bytes.len() as u64 {
            bytes if bytes > limits::IMAGE_BYTES => {
                Err(format!("is too heavy even when scaled down: {}", over_limit(bytes, limits::IMAGE_BYTES)))
            }
            _ => Ok((file.address(), Some(size))),
        }
    }
}

fn unreadable(cause: impl std::fmt::Display) -> String {
    format!("cannot be read: {cause}")
}
