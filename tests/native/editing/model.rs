//! Random runs of keys, caret moves, Tab, Escape, undo, paste and view changes, against the reference.

use fastrand::Rng;
use metric_explainer::metrics::Metric;
use metric_explainer::state::Field::{self, *};
use metric_explainer::state::{Action, Edit, State, View};

use super::Page;
use super::reference::{History, Sheet};
use crate::support::assert_near;

const VIEWS: [&str; 3] = ["matrix", "threshold", "check"];
const LINKS: [&str; 3] = [
    "matrix?m=7195,115,0,3,1;684,244,9,0,2;5,0,50,1,0;0,1,2,1234567,4;1,1,1,1,1",
    "threshold?t=0.15",
    "check?m=1,2;3,4&reported=0.45",
];
const KEYS: &str = "0123456789012345,,. -OAB⌫⌫⌫⌫";
/// Entries that single random keys would seldom spell.
const WORDS: [&str; 8] = [
    "7 195",
    "1,234,567",
    "7.195",
    "1,250",
    "0.25",
    "12,34,567",
    "B",
    "999999999999999",
];
const PASTED: [&str; 6] = ["0", "12", "7,195", "1 000", "x", ""];

struct Run {
    random: Rng,
    page: Page,
    histories: [History; 3],
    view: usize,
    log: Vec<String>,
}

