//! A colour profile holds text, such as a device's or its owner's name, so it is applied to the pixels and left out.

use image::DynamicImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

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
