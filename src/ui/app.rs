//! The root component: keeps the session and the address in step.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::byline::byline;
use super::controls::{Shared, alert, button};
use super::header::{Header, Tab};
use super::stage::Stage;
use super::store::{SharedSession, Store};
use super::typing::on_undo_key;
use super::views;
use crate::browser::{
    Address, absolute_link, apply_theme, focus_heading_if_lost, guard_clicks, keep_dropped_file,
    keep_focus, mark_page, report_to_host, set_full_screen, set_title, watch_drops,
};
use crate::state::{Action, LinkError, Session, View};

const DAMAGED: &str = "This link cannot be opened";
const LACKS_ROWS: &str = "A link holds no rows, so this is the matrix at the threshold that was set. To move the threshold, open the file again under Check.";

#[derive(Properties)]
pub struct Props {
    pub session: SharedSession,
    pub address: Rc<Address>,
    pub draw: Callback<Stage, Html>,
}

/// They never change.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// How much of the page an action has changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Figure,
    /// The tabs, the theme or the title too.
    Page,
    /// The view was replaced, perhaps with the control that had the focus.
    View,
}

pub struct App {
    store: Store,
    tabs: Vec<Tab>,
    share: Callback<(), Shared>,
    is_new_view: bool,
    listeners: Vec<EventListener>,
}

fn act(session: &mut Session, address: &Address, action: Action) -> Change {
    let (brings_data, before) = (
        matches!(action, Action::Report(_, Some(_))),
        session.state.view.name(),
    );
    let is_milestone = action.is_milestone();
    let mut leaves_view = action.leaves_view();
    let dresses = is_milestone || brings_data || matches!(action, Action::SetTheme(_));
    session.apply(action);
    leaves_view |= session.state.view.name() != before;
    let state = &session.state;
    // Only the latest state of imported data is held, so it gets one entry in the history.
    let is_new_entry = leaves_view || (is_milestone && state.view.link_loss().is_none());
    if is_new_entry && !state.embed {
        address.push(&state.to_link());
    } else if session.damage.is_none() {
        address.replace(state.to_link());
    }
    match leaves_view {
        true => Change::View,
        false if dresses => Change::Page,
        false => Change::Figure,
    }
}

fn tabs(session: &Session) -> Vec<Tab> {
    let tab = |view: View| Tab {
        name: view.name(),
        link: session.state.moved_to(view).to_link(),
    };
    session.tabs().into_iter().map(tab).collect()
}

impl App {
    fn dress_page(&self) {
        let session = self.store.session();
        let state = &session.state;
        apply_theme(state.theme);
        let is_presenting = matches!(&state.view, View::Learn(view) if view.presenting);
        mark_page("data-presenting", is_presenting);
        mark_page("data-embedded", state.embed);
        if !is_presenting {
            set_full_screen(false);
        }
        if session.damage.is_some() {
            set_title(DAMAGED);
        } else if let Some(title) = state.words.title() {
            set_title(title);
        } else if let Some((title, _)) = views::heading(&state.view) {
            set_title(title);
        }
    }

