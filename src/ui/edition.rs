//! Starting the app, and passing the page from a small edition to a larger one.
//!
//! They are all the same code. They differ in the function that draws a view, and the linker
//! leaves out whatever that function cannot reach.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::app::{App, Props};
use super::asset::{loading, use_asset};
use super::stage::Stage;
use super::views::editions;
use crate::browser::{Address, hand_over, resume};
use crate::state::Session;

pub struct Edition {
    /// Draws what it has of the stage's view, and names the edition that has the rest.
    draw: fn(&Stage) -> (Html, Option<&'static str>),
    /// Takes what the edition before has handed over, and the link.
    begin: fn(&str, &str) -> Session,
    end: fn(&Session) -> String,
}

impl Edition {
    /// The first screen alone.
    pub const OPENING: Self = Self {
        draw: editions::opening,
        begin: |_, link| Session::at(link),
        end: Session::to_handover,
    };

    /// The threshold and matrix views, without their panels. Most embeds need no more.
    pub const EXPLORER: Self = Self {
        draw: editions::explorer,
        ..Self::OPENING
    };

    /// The check view, for printouts and links.
    pub const CHECKER: Self = Self {
        draw: editions::checker,
        begin: Session::from_handover,
        end: editions::leave_checker,
    };

    pub const FULL: Self = Self {
        draw: editions::full,
        begin: Session::from_handover,
        end: |_| String::new(),
    };

    /// Replaces whatever is in `#app` with the live page.
    pub fn mount(self) {
        let (handover, address) = (hand_over(), Address::new());
        let old_root = gloo::utils::document()
            .get_element_by_id("app")
            .expect("the page has #app");
        // Yew marks its root with listeners and ids, so each edition gets an unused one.
        let root = old_root.clone_node().expect("elements clone");
        let _ = old_root.replace_with_with_node_1(&root);

        let session = Rc::new(RefCell::new((self.begin)(&handover, &address.arrive())));
        let running = Rc::new(RefCell::new(None::<AppHandle<App>>));
        let retire = Callback::from({
            let (running, address, session) = (running.clone(), address.clone(), session.clone());
            move |()| {
                address.flush();
                running.take().into_iter().for_each(AppHandle::destroy);
                (self.end)(&session.borrow())
            }
        });
        let draw = Callback::from(move |stage| {
            let (drawn, next) = (self.draw)(&stage);
            html! { <>{drawn}if let Some(next) = next { <Upgrade key={next} {next} retire={&retire} /> }</> }
        });
        let props = Props {
            session,
            address,
            draw,
        };
        running.replace(Some(
            yew::Renderer::with_root_and_props(root.unchecked_into(), props).render(),
        ));
        resume();
    }
}

#[derive(Properties, PartialEq)]
struct UpgradeProps {
    next: &'static str,
    /// Stops this edition, and gives what the next one needs.
    retire: Callback<(), String>,
}

/// Stands in for whatever this edition lacks. A reader who goes back meanwhile is not disturbed.
#[component]
fn Upgrade(UpgradeProps { next, retire }: &UpgradeProps) -> Html {
    let edition = use_asset(String::from(*next));
    let (ready, retire) = (edition.clone().ok(), retire.clone());
    use_effect_with(ready.is_some(), move |_| {
        ready.inspect(|edition| edition.start(move || retire.emit(())));
    });
    html! { <div class="upgrade">{edition.err().unwrap_or_else(loading)}</div> }
}
