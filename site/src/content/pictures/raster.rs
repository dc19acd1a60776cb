//! Photographs and other pictures of pixels: decoded in full, turned upright, scaled down and compressed.

use std::io::Cursor;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgba, RgbaImage};

use super::encode::{self, Encoded};
use super::{colour, strip};
use crate::input::limits;

/// A file of no more is not worth compressing again.
const SMALL_BYTES: usize = 30_000;

pub(crate) struct Decoded {
    /// Upright, and in sRGB.
    pub(crate) pixels: DynamicImage,
    /// The file without its notes.
    stripped: Encoded,
    /// Of that file.
    size: (u32, u32),
    /// Without its notes the file would lie on its side or have other colours, or it hides what was erased.
    must_redraw: bool,
}

/// A picture with more than `longest_side` pixels on a side is scaled down to that.
pub(crate) fn decode(bytes: &[u8], longest_side: u32) -> Result<Decoded, String> {
    let damaged = |error: ImageError| format!("is damaged or cut short: {error}");
    let format = image::guess_format(bytes).map_err(damaged)?;
    let mut header = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = header.dimensions();
    if u64::from(width) * u64::from(height) > limits::PIXELS {
        return Err(format!("has {width} × {height} pixels, over the limit of {}", limits::PIXELS));
    }
    // The decoder would paint the missing part of a JPEG grey, and say nothing.
    let bytes = strip::pixels_only(format, bytes).ok_or("is damaged or cut short: the file has no end")?;
    let profile = header.icc_profile().ok().flatten().unwrap_or_default();
    let printed = colour::of_inks(&bytes, &profile);
    let is_printed = printed.is_some();
    let mut pixels =
        printed.map_or_else(|| image::load_from_memory_with_format(&bytes, format), Ok).map_err(damaged)?;
    let is_erased = format == ImageFormat::Png && hides_colours(&pixels);
    if width.max(height) > longest_side {
        pixels = fitted(&pixels, longest_side);
    }
    let orientation = header.orientation().unwrap_or(Orientation::NoTransforms);
    pixels.apply_orientation(orientation);
    let recoloured = colour::in_srgb(&pixels, &profile);
    Ok(Decoded {
        must_redraw: is_erased
            || is_printed
            || orientation != Orientation::NoTransforms
            || recoloured.is_some(),
        pixels: recoloured.unwrap_or(pixels),
        stripped: Encoded { format, bytes },
        size: (width, height),
    })
}

/// Scaled so that its longer side is `side`. Each pixel counts by its opacity, or unseen black would darken soft edges.
pub(crate) fn fitted(picture: &DynamicImage, side: u32) -> DynamicImage {
    if !picture.has_alpha() {
        return picture.resize(side, side, FilterType::CatmullRom);
    }
    let weigh = |mut pixels: RgbaImage, weighed: fn(u32, u32) -> u32| {
        for Rgba([colours @ .., alpha]) in pixels.pixels_mut() {
            *colours = colours.map(|colour| weighed(colour.into(), (*alpha).into()).min(255) as u8);
        }
        DynamicImage::from(pixels)
    };
    let scaled = weigh(picture.to_rgba8(), |colour, alpha| (colour * alpha + 127) / 255).resize(
        side,
        side,
        FilterType::CatmullRom,
    );
    weigh(scaled.into_rgba8(), |colour, alpha| (colour * 255 + alpha / 2) / alpha.max(1))
}

/// An editor's eraser makes pixels transparent, and may leave their colours in the file.
fn hides_colours(pixels: &DynamicImage) -> bool {
    let Some(pixels) = pixels.has_alpha().then(|| pixels.to_rgba8()) else { return false };
    let mut unseen = pixels.pixels().filter(|pixel| pixel[3] == 0);
    unseen.next().is_some_and(|first| unseen.any(|pixel| pixel != first))
}

/// What goes into the page, and its size in pixels. A GIF may be moving, and keeps its frames as they are.
pub(super) fn for_page(bytes: &[u8], longest_side: u32) -> Result<(Encoded, (u32, u32)), String> {
    let Decoded { pixels, stripped, size, must_redraw } = decode(bytes, longest_side)?;
    let new_size = (pixels.width(), pixels.height());
    let is_small = new_size == size && stripped.bytes.len() <= SMALL_BYTES;
    if stripped.format == ImageFormat::Gif || (is_small && !must_redraw) {
        return Ok((stripped, size));
    }
    let made = match stripped.format {
        ImageFormat::Jpeg => encode::jpeg(&pixels),
        ImageFormat::Png if is_small => encode::png(&pixels),
        _ => encode::smallest(&pixels),
    };
    // Scaling blurs a drawing's edges, which can make its file larger.
    Ok(if must_redraw || made.bytes.len() < stripped.bytes.len() {
        (made, new_size)
    } else {
        (stripped, size)
    })
}
