//! The root component: keeps the session and the address in step.

use gloo::events::EventListener;
use yew::prelude::*;

use super::asset::loading;
use super::controls::{Shared, alert, button};
use super::edition::{Views, upgrade};
use super::header::{Header, Tab};
use super::stage::Stage;
use super::views;
use crate::browser::{
    Address, absolute_link, apply_theme, focus_heading_if_lost, inherited_links, keep_dropped_file,
    keep_focus, report_to_host, set_title, watch_drops,
};
use crate::state::{Action, LinkError, Session, View};

const DAMAGED: &str = "This link cannot be opened";
const LACKS_ROWS: &str = "A link holds no rows, so this is the matrix at the threshold that was set. To move the threshold, open the file again under Check.";

#[derive(Properties)]
pub struct Props {
    pub views: Views,
}

/// An edition's views never change.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub enum Message {
    Act(Action),
    Navigate(String),
}

pub struct App {
    session: Session,
    tabs: Vec<Tab>,
    address: Address,
    dispatch: Callback<Action>,
    share: Callback<(), Shared>,
    /// Whether the view has just been replaced, perhaps with the control that had the focus.
    is_new_view: bool,
    _drops: [EventListener; 2],
    _focus: [EventListener; 2],
}

impl App {
    /// Brings the address up to date for the next edition, and gives the links for it to remember.
    pub fn leave(&self) -> Vec<String> {
        self.address.flush();
        self.tabs.iter().map(|tab| tab.link.clone()).collect()
    }

    fn act(&mut self, action: Action) {
        let (is_milestone, leaves_view) = (action.is_milestone(), action.leaves_view());
        let needs_dressing =
            is_milestone || action.home().is_some() || matches!(action, Action::SetTheme(_));
        self.session.apply(action);
        let state = &self.session.state;
        // Only the latest state of imported data is held, so it gets one entry in the history.
        let is_new_entry = leaves_view || (is_milestone && state.view.link_loss().is_none());
        if is_new_entry && !state.embed {
            self.address.push(&state.to_link());
        } else {
            self.address.replace(state.to_link());
        }
        self.is_new_view |= leaves_view;
        if needs_dressing {
            self.dress_page();
        }
    }

    fn dress_page(&mut self) {
        let state = &self.session.state;
        let tab = |view: &View| Tab {
            name: view.name(),
            link: state.moved_to(view.clone()).to_link(),
        };
        self.tabs = self.session.tabs().iter().map(tab).collect();
        apply_theme(state.theme);
        if self.session.damage.is_some() {
            set_title(DAMAGED);
        } else if let Some((title, _)) = views::heading(&state.view) {
            set_title(title);
        }
    }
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
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let navigate = link.callback(Message::Navigate);
        let dispatch = link.callback(Message::Act);
        let mut app = Self {
            session: Session::default(),
            tabs: Vec::new(),
            address: Address::watch(move |fragment| navigate.emit(fragment)),
            dispatch: dispatch.clone(),
            share: Callback::from(move |()| {
                let state = link
                    .get_component()
                    .map(|app| app.session.state.clone())
                    .unwrap_or_default();
                Shared {
                    text: absolute_link(&state.to_link()),
                    caveat: state.view.link_loss(),
                }
            }),
            is_new_view: !inherited_links().is_empty(),
            _focus: keep_focus(),
            _drops: watch_drops(move |file| {
                keep_dropped_file(&file);
                dispatch.emit(Action::SwitchTo("check"));
            }),
        };
        for link in inherited_links().into_iter().chain([Address::fragment()]) {
            app.session.navigate(&link);
        }
        app.dress_page();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(action),
            Message::Navigate(fragment) => {
                let before = self.session.state.view.name();
                self.session.navigate(&fragment);
                self.is_new_view |= self.session.state.view.name() != before;
                self.dress_page();
            }
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let state = &self.session.state;
        if std::mem::take(&mut self.is_new_view)
            && !state.embed
            && views::heading(&state.view).is_some()
        {
            // A lesson has no heading here, and finds its own place.
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            focus_heading_if_lost();
        }
        if state.embed && self.session.damage.is_none() && !matches!(state.view, View::Source(_)) {
            report_to_host(state);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let state = &self.session.state;
        let stage = Stage {
            state: state.clone(),
            dispatch: self.dispatch.clone(),
        };
        let draw = || {
            (context.props().views)(&stage).unwrap_or_else(|| {
                upgrade();
                loading()
            })
        };
        html! {
            <>
                if !state.embed {
                    <Header tabs={self.tabs.clone()} current={views::tab_of(&state.view)} theme={state.theme}
                        dispatch={&self.dispatch} address={&self.share} />
                }
                <main class={if state.embed { "embedded" } else { "page" }}>
                    if let Some(damage) = &self.session.damage {
                        {damage_report(&stage, damage)}
                    } else {
                        if let Some((title, introduction)) = views::heading(&state.view) {
                            <div class={if state.embed { "unseen" } else { "heading" }}>
                                <h1 tabindex="-1">{title}</h1>
                                <p>{introduction}</p>
                            </div>
                        }
                        if self.session.lacks_rows && !state.embed {
                            <p class="notice">{LACKS_ROWS}</p>
                        }
                        {draw()}
                    }
                </main>
            </>
        }
    }
}