/// The fields of a link, as the app reads it.
fn sheet_of(link: &str) -> Sheet {
    let mut sheet = Sheet::default();
    match State::from_link(link).unwrap().view {
        View::Matrix(view) => {
            let rows = 0..view.table.size();
            sheet.cells = rows.map(|row| view.table.matrix.row(row)).collect();
            sheet.names = view.table.names.clone();
        }
        View::Threshold(view) => (sheet.threshold, sheet.money) = (view.threshold, view.payoffs.0),
        View::Check(view) => sheet.reported = view.reported,
        other => panic!("{other:?}"),
    }
    sheet
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut page = Page::at(LINKS[1]);
        page.session.navigate(LINKS[2]);
        page.session.navigate(LINKS[0]);
        Self {
            random: Rng::with_seed(seed),
            page,
            histories: LINKS.map(|link| History {
                now: sheet_of(link),
                ..History::default()
            }),
            view: 0,
            log: vec![format!("seed {seed}")],
        }
    }

    fn history(&mut self) -> &mut History {
        &mut self.histories[self.view]
    }

    fn fields(&self) -> Vec<Field> {
        let size = self.histories[0].now.names.len();
        let row = |row| {
            [ClassName(row)]
                .into_iter()
                .chain((0..size).map(move |column| Cell(row, column)))
        };
        match self.view {
            0 => (0..size).flat_map(row).collect(),
            1 => vec![Threshold, Payoff(0), Payoff(1), Payoff(2), Payoff(3)],
            _ => vec![Reported],
        }
    }

    fn press(&mut self, key: char) {
        self.log.push(format!("key {key}"));
        if let (Some(field), Some(text)) = (self.page.focused(), self.page.press(key)) {
            self.history().key(field, text);
        }
        self.check();
    }

    fn focus(&mut self, field: Field) {
        self.log.push(format!("focus {field:?}"));
        self.page.focus(field);
        self.history().end_edit();
    }

    fn step(&mut self) {
        let fields = self.fields();
        let Some(field) = self.page.focused().filter(|field| fields.contains(field)) else {
            let field = self.random.choice(&fields).copied().unwrap();
            return self.focus(field);
        };
        let choice = self.random.usize(0..40);
        self.log.push(format!("choice {choice}"));
        match (choice, field) {
            (0..14, _) => {
                let keys: Vec<char> = KEYS.chars().collect();
                let key = self.random.choice(keys).unwrap();
                self.press(key)
            }
            (14..18, _) => {
                let word = self.random.choice(WORDS).unwrap();
                word.chars().for_each(|key| self.press(key))
            }
            (18..22, _) => self.page.move_caret(self.random.usize(0..8)),
            (22..26, _) => {
                let place = fields.iter().position(|&other| other == field).unwrap();
                self.focus(fields[(place + 1) % fields.len()])
            }
            (26..28, _) => {
                let field = fields[self.random.usize(0..fields.len().min(8))];
                self.focus(field)
            }
            (28..30, _) => {
                self.page.edit(Edit::Revert(field));
                self.history().escape(field)
            }
            (30..33, _) => {
                self.page.edit(Edit::Undo);
                self.history().undo()
            }
            (33, _) => {
                self.page.edit(Edit::Redo);
                self.history().redo()
            }
            (34..36, Cell(row, column)) => self.paste(row, column),
            (36, Cell(..)) => {
                self.page.click(Action::SwapAxes);
                self.history().step(Sheet::swap_axes)
            }
            (37, ClassName(_)) if fields.len() > 6 => {
                let last = self.history().now.names.len() - 1;
                self.page.click(Action::RemoveClass(last));
                self.history().step(|sheet| {
                    sheet.remove_last_class();
                    sheet.unblock()
                })
            }
            _ => self.change_view(),
        }
    }

    /// A column that ends at the grid's edge.
    fn paste(&mut self, top: usize, column: usize) {
        let rows = top..self.history().now.names.len();
        let mut texts: Vec<&str> = rows
            .clone()
            .map(|_| self.random.choice(PASTED).unwrap())
            .collect();
        (texts[0], *texts.last_mut().unwrap()) = ("3", "40");
        let is_whole = self
            .history()
            .now
            .cells
            .concat()
            .iter()
            .all(|cell| cell.fract() == 0.0);
        if texts.len() > 2 && is_whole {
            self.log.push(format!("paste {texts:?}"));
            self.page.edit(Edit::Paste(top, column, texts.join("\r\n")));
            self.history().step(|sheet| {
                rows.zip(texts)
                    .for_each(|(row, text)| sheet.enter(Cell(row, column), text));
                sheet.unblock()
            });
        }
    }

    /// By a tab, or by a tab and Back.
    fn change_view(&mut self) {
        self.history().end_edit();
        let (link, next) = (self.page.link(), self.random.usize(0..VIEWS.len()));
        self.page.click(Action::SwitchTo(VIEWS[next]));
        if self.random.bool() {
            self.page.session.navigate(&link);
        } else {
            self.view = next;
        }
    }

    fn check(&self) {
        let (page, log) = (&self.page, &self.log);
        let history = &self.histories[self.view];
        let values = |sheet: &Sheet| Sheet {
            remarks: Vec::new(),
            ..sheet.clone()
        };
        assert_eq!(sheet_of(&page.link()), values(&history.now), "{log:?}");
        for (tab, history) in page
            .session
            .tabs()
            .into_iter()
            .zip([1, 0, 2].map(|view| &self.histories[view]))
        {
            assert_eq!(
                sheet_of(&State::of(tab).to_link()),
                values(&history.now),
                "{log:?}"
            );
        }
        for field in self.fields() {
            let mark = history.now.mark(field);
            assert_eq!(page.is_marked(field), mark.is_some(), "{field:?} {log:?}");
            let is_focused = page.focused() == Some(field);
            let typed = history
                .typing
                .as_ref()
                .filter(|_| is_focused)
                .map(|typing| &typing.1);
            let (shown, expected) = match (typed.or(mark), field) {
                (Some(text), _) => (page.text(field), text.clone()),
                (_, Cell(..)) if !is_focused => {
                    (page.text(field).replace(',', ""), history.now.plain(field))
                }
                _ => (page.text(field), history.now.plain(field)),
            };
            assert_eq!(shown, expected, "{field:?} {log:?}");
        }
        if self.view == 0 {
            let cells = &history.now.cells;
            let hits: f64 = (0..cells.len()).map(|class| cells[class][class]).sum();
            let by_hand = hits / cells.concat().iter().sum::<f64>();
            match Metric::Accuracy.of(&page.session.state.view.tally().unwrap()) {
                Ok(accuracy) => assert_near(accuracy, by_hand, 1e-12),
                Err(_) => assert!(by_hand.is_nan(), "{log:?}"),
            }
        }
    }
}

#[test]
fn every_view_holds_what_its_fields_show_or_the_value_from_before_a_marked_edit() {
    let runs = std::env::var("FUZZ_ROUNDS").map_or(150, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        let mut run = Run::new(seed);
        for _ in 0..120 {
            run.step();
            run.check();
        }
    }
}
