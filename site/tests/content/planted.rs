//! Pictures with a marker in every place where their format can hold a note, and a search for it in a built site.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{DynamicImage, Frame, ImageFormat, Rgb, RgbImage};
use moxcms::{ColorProfile, ProfileText};
use percent_encoding::percent_decode;

use super::Folder;

pub(super) const MARKER: &str = "PRIVATE";
const NOTE: &[u8] = b"<x:xmpmeta>PRIVATE 24.7N 46.7E</x:xmpmeta>";
/// With no orientation.
const EXIF: &[u8] = b"MM\0*\0\0\0\x08\0\0\0\0\0\0PRIVATE";

pub(super) struct Planted {
    pub(super) name: &'static str,
    pub(super) plain: Vec<u8>,
    pub(super) noted: Vec<u8>,
}

/// Each format, still and moving.
pub(super) fn pictures(width: u32, height: u32) -> Vec<Planted> {
    let frames =
        [40, 200].map(|red| RgbImage::from_fn(width, height, |x, y| Rgb([red, (x / 4 * 4) as u8, y as u8])));
    let still = |format: ImageFormat| file(frames[0].clone(), format);
    let plant = |name, plain: Vec<u8>, add: fn(&[u8]) -> Vec<u8>| Planted {
        name,
        noted: [&add(&plain), NOTE].concat(),
        plain,
    };
    let jpeg = still(ImageFormat::Jpeg);
    let (jfif, jfif_length) = (2, 18);
    let webp = |notes: bool, is_moving: bool| webp(&frames, notes, is_moving);
    let planted_webp = |name, is_moving| Planted {
        name,
        plain: webp(false, is_moving),
        noted: [&webp(true, is_moving), NOTE].concat(),
    };
    vec![
        plant("JPEG", [&jpeg[..jfif], &jpeg[jfif + jfif_length..]].concat(), noted_jpeg),
        plant("PNG", still(ImageFormat::Png), noted_png),
        plant("moving PNG", moving_png(&frames), noted_png),
        plant("GIF", still(ImageFormat::Gif), noted_gif),
        plant("moving GIF", moving_gif(&frames), noted_gif),
        planted_webp("WebP", false),
        planted_webp("moving WebP", true),
    ]
}

pub(super) fn file(pixels: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub(super) fn icc(mut profile: ColorProfile) -> Vec<u8> {
    profile.copyright = Some(ProfileText::PlainString(MARKER.to_owned()));
    profile.encode().unwrap()
}

pub(super) fn data_url(bytes: &[u8]) -> String {
    format!("data:image/png;name={MARKER};base64,{}", BASE64_STANDARD.encode(bytes))
}

fn noted_jpeg(plain: &[u8]) -> Vec<u8> {
    let segment = |kind: u8, parts: &[&[u8]]| {
        let data = parts.concat();
        [&[0xff, kind], &(data.len() as u16 + 2).to_be_bytes(), &data[..]].concat()
    };
    let thumbnail = [&b"\xff\xd8"[..], &segment(0xfe, &[NOTE]), b"\xff\xd9"].concat();
    let mut notes = vec![
        segment(0xe0, &[b"JFXX\0\x10", &thumbnail]),
        segment(0xe1, &[b"Exif\0\0", EXIF, &thumbnail]),
        segment(0xe1, &[b"http://ns.adobe.com/xap/1.0/\0", NOTE]),
        segment(0xe2, &[b"ICC_PROFILE\0\x01\x01", &icc(ColorProfile::new_srgb())]),
        segment(0xed, &[b"Photoshop 3.0\08BIM\x04\x04\0\0\0\0\0\x0c\x1c\x02\x5a\0\x07PRIVATE"]),
        segment(0xfe, &[NOTE]),
    ];
    notes.extend((0xe0..=0xef).map(|kind| segment(kind, &[NOTE])));
    let (picture, end) = plain[2..].split_at(plain.len() - 4);
    [&plain[..2], &notes.concat(), picture, &segment(0xfe, &[NOTE]), end, &thumbnail].concat()
}

fn noted_png(plain: &[u8]) -> Vec<u8> {
    const HEADER: usize = 33;
    const END: usize = 12;
    // The encoder gives each chunk its checksum.
    let mut info = png::Info::with_size(1, 1);
    info.icc_profile = Some(icc(ColorProfile::new_srgb()).into());
    let mut notes = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut notes, info).unwrap();
    encoder.add_text_chunk("Author".to_owned(), MARKER.to_owned()).unwrap();
    encoder.add_ztxt_chunk(MARKER.to_owned(), MARKER.to_owned()).unwrap();
    encoder.add_itxt_chunk("XML:com.adobe.xmp".to_owned(), MARKER.to_owned()).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for name in [b"eXIf", b"caBX", b"prVt"] {
        writer.write_chunk(png::chunk::ChunkType(*name), EXIF).unwrap();
    }
    drop(writer);
    let (notes, end) = (&notes[HEADER..notes.len() - END], plain.len() - END);
    [&plain[..HEADER], notes, &plain[HEADER..end], notes, &plain[end..]].concat()
}

