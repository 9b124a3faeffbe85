use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

/// An element with a computed style. The security policy allows no `style` attribute, but does allow
/// the property. A page drawn by the build cannot set one, so its `data-style` gets a rule in the style sheet.
pub fn styled(tag: &'static str, class: impl Into<Classes>, style: String, content: Html) -> Html {
    let (keys, style) = match cfg!(target_arch = "wasm32") {
        true => (
            &["class", "style"],
            AttributeOrProperty::Property(style.into()),
        ),
        false => (
            &["class", "data-style"],
            AttributeOrProperty::Attribute(style.into()),
        ),
    };
    let class =
        AttributeOrProperty::Attribute(yew::html::IntoPropValue::into_prop_value(class.into()));
    let mut element = VTag::new(tag);
    element.set_attributes(Attributes::Dynamic {
        keys,
        values: Box::new([Some(class), Some(style)]),
    });
    if let Some(children) = element.children_mut() {
        *children = content;
    }
    element.into()
}
