//! Pixels as a file. Writing to memory cannot fail.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat};

const JPEG_QUALITY: u8 = 70;

pub(crate) struct Encoded {
    pub(crate) format: ImageFormat,
    pub(crate) bytes: Vec<u8>,
}

impl Encoded {
    pub(crate) fn address(&self) -> String {
        format!("data:{};base64,{}", self.format.to_mime_type(), BASE64_STANDARD.encode(&self.bytes))
    }
}

/// A drawing stays sharp as a PNG, unless it is opaque and a JPEG is less than half its size.
pub(crate) fn smallest(pixels: &DynamicImage) -> Encoded {
    let sharp = png(pixels);
    let is_opaque = pixels.to_rgba8().pixels().all(|pixel| pixel[3] == u8::MAX);
    is_opaque.then(|| jpeg(pixels)).filter(|lossy| 2 * lossy.bytes.len() < sharp.bytes.len()).unwrap_or(sharp)
}

pub(super) fn jpeg(pixels: &DynamicImage) -> Encoded {
    let mut bytes = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&pixels.to_rgb8());
    written.expect("a picture that was scaled down fits in a JPEG");
    Encoded { format: ImageFormat::Jpeg, bytes }
}

pub(crate) fn png(pixels: &DynamicImage) -> Encoded {
    Encoded { format: ImageFormat::Png, bytes: write_png(pixels, None) }
}

/// By its comment a later build knows the file for one of its own.
pub(crate) fn icon(pixels: &DynamicImage) -> Vec<u8> {
    write_png(pixels, Some("four-in-a-row"))
}

fn write_png(pixels: &DynamicImage, comment: Option<&str>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut rgba = pixels.to_rgba8();
    // The colour of a transparent pixel may be what its author erased.
    rgba.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [0; 4]);
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    let commented =
        comment.map_or(Ok(()), |text| encoder.add_text_chunk("Comment".to_owned(), text.to_owned()));
    let written = commented.and_then(|()| encoder.write_header()?.write_image_data(&rgba));
    written.expect("a picture that was scaled down fits in a PNG");
    bytes
}
