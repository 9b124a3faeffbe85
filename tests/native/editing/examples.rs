use std::rc::Rc;

use metric_explainer::datasets::{PRESETS, Simulation};
use metric_explainer::state::Field::{self, *};
use metric_explainer::state::{Action, DataSource, Edit};

use super::Page;

const FIRST: Field = Cell(0, 0);

#[track_caller]
fn assert_holds(page: &Page, m: &str) {
    assert_eq!(page.link(), format!("matrix?m={m}"));
}

fn matrix(m: &str) -> Page {
    Page::at(&format!("matrix?m={m}"))
}

fn paste(page: &mut Page, top: usize, left: usize, block: &str) {
    page.edit(Edit::Paste(top, left, block.into()));
}

#[test]
fn every_documented_spelling_can_be_typed_key_by_key() {
    for (keys, value) in [
        ("7 195", "7195"),
        ("7,195", "7195"),
        ("1 234 567", "1234567"),
        ("1,234,567", "1234567"),
        ("1.234.567", "1234567"),
        ("12,34,567", "1234567"),
        ("0,5", "0.5"),
        ("0.125", "0.125"),
        ("5e-1", "0.5"),
        ("1O⌫00", "100"),
    ] {
        let mut page = matrix("50,2;3,4");
        page.type_over(FIRST, keys);
        assert_holds(&page, &format!("{value},2;3,4"));
        assert_eq!(page.messages(), [""; 0], "{keys}");
        page.edit(Edit::Undo);
        assert_holds(&page, "50,2;3,4");
        assert!(!page.session.editor().can_undo());
    }
}

#[test]
fn the_apps_thousands_comma_takes_no_part_in_an_edit() {
    for (keys, value) in [("0", "71950"), ("⌫", "719")] {
        for others in ["2;3,4", "2;3,0.5"] {
            let mut page = matrix(&format!("1,{others}"));
            page.type_over(FIRST, "7,195");
            page.focus(Cell(1, 1));
            assert_eq!(page.text(FIRST), "7,195");
            page.type_at_end(FIRST, keys);
            assert_holds(&page, &format!("{value},{others}"));
        }
    }
}

#[test]
fn no_prefix_of_a_refused_entry_is_kept() {
    for (link, field, keys, cause) in [
        ("matrix?m=50,2;3,4", FIRST, "1O0", "the letter “O”"),
        ("matrix?m=50,2;3,4", FIRST, "40%", "is a percentage"),
        ("matrix?m=50,2;3,4", FIRST, "-4", "is negative"),
        ("matrix?m=50,2;3,4", FIRST, "1e15", "past 10¹⁵"),
        ("matrix?m=50,2;3,4", FIRST, "1e-16", "too small"),
        ("matrix?m=50,2;3,4", FIRST, "7 19", "unfinished"),
        ("matrix?m=50,2;3,4", FIRST, "12⌫⌫", "is empty"),
        (
            "matrix?m=5,2;3,4&class=cat&class=dog",
            ClassName(0),
            "dog",
            "already called “dog”",
        ),
        ("threshold?t=0.2", Threshold, "15%", "“%”"),
        ("threshold?t=0.2", Threshold, "15", "from 0 to 1"),
        ("threshold", Payoff(3), "2k", "the letter “k”"),
        ("threshold", Payoff(3), "$9", "“$”"),
        (
            "check?m=1,2;3,4&reported=0.45",
            Reported,
            "0.7b2",
            "the letter “b”",
        ),
        (
            "compare?model=a&m=1,2;3,4&model=ab&m=1,2;3,5",
            ModelName(0),
            "ab",
            "already called",
        ),
    ] {
        let mut page = Page::at(link);
        let before = page.text(field);
        page.type_over(field, keys);
        page.click(Action::SwitchTo("learn"));
        page.hand_over();
        page.session.navigate(link);
        assert!(page.is_marked(field), "{keys}");
        assert_eq!(page.link(), link);
        assert!(page.messages()[0].contains(cause), "{:?}", page.messages());
        page.type_at_end(field, "?");
        page.edit(Edit::Revert(field));
        assert_eq!((page.text(field), page.is_marked(field)), (before, false));
    }
}

#[test]
fn a_mark_outlasts_edits_elsewhere_and_follows_its_cell() {
    let mut page = matrix("1,2,3;4,5,6;7,8,9");
    page.type_over(Cell(1, 2), "1O0");
    page.type_over(Cell(0, 2), "3");
    page.click(Action::SwapAxes);
    page.click(Action::RemoveClass(0));
    assert_eq!(page.text(Cell(1, 0)), "1O0");
    assert!(page.is_marked(Cell(1, 0)));
    assert_holds(&page, "5,8;6,9&class=B&class=C");
}

#[test]
fn a_number_with_two_readings_among_counts_is_a_question() {
    for (keys, readings) in [
        ("7.195", [7195.0, 7.195]),
        ("1.000", [1000.0, 1.0]),
        ("7,1950", [71950.0, 7.195]),
    ] {
        for reading in readings {
            let mut page = matrix("1,2;3,4");
            page.type_over(FIRST, keys);
            // A weight typed later does not answer it.
            page.type_over(Cell(1, 1), "0.5");
            assert_holds(&page, "1,2;3,0.5");
            let offered = &page.session.editor().messages()[0].readings;
            assert_eq!([offered[0].1, offered[1].1], readings);
            page.click(Action::Edit(Edit::Choose(FIRST, reading)));
            assert_holds(&page, &format!("{reading},2;3,0.5"));
            assert!(!page.is_marked(FIRST));
        }
    }
}

