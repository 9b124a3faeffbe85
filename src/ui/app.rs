//! The root component: keeps the state and the address in step.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::button;
use super::header::{Header, Tab};
use super::stage::Stage;
use super::views;
use crate::browser::{Address, absolute_link, apply_theme, set_title};
use crate::state::{Action, LinkError, State, View};

const DAMAGED: &str = "This link is damaged";

pub enum Message {
    Act(Action),
    Navigate(String),
    SwitchTo(usize),
}

pub struct App {
    stage: Stage,
    damage: Option<LinkError>,
    /// Each view as it was left, so that switching views loses nothing.
    remembered: Vec<View>,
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

    fn current_tab(&self) -> Option<usize> {
        let name = self.stage.state.view.name();
        self.remembered.iter().position(|view| view.name() == name)
    }

    fn remember(&mut self) {
        if let Some(tab) = self.current_tab() {
            self.remembered[tab] = self.stage.state.view.clone();
        }
    }

    fn dress_page(&mut self) {
        let state = &self.stage.state;
        let tab = |view: &View| Tab {
            label: views::heading(view).tab,
            link: state.moved_to(view.clone()).to_link(),
        };
        self.tabs = self.remembered.iter().map(tab).collect();
        apply_theme(state.theme);
        set_title(match self.damage {
            Some(_) => DAMAGED,
            None => views::heading(&state.view).title,
        });
    }

    fn damage_report(&self, damage: &LinkError) -> Html {
        let start_over = self.stage.on_click(Action::Open(View::default()));
        html! {
            <div class="heading">
                <h1>{DAMAGED}</h1>
                <p class="notice problem" role="alert">{damage.to_string()}</p>
                <p>{"Correct it in the address bar, or ask the sender to copy it again."}</p>
                <p>{button("Open the worked example", start_over)}</p>
            </div>
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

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
        app.navigate(&Address::fragment());
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(action),
            Message::Navigate(fragment) => self.navigate(&fragment),
            Message::SwitchTo(tab) => {
                self.remember();
                self.act(Action::Open(self.remembered[tab].clone()));
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let state = &self.stage.state;
        let heading = views::heading(&state.view);
        html! {
            <>
                if !state.embed {
                    <Header tabs={self.tabs.clone()} current={self.current_tab()} theme={state.theme}
                        on_switch={&self.on_switch} dispatch={&self.stage.dispatch} address={&self.share} />
                }
                <main class={if state.embed { "embedded" } else { "page" }}>
                    if let Some(damage) = &self.damage {
                        {self.damage_report(damage)}
                    } else {
                        <div class={if state.embed { "unseen" } else { "heading" }}>
                            <h1>{heading.title}</h1>
                            <p>{heading.introduction}</p>
                        </div>
                        {views::draw(&self.stage)}
                    }
                </main>
            </>
        }
    }
}