    fn listen(&self, context: &Context<Self>) -> Vec<EventListener> {
        let Props {
            session, address, ..
        } = context.props();
        let (link, navigated) = (context.link().clone(), Rc::clone(session));
        let mut listeners = Vec::from(address.watch(move |fragment| {
            let mut session = navigated.borrow_mut();
            let before = session.state.view.name();
            session.navigate(&fragment);
            let is_same_view = session.state.view.name() == before;
            link.send_message(if is_same_view {
                Change::Page
            } else {
                Change::View
            });
        }));
        let stage = self.store.stage();
        let dispatch = stage.dispatch.clone();
        listeners.extend(watch_drops(move |file| {
            keep_dropped_file(&file);
            dispatch.emit(Action::SwitchTo("check"));
        }));
        listeners.push(follow_links(Rc::clone(session), stage.dispatch.clone()));
        listeners.extend(keep_focus());
        listeners.extend(guard_clicks());
        listeners.push(EventListener::new_with_options(
            &gloo::utils::document(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| on_undo_key(&stage, event.unchecked_ref()),
        ));
        listeners
    }
}

/// A plain link would drop the theme, and end a presentation.
fn follow_links(session: SharedSession, dispatch: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&gloo::utils::document(), "click", options, move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        let target = || {
            let link = event
                .target_dyn_into::<web_sys::Element>()?
                .closest(":is(.prose, .passage) a[href^='#/'], .invitation")
                .ok()??;
            // An embed has no way back, so its links open a new tab.
            let state = Some(&session.borrow().state)
                .filter(|state| !state.embed)?
                .clone();
            state.following(&link.get_attribute("href")?)
        };
        if let Some(target) = target().filter(|_| {
            !(click.ctrl_key()
                || click.meta_key()
                || click.shift_key()
                || event.default_prevented())
        }) {
            event.prevent_default();
            dispatch.emit(Action::Explore(target));
        }
    })
}

fn damage_report(stage: &Stage, damage: &LinkError) -> Html {
    let start_over = stage.on_click(Action::Open(View::default()));
    html! {
        <div class="heading">
            <h1>{if stage.can_leave() { DAMAGED } else { "This figure cannot be shown" }}</h1>
            {alert(damage.to_string())}
            if stage.can_leave() { <p>{button("Open the worked example", start_over)}</p> }
        </div>
    }
}

impl Component for App {
    type Message = Change;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props {
            session, address, ..
        } = context.props();
        let store = Store::new(Rc::clone(session), {
            let (link, address) = (context.link().clone(), Rc::clone(address));
            move |session, action| link.send_message(act(session, &address, action))
        });
        let shared = Rc::clone(session);
        let mut app = Self {
            store,
            tabs: tabs(&session.borrow()),
            share: Callback::from(move |()| {
                let state = &shared.borrow().state;
                Shared {
                    text: absolute_link(&state.to_link()),
                    caveat: state.view.link_loss(),
                }
            }),
            is_new_view: false,
            listeners: Vec::new(),
        };
        // The build draws this component too, with no page around it.
        if cfg!(target_arch = "wasm32") {
            app.listeners = app.listen(context);
            app.dress_page();
        }
        app
    }

    fn update(&mut self, _: &Context<Self>, change: Change) -> bool {
        self.is_new_view |= change == Change::View;
        if change != Change::Figure {
            self.tabs = tabs(&self.store.session());
            self.dress_page();
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // Moving the focus sends actions, so the session must not stay borrowed.
        let is_damaged = self.store.session().damage.is_some();
        let state = &self.store.stage().state;
        if std::mem::take(&mut self.is_new_view)
            && !state.embed
            && views::heading(&state.view).is_some()
        {
            // A lesson has no heading here, and finds its own place.
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            focus_heading_if_lost();
        }
        if state.embed && !is_damaged && !matches!(state.view, View::Hosted(_)) {
            report_to_host(state);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, stage) = (self.store.session(), self.store.stage());
        let state = &session.state;
        html! {
            <>
                if !state.embed {
                    <Header tabs={self.tabs.clone()} current={views::tab_of(&state.view)} theme={state.theme}
                        dispatch={&stage.dispatch} address={&self.share} />
                }
                <main class={if state.embed { "embedded" } else { "page" }}>
                    if let Some(damage) = &session.damage {
                        {damage_report(&stage, damage)}
                    } else {
                        if let Some((title, introduction)) = views::heading(&state.view).filter(|_| state.words.title().is_none()) {
                            <div class={if state.embed { "unseen" } else { "heading" }}>
                                <h1 tabindex="-1">{title}</h1>
                                <p>{introduction}</p>
                            </div>
                        }
                        {byline(state)}
                        if session.lacks_rows && !state.embed {
                            <p class="notice">{LACKS_ROWS}</p>
                        }
                        {context.props().draw.emit(stage.clone())}
                    }
                </main>
            </>
        }
    }
}
