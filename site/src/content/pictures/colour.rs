//! A colour profile holds text, such as a device's or its owner's name, so it is applied to the pixels and left out.

use image::{DynamicImage, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;

/// The pixels in sRGB. `None` if that changes nothing to be seen, or `profile` is not one for RGB.
pub(super) fn in_srgb(pixels: &DynamicImage, profile: &[u8]) -> Option<DynamicImage> {
    const ROUNDING: u8 = 3;
    let profile =
        ColorProfile::new_from_slice(profile).ok().filter(|it| it.color_space == DataColorSpace::Rgb)?;
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options).ok()?;
    let (before, mut after) = (pixels.to_rgba8(), pixels.to_rgba8());
    transform.transform(&before, &mut after).ok()?;
    before.iter().zip(after.iter()).any(|(old, &new)| old.abs_diff(new) > ROUNDING).then(|| after.into())
}

/// The pixels of a JPEG whose `profile` is for printing inks. The decoder would take those inks to be ideal ones.
pub(super) fn of_inks(jpeg: &[u8], profile: &[u8]) -> Option<DynamicImage> {
    let profile =
        ColorProfile::new_from_slice(profile).ok().filter(|it| it.color_space == DataColorSpace::Cmyk)?;
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    decoder.decode_headers().ok()?;
    let (stored, size) = (decoder.input_colorspace()?, decoder.info()?);
    decoder.set_options(decoder.options().jpeg_set_out_colorspace(stored));
    let mut inks = decoder.decode().ok()?;
    // Each ink is stored as the light that it leaves, and in YCCK the first three are then mixed as in any JPEG.
    for pixel in inks.as_chunks_mut::<4>().0 {
        let [light, blue, red] = [0, 1, 2].map(|at| f32::from(pixel[at]) - if at > 0 { 128.0 } else { 0.0 });
        let mixed = [light + 1.402 * red, light - 0.344 * blue - 0.714 * red, light + 1.772 * blue];
        *pixel = pixel.map(|left| !left);
        if stored == ColorSpace::YCCK {
            pixel[..3].copy_from_slice(&mixed.map(|ink| ink as u8));
        }
    }
    let (mut pixels, srgb) = (RgbImage::new(size.width.into(), size.height.into()), ColorProfile::new_srgb());
    let transform =
        profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgb, TransformOptions::default());
    transform.ok()?.transform(&inks, &mut pixels).ok().map(|()| pixels.into())
}
