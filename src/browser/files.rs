//! Text as files, and files dropped on the page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, HtmlElement, Url};

pub fn blob(text: &str, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).ok()
}

pub fn download(name: &str, content: &Blob) -> Option<()> {
    let address = Url::create_object_url_with_blob(content).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Some(())
}

/// Without this, a file dropped beside the drop target would replace the page.
pub fn watch_drops(on_drop: impl Fn(File) + Clone + 'static) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let on_drop = on_drop.clone();
        EventListener::new_with_options(
            &window(),
            kind,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
                if let Some(transfer) =
                    transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0))
                {
                    event.prevent_default();
                    transfer
                        .files()
                        .and_then(|files| files.get(0))
                        .into_iter()
                        .for_each(&on_drop);
                }
            },
        )
    })
}