fn moving_png(frames: &[RgbImage]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frames[0].width(), frames[0].height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_animated(frames.len() as u32, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    frames.iter().for_each(|frame| writer.write_image_data(frame).unwrap());
    writer.finish().unwrap();
    bytes
}

fn noted_gif(plain: &[u8]) -> Vec<u8> {
    let note = [&[NOTE.len() as u8], NOTE, &[0]].concat();
    let starts: [&[u8]; 4] =
        [b"!\xfe", b"!\xff\x0bXMP DataXMP", b"!\xff\x0bICCRGBG1012", b"!\x01\x0c\0\0\0\0\0\0\0\0\0\0\0\0"];
    let notes = starts.map(|start| [start, &note].concat()).concat();
    let (first, end) = (plain.iter().skip(13).position(|&byte| byte == b'!').unwrap() + 13, plain.len() - 1);
    [&plain[..first], &notes, &plain[first..end], &notes, &plain[end..]].concat()
}

fn moving_gif(frames: &[RgbImage]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, 30);
    encoder.set_repeat(Repeat::Infinite).unwrap();
    encoder.encode_frames(frames.iter().map(|it| Frame::new(DynamicImage::from(it.clone()).into()))).unwrap();
    drop(encoder);
    bytes
}

fn webp(frames: &[RgbImage], has_notes: bool, is_moving: bool) -> Vec<u8> {
    let chunk = |name: &[u8], parts: &[&[u8]]| {
        let data = parts.concat();
        [name, &(data.len() as u32).to_le_bytes(), &data, &vec![0; data.len() % 2]].concat()
    };
    let note = |name: &[u8], data: &[u8]| if has_notes { chunk(name, &[data]) } else { Vec::new() };
    let size =
        [frames[0].width(), frames[0].height()].map(|side| (side - 1).to_le_bytes()[..3].to_vec()).concat();
    let pixels = |frame: &RgbImage| file(frame.clone(), ImageFormat::WebP).split_off(12);
    let frame =
        |it: &RgbImage| chunk(b"ANMF", &[&[0; 6], &size, &[100, 0, 0, 2], &pixels(it), &note(b"mine", NOTE)]);
    let picture = match is_moving {
        true => [chunk(b"ANIM", &[&[0; 6]]), frames.iter().flat_map(frame).collect()].concat(),
        false => pixels(&frames[0]),
    };
    let header = chunk(b"VP8X", &[&[0x2c * u8::from(has_notes) + 2 * u8::from(is_moving), 0, 0, 0], &size]);
    let (profile, exif, xmp) =
        (note(b"ICCP", &icc(ColorProfile::new_srgb())), note(b"EXIF", EXIF), note(b"XMP ", NOTE));
    chunk(b"RIFF", &[b"WEBP", &header, &profile, &picture, &exif, &xmp, &note(b"PSAI", NOTE)])
}

/// Whether any built file holds the marker, under any layers of base64 and percent signs.
pub(super) fn is_published(folder: &Folder) -> bool {
    folder.files().iter().any(|file| holds_marker(&file.bytes))
}

pub(super) fn holds_marker(bytes: &[u8]) -> bool {
    let bytes: Vec<u8> = percent_decode(bytes).collect();
    let text = String::from_utf8_lossy(&bytes);
    let decode = |rest: &str| {
        let digits = rest.split(|it: char| !it.is_ascii_alphanumeric() && !"+/=".contains(it)).next();
        BASE64_STANDARD.decode(digits.unwrap()).unwrap()
    };
    text.contains(MARKER) || text.split(";base64,").skip(1).any(|rest| holds_marker(&decode(rest)))
}