#[test]
fn among_weights_a_point_is_decimal_and_a_thousands_comma_is_mentioned() {
    let mut page = matrix("1,2;3,0.5");
    page.type_over(FIRST, "7.195");
    page.type_over(Cell(0, 1), "1,250");
    assert_holds(&page, "7.195,1250;3,0.5");
    assert_eq!(
        page.messages(),
        ["Actual “A”, predicted “B” was read as the whole number 1250."]
    );
}

#[test]
fn a_conflict_ends_when_its_other_side_gives_way() {
    let mut page = matrix("1,0;0,0");
    page.type_over(Cell(1, 1), "1e15");
    page.type_over(FIRST, "0");
    page.type_over(ClassName(1), "A");
    page.type_over(ClassName(0), "Bee");
    assert_holds(&page, "0,0;0,1000000000000000&class=Bee&class=A");
    page.keys("⌫⌫⌫");
    assert_holds(&page, "0,0;0,1000000000000000");
}

#[test]
fn undo_covers_every_change_across_views_and_editions() {
    let mut page = matrix("1,2,3;4,5,6;7,8,9");
    let mut links = Vec::new();
    for action in [
        Action::RemoveClass(1),
        Action::SwapAxes,
        Action::AddClass,
        Action::LoadTable(Rc::new(PRESETS[2].table())),
    ] {
        links.push(page.link());
        page.click(action);
    }
    let last = page.link();
    page.click(Action::SwitchTo("check"));
    page.hand_over();
    page.session.navigate(&last);
    for link in links.iter().rev() {
        page.edit(Edit::Undo);
        assert_eq!(page.link(), *link);
    }
    assert!(!page.session.editor().can_undo());
}

#[test]
fn each_kind_of_data_keeps_its_settings() {
    let bank = "threshold?t=0.2&pin=0.3&money=1,2,3,4&open=money";
    let model = "threshold?data=simulated&rarity=0.3&open=money";
    let mut page = Page::at(model);
    page.session.navigate(bank);
    page.click(Action::SwitchData(DataSource::Simulated(
        Simulation::default(),
    )));
    assert_eq!(page.link(), model);
    page.click(Action::SwitchData(DataSource::Bank));
    assert_eq!(page.link(), bank);
}

#[test]
fn a_link_whose_reported_number_is_none_opens_marked() {
    let page = Page::at("check?m=1,2;3,4&reported=0.7b");
    assert_eq!(page.text(Reported), "0.7b");
    assert!(page.is_marked(Reported));
}

#[test]
fn a_pasted_block_spreads_and_grows_the_grid() {
    let mut page = matrix("1,2;3,4");
    paste(&mut page, 1, 1, "5\t6\r\n7\t1,008\r\n");
    assert_holds(&page, "1,2,0;3,5,6;0,7,1008");
    paste(&mut page, 0, 0, &"1\n".repeat(21));
    let refusal = page.session.editor().refused_paste();
    assert!(refusal.unwrap().starts_with("Nothing was pasted"));
    page.edit(Edit::Undo);
    assert_holds(&page, "1,2;3,4");
}

#[test]
fn a_block_settles_its_own_doubtful_numbers() {
    let mut page = matrix("0.5,0.5;0.5,0.5");
    paste(&mut page, 0, 0, "7.195\t115\n684\t1.244");
    assert!(page.is_marked(FIRST) && page.is_marked(Cell(1, 1)));
    let mut page = matrix("1,2;3,4");
    paste(&mut page, 0, 0, "7.195\t115\n684\t1.25");
    assert_holds(&page, "7.195,115;684,1.25");
}

#[test]
fn a_block_without_tabs_is_cut_only_where_that_is_its_one_reading() {
    for (block, m) in [
        ("90 10\n30 70", "90,10;30,70"),
        ("[[90, 10],\n [30, 70]]", "90,10;30,70"),
        ("0,9;0,1\n0,3;0,7", "0.9,0.1;0.3,0.7"),
        ("1,2,3\n4,5,6\n7,8,9", "1,2,3;4,5,6;7,8,9"),
        ("7,195\n684", "7195,2;684,4"),
    ] {
        let mut page = matrix("1,2;3,4");
        paste(&mut page, 0, 0, block);
        assert_holds(&page, m);
    }
    for doubtful in ["90,10\n30,70", "\tcat\tdog\ncat\t5\t1\ndog\t2\t7"] {
        let mut page = matrix("1,2;3,4");
        paste(&mut page, 0, 0, doubtful);
        assert_holds(&page, "1,2;3,4");
        let refusal = page.session.editor().refused_paste();
        assert!(refusal.unwrap().contains("under Check"));
    }
}

#[test]
fn a_pasted_line_is_a_row_if_it_could_be_one() {
    for (text, room, is_row) in [
        ("50 3 7", 3, true),
        ("120 130 140", 3, true),
        ("100,200,300", 3, true),
        ("100,200,300", 2, false),
        ("7,195", 2, false),
        ("0,5", 2, false),
        ("12 cats", 2, false),
    ] {
        assert_eq!(
            metric_explainer::state::is_block(text, room),
            is_row,
            "{text}"
        );
    }
}

#[test]
fn a_count_that_has_lost_its_last_digit_is_not_scored_as_a_decimal() {
    let mut page = matrix("5,1;2,7");
    page.edit(Edit::Type(FIRST, "7,19".into()));
    assert!(page.session.editor().is_marked(FIRST) && page.session.editor().messages().is_empty());
    page.edit(Edit::Leave);
    assert_eq!(page.session.editor().messages()[0].readings.len(), 2);
    assert_holds(&page, "5,1;2,7");
}
