//! A site's own stylesheet, checked and made fit to go inline.

use std::path::Path;

use lightningcss::dependencies::{Dependency, DependencyOptions};
use lightningcss::error::ErrorLocation;
use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};

use crate::content::image;
use crate::input::{Problems, Source, limits};
use crate::oldest_browsers;

/// Minified, with its pictures inside. It is empty if the file has a problem.
pub(super) fn read(content: &Path, path: &Path, problems: &mut Problems) -> String {
    let Some(source) = Source::read(content, path, problems) else { return String::new() };
    let report = |line_in_text: u32, cause: String, problems: &mut Problems| {
        source.report(source.offset(source.line(0) + line_in_text as usize), cause, problems);
    };
    if let Some(offset) = limits::too_deep_in_css(&source.text) {
        source.report_limit(offset, format!("nested more than {} deep", limits::NESTING), problems);
        return String::new();
    }
    let options = PrinterOptions {
        minify: true,
        targets: oldest_browsers::list().into(),
        analyze_dependencies: Some(DependencyOptions { remove_imports: true }),
        ..PrinterOptions::default()
    };
    let fault = |cause: String, place: Option<ErrorLocation>| (place.map_or(0, |place| place.line), cause);
    let printed = StyleSheet::parse(&source.text, ParserOptions::default())
        .map_err(|error| fault(error.kind.to_string(), error.loc))
        .and_then(|sheet| sheet.to_css(options).map_err(|error| fault(error.kind.to_string(), error.loc)));
    let Ok(printed) =
        printed.map_err(|(line, cause)| report(line, format!("not valid CSS: {cause}"), problems))
    else {
        return String::new();
    };

    let mut css = printed.code;
    for dependency in printed.dependencies.unwrap_or_default() {
        let (line, cause) = match dependency {
            Dependency::Import(import) => (
                import.loc.start.line,
                "@import would break offline use; copy those styles into this file".to_owned(),
            ),
            Dependency::Url(link) => match address(content, path, &link.url) {
                Ok(address) if css.len() + address.len() <= limits::ALL_IMAGE_BYTES => {
                    css = css.replacen(&link.placeholder, &address, 1);
                    continue;
                }
                Ok(_) => {
                    report(
                        link.loc.start.line - 1,
                        format!("more than {} bytes of images", limits::ALL_IMAGE_BYTES),
                        problems,
                    );
                    break;
                }
                Err(cause) => (link.loc.start.line, image::fault(&link.url, &cause)),
            },
        };
        report(line - 1, cause, problems);
    }
    // In CSS `\/` is a slash, and HTML sees no closing tag in it.
    css.replace("</", "<\\/")
}

/// What `url("…")` holds in the page.
fn address(content: &Path, stylesheet: &Path, link: &str) -> Result<String, String> {
    let address = match link.starts_with('#') {
        true => link.to_owned(),
        false => image::inline(content, stylesheet, link)?.0,
    };
    Ok(address.replace('\\', "%5C").replace('"', "%22").replace(char::is_control, "%20"))
}
