//! Photographs, damaged pictures and logos.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::{GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::Folder;
use super::planted::file;
use super::settings::{PAGE, site};

const RED: Rgb<u8> = Rgb([200, 0, 0]);

pub(super) fn with_picture(bytes: &[u8]) -> Folder {
    site(&[("ar/01-a.md", b"# A\n\n![a](p)"), ("ar/p", bytes)])
}

pub(super) fn with_logo(bytes: &[u8]) -> Folder {
    site(&[PAGE, ("site.toml", b"logo = 'logo'"), ("logo", bytes)])
}

pub(super) fn inlined(folder: &Folder) -> Vec<u8> {
    let page = folder.page();
    let address = page.split_once("<img src=\"").unwrap().1.split_once('"').unwrap().0;
    BASE64_STANDARD.decode(address.split_once(";base64,").unwrap().1).unwrap()
}

/// Red at its left, as the sensor saw it, with a note that it is to be turned a quarter to the right.
fn photograph(width: u32, height: u32) -> Vec<u8> {
    let pixels =
        RgbImage::from_fn(width, height, |x, y| if x < width / 2 { RED } else { Rgb([0, y as u8, x as u8]) });
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
    let turn = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata([turn, &b"taken at home \xff\xd9"[..]].concat()).unwrap();
    encoder.encode_image(&pixels).unwrap();
    bytes
}

#[test]
fn a_photograph_is_turned_upright_scaled_down_and_stripped_of_its_notes() {
    // A phone may add a film after the picture, which takes the file past the limit of other pictures.
    let folder = with_picture(&[photograph(1920, 240), vec![7; 2_000_000]].concat());
    let bytes = inlined(&folder);
    let picture = image::load_from_memory(&bytes).unwrap();
    assert_eq!(picture.dimensions(), (120, 960));
    assert!(picture.get_pixel(60, 20)[0] > 180 && picture.get_pixel(60, 940)[0] < 30);
    assert!(bytes.len() < 10_000 && !bytes.windows(4).any(|word| word == b"home"));
    assert!(folder.page().contains("width=\"120\" height=\"960\""));
}

#[test]
fn a_picture_that_is_cut_or_that_no_browser_draws_is_refused() {
    let cause =
        |bytes: &[u8]| with_picture(bytes).problems().remove(0).replace("ar/01-a.md:3: the image `p` ", "");
    let jpeg = photograph(200, 200);
    assert!(cause(&jpeg[..400]).starts_with("is damaged or cut short: "));
    for length in [jpeg.len() / 2, jpeg.len() - 2] {
        assert_eq!(cause(&jpeg[..length]), "is damaged or cut short: the file has no end");
    }
    let noise = RgbImage::from_fn(60, 60, |x, y| Rgb([(x * y) as u8, x as u8, (7 * y) as u8]));
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
        let whole = file(noise.clone(), format);
        assert!(cause(&whole[..whole.len() / 2]).starts_with("is damaged or cut short: "), "{format:?}");
    }
    let svg = |inside: &str| format!("<svg xmlns='http://www.w3.org/2000/svg'>{inside}</svg>").into_bytes();
    for inside in ["<text>a & b</text>", "<g>", "<text>&nbsp;</text>"] {
        assert!(
            cause(&svg(inside)).starts_with("is not well-formed XML, so no browser draws it: "),
            "{inside}"
        );
    }
    assert_eq!(cause(&svg(&"<g>".repeat(100_000))), "is nested more than 50 deep");
    assert!(cause(b"\0\0\0\x18ftypheic").starts_with("is HEIC"));
}

#[test]
fn too_many_pixels_are_refused_by_the_header_alone() {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 9000, 8000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    assert_eq!(
        with_picture(&bytes).problems(),
        ["ar/01-a.md:3: the image `p` has 9000 × 8000 pixels, over the limit of 65000000"]
    );
}

