mod examples;
mod model;
mod reference;

use metric_explainer::state::{Action, Edit, Field, Session};

/// A session behind the text inputs of a browser: one has the focus, and a selection.
struct Page {
    session: Session,
    selection: (usize, usize),
}

impl Page {
    fn at(link: &str) -> Self {
        Self {
            session: Session::at(link),
            selection: (0, 0),
        }
    }

    fn link(&self) -> String {
        self.session.state.to_link()
    }

    fn focused(&self) -> Option<Field> {
        self.session.editor().focus()
    }

    fn text(&self, field: Field) -> String {
        self.session.editor().text(field)
    }

    fn is_marked(&self, field: Field) -> bool {
        self.session.editor().is_marked(field)
    }

    fn messages(&self) -> Vec<String> {
        let messages = self.session.editor().messages().into_iter();
        messages.map(|message| message.text).collect()
    }

    fn length(&self) -> usize {
        self.focused()
            .map_or(0, |field| self.text(field).chars().count())
    }

    /// Like the page, it then selects the focused field's text.
    fn edit(&mut self, edit: Edit) {
        self.session.apply(Action::Edit(edit));
        self.selection = (0, self.length());
    }

    fn focus(&mut self, field: Field) {
        self.edit(Edit::Leave);
        self.edit(Edit::Focus(field));
    }

    /// A button takes the focus before it acts.
    fn click(&mut self, action: Action) {
        self.edit(Edit::Leave);
        self.session.apply(action);
    }

    fn move_caret(&mut self, to: usize) {
        self.selection = (to.min(self.length()), to.min(self.length()));
    }

    /// A character, or `⌫`. Gives the text that the key leaves, if it changes any.
    fn press(&mut self, key: char) -> Option<String> {
        let (field, (mut from, to)) = (self.focused()?, self.selection);
        let typed = Some(key).filter(|&key| key != '⌫');
        if typed.is_none() && from == to {
            from = from.checked_sub(1)?;
        }
        let mut text: Vec<char> = self.text(field).chars().collect();
        text.splice(from..to, typed);
        let text = String::from_iter(text);
        self.edit(Edit::Type(field, text.clone()));
        self.move_caret(from + usize::from(typed.is_some()));
        Some(text)
    }

    fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(key);
        }
    }

    fn type_over(&mut self, field: Field, keys: &str) {
        self.focus(field);
        self.keys(keys);
    }

    fn type_at_end(&mut self, field: Field, keys: &str) {
        self.focus(field);
        self.move_caret(usize::MAX);
        self.keys(keys);
    }

    /// As when the full edition takes over.
    fn hand_over(&mut self) {
        self.edit(Edit::Leave);
        self.session = Session::from_handover(&self.session.to_handover(), &self.link());
    }
}
