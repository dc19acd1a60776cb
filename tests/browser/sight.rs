//! The page with large text, without colour and without motion.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use tests::{Browser, built, tour};

use crate::layout::assert_no_sideways_scroll;
use crate::{chromium, two_players};

/// What WCAG's criterion 1.4.12 lets a reader ask for.
const WIDE_SPACING: &str =
    "* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }";
/// Adds a rule to the page's styles, in place of the one that it added before.
const SET_RULE: &str = "rule => {
    if (window.addedRule == rule) return;
    if (window.addedRule) document.styleSheets[0].deleteRule(0);
    document.styleSheets[0].insertRule(window.addedRule = rule);
}";

tests_of! { every_screen_fits_320_px_with_double_text_or_wide_spacing_and_keeps_still_when_asked:
    in_arabic(tests::EDITIONS[0].1),
    in_english(tests::EDITIONS[1].1),
}
fn every_screen_fits_320_px_with_double_text_or_wide_spacing_and_keeps_still_when_asked(page: &str) {
    let browser = chromium();
    let set_font_size = |size: u32| {
        browser.cdp("Page.setFontSizes", json!({ "fontSizes": { "standard": size } }));
        browser.await_true(&format!("getComputedStyle(document.body).fontSize == '{size}px'"));
    };
    browser.resize(320, 568);
    browser.keep_still();
    browser.open(&built().address_of(page));
    // A change restyles the whole page, so each scene begins with what the last one ended in.
    let mut looks = [("wide spacing", 16, WIDE_SPACING), ("double text", 32, "* {}")];
    tour(&browser, |scene| {
        assert_eq!(browser.eval("document.getAnimations().length"), 0, "{scene}");
        for (name, font_size, rule) in looks {
            browser.eval(&format!("({SET_RULE})({rule:?})"));
            set_font_size(font_size);
            assert_no_sideways_scroll(&browser, &format!("{scene}, with {name}"));
        }
        looks.reverse();
    });
}

/// The luminance on the screen, plus WCAG's 0.05, near the rim of each cell.
fn shades(browser: &Browser, cells: [&str; 3]) -> [f64; 3] {
    browser.settle();
    let picture = BASE64_STANDARD.encode(browser.screenshot());
    let shades = browser.eval(&format!(
        "(async () => {{
            const image = Object.assign(new Image(), {{ src: 'data:image/png;base64,{picture}' }});
            await image.decode();
            const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
            canvas.drawImage(image, 0, 0);
            return {cells:?}.map(cell => {{
                const box = $(`#game [data-cell='${{cell}}']`).getBoundingClientRect();
                const pixel = canvas.getImageData(box.left + box.width * 0.26, box.top + box.height * 0.42, 1, 1).data;
                return [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * ((pixel[at] / 255 + 0.055) / 1.055) ** 2.4, 0.05);
            }});
        }})()"
    ));
    serde_json::from_value(shades).unwrap()
}

#[test]
fn red_and_yellow_differ_in_grey_by_three_to_one() {
    let browser = two_players("123");
    for (feature, value) in
        [("prefers-color-scheme", "light"), ("prefers-color-scheme", "dark"), ("forced-colors", "active")]
    {
        browser.prefer(feature, value);
        let [red, yellow, empty] = shades(&browser, ["1,1", "2,1", "5,1"]);
        assert!(yellow / red >= 3.0 && red / empty >= 1.8, "{value}: {red} {yellow} {empty}");
    }
}

#[test]
fn discs_and_the_chosen_setting_show_in_forced_colours() {
    // The last disc has a dot over its picture, so the two before it are compared.
    let browser = two_players("123");
    browser.prefer("forced-colors", "active");
    let picture = |cell| {
        browser.string(&format!("getComputedStyle($('[data-cell=\"{cell}\"]'), '::before').backgroundImage"))
    };
    assert!(
        picture("1,1").starts_with("url(")
            && picture("2,1").starts_with("url(")
            && picture("1,1") != picture("2,1")
    );
    let outline =
        |radio| browser.string(&format!("getComputedStyle($('[value={radio}] + span')).outlineStyle"));
    assert_eq!([outline("two-players"), outline("computer")], ["solid", "none"]);
}

#[test]
fn the_dark_scheme_is_dark() {
    let browser = Browser::with_game();
    for (scheme, is_dark) in [("light", false), ("dark", true)] {
        browser.prefer("prefers-color-scheme", scheme);
        let green = "+getComputedStyle(document.body).backgroundColor.split(',')[1]";
        assert_eq!(browser.eval(&format!("{green} < 128")), is_dark);
    }
}

#[test]
fn the_opponent_s_name_keeps_the_marks_above_and_below_its_letters() {
    let cut_off = Browser::with_game().eval(
        "(name => {
            name.textContent = 'أَمجد مثالي';
            const pen = new OffscreenCanvas(1, 1).getContext('2d'), text = new Range();
            pen.font = getComputedStyle(name).font;
            text.selectNodeContents(name);
            const ink = pen.measureText(name.textContent), box = name.getBoundingClientRect();
            const baseline = text.getBoundingClientRect().top + ink.fontBoundingBoxAscent;
            return [baseline - ink.actualBoundingBoxAscent < box.top, baseline + ink.actualBoundingBoxDescent > box.bottom];
        })($('#rival b'))",
    );
    assert_eq!(cut_off, json!([false, false]), "above, below");
}
