//! Of an SVG, only what is drawn is published.

use percent_encoding::percent_decode_str;

use super::between;
use super::pictures::with_picture;

const START: &str = "<svg xmlns='http://www.w3.org/2000/svg'>";

fn published(svg: &str) -> String {
    let page = with_picture(svg.as_bytes()).page();
    percent_decode_str(between(&page, "<img src=\"data:image/svg+xml,", "\"")).decode_utf8().unwrap().into()
}

/// The inside of each SVG is published as the second text.
fn assert_publishes(cases: &[(&str, &str)]) {
    for (inside, right) in cases {
        assert_eq!(published(&format!("{START}{inside}</svg>")), format!("{START}{right}</svg>"));
    }
}

#[test]
fn an_editor_s_notes_are_left_out() {
    let svg = r##"<?xml version="1.0"?>
<!-- PRIVATE -->
<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY unused "PRIVATE">]>
<svg xmlns="&ns;" xmlns:inkscape="urn:PRIVATE" xmlns:l="http://www.w3.org/1999/xlink" viewBox="0 0 9 9"
     inkscape:export-filename="C:\Users\PRIVATE\a.png" content="PRIVATE" id="PRIVATE" onload="PRIVATE()">
  <?xpacket PRIVATE?><title>PRIVATE</title><desc>PRIVATE</desc><metadata><g>PRIVATE</g></metadata>
  <inkscape:view><text>PRIVATE</text></inkscape:view><script>PRIVATE</script><flowRoot>PRIVATE</flowRoot>
  <style>/*! PRIVATE */ .PRIVATE { fill: red } @import url(PRIVATE.css); .a { /* PRIVATE */ fill: blue }</style>
  <g data-name="PRIVATE" aria-label="PRIVATE" class="PRIVATE2 a" xml:base="PRIVATE">PRIVATE<a l:href="http://PRIVATE">
    <text xml:space="preserve" direction="rtl" style="/* PRIVATE */ -inkscape-font-specification: PRIVATE; fill: red"
      >أ &amp; <!-- PRIVATE --><title>PRIVATE</title><tspan dy="1">ب</tspan></text></a></g>
  <image fill="url(PRIVATE.svg#a)" style="mask-image: url(/PRIVATE.png)"/>
</svg>
<!-- PRIVATE -->"##;
    assert_eq!(
        published(svg),
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><g class='a'><a>\
         <text xml:space='preserve' direction='rtl' style='fill:red'>أ &amp; <tspan dy='1'>ب</tspan></text></a></g>\
         <image style='mask-image:url(\"\")'></image><style>.a{fill:#00f}</style></svg>"
    );
}

#[test]
fn what_is_hidden_or_unused_is_left_out() {
    assert_publishes(&[
        ("<g display='none'><text>x</text></g><g style='fill: red; display : none'><text>x</text></g>", ""),
        ("<style>.st0{display:none} g{display:inline}</style><g class='st0'><text>x</text></g>", ""),
        ("<g visibility='hidden'><text>x</text></g><text opacity='0'>x</text>", ""),
        (
            "<defs><text id='a'>x</text><g id='b'><use href='#a'/></g></defs><symbol><text>x</text></symbol>",
            "",
        ),
        ("<pattern id='a'><text>x</text></pattern><g display='none' fill='url(#a)'/>", ""),
        ("<text id='a' display='none'>x</text><use href='#a'/>", "<use href='#a'></use>"),
        ("<text>a<tspan display='none'>x</tspan></text>", "<text>a</text>"),
    ]);
}

#[test]
fn what_a_drawn_element_needs_stays() {
    assert_publishes(&[
        (
            "<g display='none'><path id='a'/><text>x</text></g><use href='#a'/>",
            "<defs><path id='a'></path></defs><use href='#a'></use>",
        ),
        (
            "<style>g { fill: url(#أ) }</style><linearGradient id='b'><stop/></linearGradient>\
             <radialGradient id='أ' href='#b'/><g/>",
            "<linearGradient id='b'><stop></stop></linearGradient><radialGradient id='أ' href='#b'></radialGradient>\
             <g></g><style>g{fill:url(\"#أ\")}</style>",
        ),
        (
            "<style>@font-face { font-family: a; src: url(data:font/woff2;base64,AAAA) }</style>",
            "<style>@font-face{font-family:a;src:url(\"data:font/woff2;base64,AAAA\")}</style>",
        ),
    ]);
}

#[test]
fn what_is_drawn_only_at_times_or_as_html_stays() {
    let same = [
        "<g opacity='0'><animate id='a' attributeName='opacity' to='1'></animate><set begin='a.end'></set></g>",
        "<g visibility='hidden'><path visibility='visible'></path></g>",
        "<g class='a'></g><style>.a{display:none}@media (prefers-color-scheme:dark){.a{display:inline}}</style>",
        "<g opacity='0' style='animation:1s a'></g><style>@keyframes a{to{opacity:1}}</style>",
        "<g data-a='1'></g><style>[data-a]{fill:red}</style>",
        "<path id='a' display='none'></path><text><textPath href='#a'>x</textPath></text>",
        "<foreignObject><div xmlns='http://www.w3.org/1999/xhtml'>a <b>b</b></div></foreignObject>",
    ];
    assert_publishes(&same.map(|inside| (inside, inside)));
}

#[test]
fn a_picture_that_it_only_links_to_would_leave_a_hole_and_is_refused() {
    let folder = with_picture(format!("{START}<image href='photo.jpg'/></svg>").as_bytes());
    let cause = "links to `photo.jpg`, which no browser loads for it; embed that in the SVG";
    assert_eq!(folder.problems(), [format!("ar/01-a.md:3: the image `p` {cause}")]);
}
