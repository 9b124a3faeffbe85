use std::rc::Rc;

use yew::prelude::*;

use crate::datasets::Dataset;

#[derive(Properties)]
struct Props {
    data: Rc<Dataset>,
    draw: fn(&Dataset) -> Html,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.data == other.data
    }
}

#[component]
fn PerDataset(props: &Props) -> Html {
    (props.draw)(&props.data)
}

/// Marks that depend on the data alone, and so are not drawn again when the threshold moves.
pub fn per_dataset(data: &Rc<Dataset>, draw: fn(&Dataset) -> Html) -> Html {
    html! { <PerDataset data={Rc::clone(data)} {draw} /> }
}