#[test]
fn the_icons_are_made_from_the_logo() {
    let svg =
        b"<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 2 1\" style=\"font-family:'Noto Sans'\">\
                <rect width=\"2\" height=\"1\" fill=\"#c80000\"/></svg>";
    for logo in [svg.to_vec(), file(RgbImage::from_pixel(60, 30, RED), ImageFormat::Png)] {
        let icons = with_logo(&logo).files().into_iter().filter(|file| file.path.ends_with(".png"));
        let sides = icons.map(|file| {
            let icon = image::load_from_memory(&file.bytes).unwrap().into_rgb8();
            let middle = icon.width() / 2;
            assert_eq!([icon[(middle, middle)], icon[(middle, 2)]], [RED, Rgb([255; 3])], "{}", file.path);
            icon.width()
        });
        assert_eq!(sides.collect::<Vec<_>>(), [192, 512, 512, 180]);
    }
    assert!(with_logo(svg).page().contains("style='font-family:Noto Sans'"));
    assert_eq!(
        with_logo(b"<svg xmlns='http://www.w3.org/2000/svg'/>").problems(),
        ["site.toml:1: the logo `logo` draws nothing; if it is text, turn that into outlines"]
    );
}

#[test]
fn a_picture_is_found_as_other_generators_would_find_it() {
    let svg: &[u8] = b"<svg xmlns='http://www.w3.org/2000/svg'/>";
    for (markup, file) in [
        ("![a](/assets/a.svg)", "assets/a.svg"),
        ("![a](/a.svg)", "static/a.svg"),
        ("![a](/a.svg)", "ar/a.svg"),
        ("![a](images/a.svg)", "images/a.svg"),
        ("![a](../a.svg)", "ar/unit/a.svg"),
        ("![a](\u{623}ول.svg)", "ar/unit/\u{627}\u{654}ول.svg"),
        ("<figure>\n<img src=\"a.svg\" alt=\"a\" width=90>\n</figure>", "ar/unit/a.svg"),
    ] {
        let folder = site(&[("ar/unit/01-a.md", format!("# A\n\n{markup}").as_bytes()), (file, svg)]);
        assert!(
            folder.article("a").contains("<img src=\"data:image/svg") && folder.warnings().is_empty(),
            "{markup}"
        );
    }
}

#[test]
fn a_picture_that_is_not_found_leaves_its_words_and_one_without_words_is_shown() {
    let page = "# A\n\n![أ](no.png)\n![ب](https://e.org/b.png)\n![](../p)";
    let folder = site(&[("ar/01-a.md", page.as_bytes()), ("p", &photograph(8, 8))]);
    assert!(folder.article("a").starts_with("<p>أ\nب\n<img src="));
    assert_eq!(
        folder.warnings().join("\n").replace("ar/01-a.md:", ""),
        "3: the image `no.png` is not there; its path starts at this file's folder, or with / at the content folder
4: the image `https://e.org/b.png` is remote, which would break offline use; save it in the content folder
5: the image `../p` has no text alternative, so a screen reader passes it over"
    );
}

#[test]
fn a_logo_s_soft_edges_get_no_dark_fringe() {
    let white_disc = RgbaImage::from_fn(90, 90, |x, y| {
        Rgba([if x.abs_diff(45).pow(2) + y.abs_diff(45).pow(2) < 900 { 255 } else { 0 }; 4])
    });
    for icon in
        with_logo(&file(white_disc, ImageFormat::Png)).files().iter().filter(|it| it.path.ends_with(".png"))
    {
        let darkest = image::load_from_memory(&icon.bytes).unwrap().into_luma8().iter().copied().min();
        assert!(darkest > Some(250), "{}: {darkest:?}", icon.path);
    }
}

/// The profile is a small one of our own, and the colours are those that Little CMS gives by it.
#[test]
fn a_photograph_in_printing_inks_has_the_colours_of_its_profile() {
    for jpeg in [&include_bytes!("inks/cmyk.jpg")[..], include_bytes!("inks/ycck.jpg")] {
        let picture = image::load_from_memory(&inlined(&with_picture(jpeg))).unwrap().into_rgb8();
        for (x, right) in [(8, [104, 179, 217]), (40, [204, 116, 81])] {
            let pixel = picture[(x, 8)];
            assert!(pixel.0.iter().zip(right).all(|(got, right)| got.abs_diff(right) <= 5), "{pixel:?}");
        }
    }
}
