//! The elements and attributes that take part in drawing. Whatever an editor adds to them is left out.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use resvg::usvg::roxmltree::Node;

pub(super) const SVG: &str = "http://www.w3.org/2000/svg";
pub(super) const XLINK: &str = "http://www.w3.org/1999/xlink";
const HTML_AND_MATHML: [&str; 2] = ["http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"];

/// With the filters' `fe…`, these take effect where they stand.
const DRAWN: &str = "a animate animateMotion animateTransform circle ellipse foreignObject g image line mpath \
    path polygon polyline rect set stop svg switch text textPath tspan use";
/// These take effect only where something refers to them.
const DEFINITIONS: &str = "clipPath filter linearGradient marker mask pattern radialGradient symbol";
/// Diagram editors write their labels in HTML, inside a `foreignObject`.
const UNSEEN_HTML: &str = "annotation annotation-xml head link meta noscript script style template title";

const ATTRIBUTES: &str = "accumulate additive align alignment-baseline amplitude attributeName attributeType \
    azimuth baseFrequency baseline-shift begin bgcolor bias border by calcMode cellpadding cellspacing clip \
    clip-path clip-rule clipPathUnits color color-interpolation color-interpolation-filters colspan cx cy d \
    diffuseConstant dir direction display divisor dominant-baseline dur dx dy edgeMode elevation end exponent \
    face fill fill-opacity fill-rule filter filterUnits flood-color flood-opacity font-family font-kerning \
    font-size font-size-adjust font-stretch font-style font-variant font-weight fr from fx fy gradientTransform \
    gradientUnits height image-rendering in in2 intercept k1 k2 k3 k4 kernelMatrix kernelUnitLength keyPoints \
    keySplines keyTimes lang lengthAdjust letter-spacing lighting-color limitingConeAngle marker-end marker-mid \
    marker-start markerHeight markerUnits markerWidth mask mask-type maskContentUnits maskUnits mathvariant max \
    method min mode numOctaves offset opacity operator order orient overflow paint-order path pathLength \
    patternContentUnits patternTransform patternUnits points pointsAtX pointsAtY pointsAtZ preserveAlpha \
    preserveAspectRatio primitiveUnits r radius refX refY repeatCount repeatDur requiredExtensions \
    requiredFeatures restart result rotate rowspan rx ry scale seed shape-rendering side size slope spacing \
    specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles stop-color stop-opacity \
    stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity \
    stroke-width surfaceScale systemLanguage tableValues targetX targetY text-anchor text-decoration \
    text-rendering textLength to transform transform-origin type unicode-bidi values vector-effect viewBox \
    visibility width word-spacing writing-mode x x1 x2 xChannelSelector y y1 y2 yChannelSelector z";

static ATTRIBUTE_SET: LazyLock<BTreeSet<&str>> = LazyLock::new(|| ATTRIBUTES.split(' ').collect());

pub(super) fn is_drawn_in_place(element: Node) -> bool {
    let name = element.tag_name().name();
    match element.tag_name().namespace() {
        Some(SVG) => name.starts_with("fe") || is_among(name, DRAWN),
        namespace => {
            namespace.is_some_and(|namespace| HTML_AND_MATHML.contains(&namespace))
                && element.ancestors().any(|outer| outer.has_tag_name((SVG, "foreignObject")))
                && !is_among(name, UNSEEN_HTML)
                && !element.has_attribute("hidden")
        }
    }
}

pub(super) fn is_definition(element: Node) -> bool {
    element.tag_name().namespace() == Some(SVG) && is_among(element.tag_name().name(), DEFINITIONS)
}

pub(super) fn is_drawing_attribute(name: &str) -> bool {
    ATTRIBUTE_SET.contains(name)
}

fn is_among(name: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}
