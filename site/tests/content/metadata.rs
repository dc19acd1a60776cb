//! Of a picture, only the pixels are published.

use image::codecs::png::PngEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use moxcms::ColorProfile;

use super::Folder;
use super::pictures::{inlined, with_logo, with_picture};
use super::planted::{Planted, data_url, file, holds_marker, icc, is_published, pictures};
use super::settings::{PAGE, site};

#[test]
fn a_small_picture_loses_its_notes_and_nothing_else() {
    for Planted { name, plain, noted } in pictures(30, 20) {
        assert!(holds_marker(data_url(&noted).split_once("name=PRIVATE").unwrap().1.as_bytes()), "{name}");
        assert!(inlined(&with_picture(&noted)) == plain, "{name}");
    }
}

#[test]
fn no_note_is_published_wherever_a_picture_is_used() {
    for Planted { name, noted, .. } in [pictures(30, 20), pictures(1000, 4)].into_iter().flatten() {
        let url = data_url(&noted);
        let svg = |inside: &str| {
            let namespaces = "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'";
            format!("<svg {namespaces} viewBox='0 0 9 9'><rect width='9' height='9'/>{inside}</svg>")
        };
        let inner = svg(&format!("<image width='9' height='9' xlink:href='{url}'/>"));
        let outer = svg(&format!(
            "<image href='{}'/><style>rect {{ mask-image: url({url}) }}</style><g style='mask-image: url({url})'/>\
             <filter id='f'><feImage href='{url}'/></filter><g filter='url(#f)'/>\
             <foreignObject><img xmlns='http://www.w3.org/1999/xhtml' src='{url}'/></foreignObject>",
            data_url(inner.as_bytes())
        ));
        let css = format!(
            "a {{ background: url(p), url({url}), url(p.svg); --a: url('{}'); mask-image: image-set('{url}' 1x) }}",
            data_url(inner.as_bytes())
        );
        let folder = site(&[
            ("ar/01-a.md", format!("# A\n\n![a](../p) ![a](../p.svg) ![a]({url})").as_bytes()),
            ("site.toml", b"stylesheet = 'a.css'"),
            ("a.css", css.as_bytes()),
            ("p", &noted),
            ("p.svg", outer.as_bytes()),
        ]);
        assert!(!is_published(&folder), "{name}");
        let count = |folder: &Folder| folder.page().matches(";base64,").count();
        assert_eq!(count(&folder) - count(&site(&[PAGE])), 16, "{name}");
    }
}

#[test]
fn no_note_of_a_logo_is_published() {
    let mut logos: Vec<Vec<u8>> = pictures(30, 1).into_iter().map(|picture| picture.noted).collect();
    let image = format!("<image width='30' height='1' href='{}'/>", data_url(&logos[1]));
    logos.push(
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 30 1'><!-- PRIVATE -->{image}</svg>")
            .into(),
    );
    for (index, logo) in logos.iter().enumerate() {
        assert!(!is_published(&with_logo(logo)), "{index}");
    }
}

#[test]
fn a_colour_profile_is_applied_and_left_out() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(icc(ColorProfile::new_display_p3())).unwrap();
    RgbImage::from_pixel(8, 8, Rgb([200, 60, 60])).write_with_encoder(encoder).unwrap();
    let published = inlined(&with_picture(&bytes));
    assert!(!published.windows(4).any(|name| name == b"iCCP"));
    // As CSS converts color(display-p3 0.784 0.235 0.235).
    let pixel = image::load_from_memory(&published).unwrap().into_rgb8()[(0, 0)];
    assert!(pixel.0.iter().zip([217, 42, 52]).all(|(got, right)| got.abs_diff(right) <= 2), "{pixel:?}");
}

#[test]
fn what_was_erased_from_a_png_is_not_published() {
    let erased =
        RgbaImage::from_fn(8, 8, |x, y| Rgba([30 * x as u8, 30 * y as u8, 9, if x < 4 { 0 } else { 255 }]));
    let published = inlined(&with_picture(&file(erased.clone(), ImageFormat::Png)));
    for (before, after) in
        erased.pixels().zip(image::load_from_memory(&published).unwrap().to_rgba8().pixels())
    {
        assert_eq!(*after, if before[3] == 0 { Rgba([0; 4]) } else { *before });
    }
}

#[test]
fn an_embedded_picture_that_cannot_be_cleaned_is_refused() {
    let embed = |bytes: &[u8]| {
        format!("<svg xmlns='http://www.w3.org/2000/svg'><image href='{}'/></svg>", data_url(bytes))
    };
    let kinds = "must be a PNG, JPEG, GIF, WebP or SVG (in UTF-8) file";
    assert_eq!(
        with_picture(embed(b"II*\0 a TIFF").as_bytes()).problems(),
        [format!("ar/01-a.md:3: the image `p` holds a picture that {kinds}")]
    );
    let page = format!("# A\n\n![a]({})", data_url(b"BM a bitmap"));
    assert_eq!(
        site(&[("ar/01-a.md", page.as_bytes())]).problems(),
        [format!("ar/01-a.md:3: the image `data:…` {kinds}")]
    );
    let nested = (0..7).fold(embed(b""), |inner, _| embed(inner.as_bytes()));
    assert!(with_picture(nested.as_bytes()).problems()[0].ends_with("is inside more than 5 others"));
}
