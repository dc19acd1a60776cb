//! A site's logo, and the icons that are made from it.

use std::path::Path;
use std::sync::Arc;

use image::{DynamicImage, Rgba, RgbaImage, imageops};

use crate::content::pictures::raster::{self, fitted};
use crate::content::pictures::{Memo, Picture, encode, svg};

/// Twice what the masthead gives it.
const MASTHEAD_PIXELS: u32 = 112;
const TAB_PIXELS: u32 = 32;
const LARGEST_ICON: u32 = 512;
/// An SVG that is heavier goes into the page as a small PNG.
const SVG_BYTES: usize = 20_000;
/// Each icon's file, its side, and how much of that the logo takes, of 100. A mask may keep only a circle of 80.
const ICONS: [(&str, u32, u32); 4] = [
    ("icon-192.png", 192, 84),
    ("icon-512.png", LARGEST_ICON, 84),
    ("icon-maskable.png", LARGEST_ICON, 58),
    ("icon-apple.png", 180, 76),
];

#[derive(Debug)]
pub(crate) struct Logo {
    /// `data:` URLs that are safe between double quotes, in markup or in a style.
    pub(crate) in_masthead: String,
    pub(crate) in_tab: String,
    pub(crate) icons: [(&'static str, Vec<u8>); 4],
}

impl Logo {
    pub(super) fn read(content: &Path, path: &Path) -> Result<Arc<Self>, String> {
        static MADE: Memo<Arc<Logo>> = Memo::new();
        let picture = Picture::read(content, path)?;
        MADE.get(picture.bytes(), || Self::make(&picture).map(Arc::new))
    }

    fn make(picture: &Picture) -> Result<Self, String> {
        let (whole, as_svg) = match picture {
            Picture::Svg(text) => (svg::draw(text, LARGEST_ICON)?, Some(picture.inline()?.0)),
            Picture::Raster(bytes) => {
                (fitted(&raster::decode(bytes, LARGEST_ICON)?.pixels, LARGEST_ICON), None)
            }
        };
        if whole.to_rgba8().pixels().all(|pixel| pixel[3] == 0) {
            return Err("draws nothing; if it is text, turn that into outlines".to_owned());
        }
        let small = |side: u32| encode::smallest(&fitted(&whole, side)).address();
        Ok(Self {
            in_masthead: as_svg
                .filter(|svg| svg.len() <= SVG_BYTES)
                .unwrap_or_else(|| small(MASTHEAD_PIXELS)),
            in_tab: encode::png(&on_square(&whole, TAB_PIXELS, 100, Rgba([0; 4]))).address(),
            icons: ICONS.map(|(name, side, share)| {
                (name, encode::icon(&on_square(&whole, side, share, Rgba([255; 4]))))
            }),
        })
    }
}

fn on_square(picture: &DynamicImage, side: u32, share: u32, background: Rgba<u8>) -> DynamicImage {
    let logo = fitted(picture, side * share / 100).into_rgba8();
    let mut square = RgbaImage::from_pixel(side, side, background);
    let margin = |length: u32| i64::from((side - length) / 2);
    imageops::overlay(&mut square, &logo, margin(logo.width()), margin(logo.height()));
    square.into()
}
