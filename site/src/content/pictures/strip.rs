//! Copies the parts of a picture's file that hold its pixels, and no others. It costs no quality, and a picture that
//! moves still does. Each format has a list of what is kept, so notes of a kind that we do not know are left out too.

use image::ImageFormat;

/// `None` if the file is cut short.
pub(super) fn pixels_only(format: ImageFormat, file: &[u8]) -> Option<Vec<u8>> {
    match format {
        ImageFormat::Jpeg => jpeg(file),
        ImageFormat::Png => png(file),
        ImageFormat::Gif => gif(file),
        _ => webp(file),
    }
}

fn jpeg(mut rest: &[u8]) -> Option<Vec<u8>> {
    // A scan's data holds 0xff only before a zero or a restart marker.
    let to_marker = |bytes: &[u8]| {
        bytes.windows(2).position(|pair| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff))
    };
    let mut kept = rest.split_off(..2)?.to_vec();
    loop {
        rest = &rest[to_marker(rest)?..];
        if rest[1] == 0xd9 {
            return Some([&kept, &rest[..2]].concat());
        }
        let length = u16::from_be_bytes(*rest[2..].first_chunk()?);
        match rest.split_off(..2 + usize::from(length))? {
            scan @ [_, 0xda, ..] => kept.extend([scan, rest.split_off(..to_marker(rest)?)?].concat()),
            // The frame's header, its tables and its restart interval.
            segment @ [_, 0xc0..=0xcf | 0xdb..=0xdd, ..] => kept.extend(segment),
            // Adobe's twelve bytes say whether the channels are RGB, YCbCr or inks.
            segment @ [_, 0xee, 0, 14, b'A', b'd', b'o', b'b', b'e', ..] => kept.extend(segment),
            _ => {}
        }
    }
}

fn png(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut kept = rest.split_off(..8)?.to_vec();
    loop {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let chunk = rest.split_off(..length.checked_add(12)?)?;
        match &chunk[4..8] {
            b"IEND" => return Some([&kept[..], b"\0\0\0\0IEND\xae\x42\x60\x82"].concat()),
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" | b"acTL" | b"fcTL" | b"fdAT" => kept.extend(chunk),
            // A few numbers that say how the colours are meant.
            b"sRGB" | b"gAMA" | b"cHRM" | b"cICP" => kept.extend(chunk),
            _ => {}
        }
    }
}

fn gif(mut rest: &[u8]) -> Option<Vec<u8>> {
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6_usize << (flags & 7) };
    let mut kept = rest.split_off(..13 + palette(*rest.get(10)?))?.to_vec();
    loop {
        let mut end = match rest.first() {
            Some(b'!') => 2,
            Some(b',') => 11 + palette(*rest.get(9)?),
            _ => return Some([&kept[..], b";"].concat()),
        };
        while *rest.get(end)? != 0 {
            end += 1 + usize::from(rest[end]);
        }
        match rest.split_off(..=end)? {
            // A frame, or its delay and transparency.
            block @ ([b',', ..] | [b'!', 0xf9, 4, _, _, _, _, 0]) => kept.extend(block),
            // How often it repeats.
            block if block.len() >= 19 && block.starts_with(b"!\xff\x0bNETSCAPE2.0\x03\x01") => {
                kept.extend([&block[..18], &[0]].concat());
            }
            _ => {}
        }
    }
}

fn webp(file: &[u8]) -> Option<Vec<u8>> {
    let length = u32::from_le_bytes(*file.get(4..)?.first_chunk()?) as usize;
    let chunks = webp_chunks(file.get(8..)?.get(4..length)?, false)?;
    Some(riff_chunk(b"RIFF", &[b"WEBP", &chunks[..]].concat()))
}

fn webp_chunks(mut rest: &[u8], is_in_frame: bool) -> Option<Vec<u8>> {
    const ALPHA_AND_ANIMATION: u8 = 0x12;
    let mut kept = Vec::new();
    while let Some((name, length)) = rest.split_off(..8).map(|header| header.split_at(4)) {
        let data = rest.split_off(..u32::from_le_bytes(*length.first_chunk()?) as usize)?;
        rest = rest.get(data.len() % 2..).unwrap_or_default();
        let data = match name {
            b"VP8 " | b"VP8L" | b"ALPH" | b"ANIM" => data.to_vec(),
            // Its other flags promise the notes that are left out.
            b"VP8X" => [&[data.first()? & ALPHA_AND_ANIMATION], data.get(1..10)?].concat(),
            b"ANMF" if !is_in_frame => [data.get(..16)?, &webp_chunks(&data[16..], true)?].concat(),
            _ => continue,
        };
        kept.extend(riff_chunk(name, &data));
    }
    Some(kept)
}

fn riff_chunk(name: &[u8], data: &[u8]) -> Vec<u8> {
    [name, &(data.len() as u32).to_le_bytes(), data, &[0][..data.len() % 2]].concat()
}
