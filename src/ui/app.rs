//! The root component: keeps the state and the address in step.

use std::rc::Rc;

use yew::prelude::*;

use super::asset::loading;
use super::controls::{alert, button};
use super::edition::{Views, upgrade};
use super::header::{Header, Tab};
use super::stage::Stage;
use super::views;
use crate::browser::{Address, absolute_link, apply_theme, inherited_links, set_title};
use crate::state::{Action, LinkError, State, View};

const DAMAGED: &str = "This link is damaged";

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
    SwitchTo(usize),
}

pub struct App {
    stage: Stage,
    damage: Option<LinkError>,
    /// Each view as it was left, so that switching views loses nothing.
    remembered: Vec<(&'static str, View)>,
    tabs: Vec<Tab>,
    address: Address,
    on_switch: Callback<usize>,
    share: Callback<(), String>,
}

impl App {
    fn navigate(&mut self, fragment: &str) {
        self.remember();
        self.damage = State::from_link(fragment)
            .map(|state| self.stage.state = Rc::new(state))
            .err();
        self.dress_page();
    }

    fn act(&mut self, action: Action) {
        let is_milestone = action.is_milestone();
        let needs_dressing = is_milestone || matches!(action, Action::SetTheme(_));
        if is_milestone {
            self.remember();
            self.damage = None;
        }
        if matches!(action, Action::Open(_) | Action::Explore(_)) {
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        let state = Rc::make_mut(&mut self.stage.state);
        state.apply(action);
        if is_milestone && !state.embed {
            self.address.push(&state.to_link());
        } else {
            self.address.replace(state.to_link());
        }
        if needs_dressing {
            self.dress_page();
        }
    }

    /// Brings the address up to date for the next edition, and gives the links for it to remember.
    pub fn leave(&self) -> Vec<String> {
        self.address.flush();
        self.tabs.iter().map(|tab| tab.link.clone()).collect()
    }

    fn tab_named(&self, name: &str) -> Option<usize> {
        self.remembered
            .iter()
            .position(|(_, view)| view.name() == name)
    }

    fn remember(&mut self) {
        let view = &self.stage.state.view;
        // The Learn tab always leads to the list of lessons.
        if let Some(tab) = self
            .tab_named(view.name())
            .filter(|_| !matches!(view, View::Learn(_)))
        {
            self.remembered[tab].1 = view.clone();
        }
    }

    fn dress_page(&mut self) {
        let state = &self.stage.state;
        let tab = |(label, view): &(&'static str, View)| Tab {
            label,
            link: state.moved_to(view.clone()).to_link(),
        };
        self.tabs = self.remembered.iter().map(tab).collect();
        apply_theme(state.theme);
        if self.damage.is_some() {
            set_title(DAMAGED);
        } else if let Some((title, _)) = views::heading(&state.view) {
            set_title(title);
        }
    }

    fn damage_report(&self, damage: &LinkError) -> Html {
        let start_over = self.stage.on_click(Action::Open(View::default()));
        html! {
            <div class="heading">
                <h1>{DAMAGED}</h1>
                {alert(damage.to_string())}
                <p>{"Correct it in the address bar, or ask the sender to copy it again."}</p>
                <p>{button("Open the worked example", start_over)}</p>
            </div>
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let navigate = link.callback(Message::Navigate);
        let mut app = Self {
            stage: Stage {
                state: Rc::default(),
                dispatch: link.callback(Message::Act),
            },
            damage: None,
            remembered: views::tabs(),
            tabs: Vec::new(),
            address: Address::watch(move |fragment| navigate.emit(fragment)),
            on_switch: link.callback(Message::SwitchTo),
            share: Callback::from(move |()| {
                let state = link.get_component().map(|app| app.stage.state.to_link());
                absolute_link(&state.unwrap_or_default())
            }),
        };
        for link in inherited_links() {
            app.navigate(&link);
        }
        app.navigate(&Address::fragment());
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(action),
            Message::Navigate(fragment) => self.navigate(&fragment),
            Message::SwitchTo(tab) => {
                self.remember();
                self.act(Action::Open(self.remembered[tab].1.clone()));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let state = &self.stage.state;
        let current = self.tab_named(views::tab_of(&state.view));
        let draw = || {
            (context.props().views)(&self.stage).unwrap_or_else(|| {
                upgrade();
                loading()
            })
        };
        html! {
            <>
                if !state.embed {
                    <Header tabs={self.tabs.clone()} {current} theme={state.theme}
                        on_switch={&self.on_switch} dispatch={&self.stage.dispatch} address={&self.share} />
                }
                <main class={if state.embed { "embedded" } else { "page" }}>
                    if let Some(damage) = &self.damage {
                        {self.damage_report(damage)}
                    } else {
                        if let Some((title, introduction)) = views::heading(&state.view) {
                            <div class={if state.embed { "unseen" } else { "heading" }}>
                                <h1>{title}</h1>
                                <p>{introduction}</p>
                            </div>
                        }
                        {draw()}
                    }
                </main>
            </>
        }
    }
}
