use std::rc::Rc;

use metric_explainer::state::Editor;
use metric_explainer::state::Field::{Cell, Name};

use crate::support::table;

fn editor(m: &str) -> Editor {
    Editor::new(Rc::new(table(m)))
}

#[track_caller]
fn assert_holds(editor: &Editor, m: &str) {
    assert_eq!(**editor.table(), table(m));
}

#[test]
fn keystrokes_in_one_cell_are_one_undo_step() {
    let mut editor = editor("1,2;3,4");
    for text in ["7", "7,", "7,1", "7,19", "7,195"] {
        editor.type_into(Cell(0, 0), text.into());
    }
    assert_holds(&editor, "7195,2;3,4");
    editor.undo();
    assert_holds(&editor, "1,2;3,4");
    assert!(!editor.can_undo());
    editor.redo();
    assert_holds(&editor, "7195,2;3,4");
}

#[test]
fn bad_text_stays_with_its_cell_through_other_edits() {
    let mut editor = editor("1,2,3;4,5,6;7,8,9");
    editor.type_into(Cell(1, 2), "six".into());
    editor.leave_field();
    editor.swap_axes();
    editor.remove_class(0);
    assert_eq!(editor.row(1).text(Cell(1, 0)), "six");
    assert!(editor.is_stale());
    assert_holds(&editor, "5,8;6,9&class=B&class=C");
    editor.revert(Cell(1, 0));
    assert!(!editor.is_stale());
}

#[test]
fn a_cell_over_the_limit_counts_once_there_is_room() {
    let mut editor = editor("1,0;0,0");
    editor.type_into(Cell(1, 1), "1e15".into());
    assert!(editor.problems()[0].contains("past 10¹⁵"));
    editor.type_into(Cell(0, 0), "0".into());
    assert!(editor.problems().is_empty());
    assert_holds(&editor, "0,0;0,1e15");
}

#[test]
fn an_ambiguous_number_says_how_it_was_read() {
    let mut editor = editor("1,2;3,4");
    editor.type_into(Cell(0, 0), "7.195".into());
    editor.leave_field();
    assert!(editor.notes()[0].contains("decimal weight 7.195. For a count, type 7195"));
}

#[test]
fn names_must_differ() {
    let mut editor = editor("1,2;3,4");
    editor.type_into(Name(1), "A".into());
    assert_eq!(editor.problems(), ["Another class is already called “A”."]);
    editor.type_into(Name(0), "B ".into());
    editor.type_into(Name(0), "Bee".into());
    assert_holds(&editor, "1,2;3,4&class=Bee&class=A");
}

#[test]
fn a_pasted_block_spreads_and_grows_the_grid() {
    let mut editor = editor("1,2;3,4");
    editor.paste(1, 1, "5\t6\r\n7\t1,008\r\n");
    assert_holds(&editor, "1,2,0;3,5,6;0,7,1008");
    editor.paste(0, 0, &"1\n".repeat(21));
    assert!(editor.problems()[0].starts_with("Nothing was pasted"));
    editor.undo();
    assert_holds(&editor, "1,2;3,4");
}

#[test]
fn a_block_without_tabs_is_cut_only_where_that_is_its_one_reading() {
    for (block, m) in [
        ("90 10\n30 70", "90,10;30,70"),
        ("[[90, 10],\n [30, 70]]", "90,10;30,70"),
        ("0,9;0,1\n0,3;0,7", ".9,.1;.3,.7"),
        ("1,2,3\n4,5,6\n7,8,9", "1,2,3;4,5,6;7,8,9"),
        ("7,195\n684", "7195,2;684,4"),
    ] {
        let mut editor = editor("1,2;3,4");
        editor.paste(0, 0, block);
        assert_holds(&editor, m);
    }
    for doubtful in ["90,10\n30,70", "\tcat\tdog\ncat\t5\t1\ndog\t2\t7"] {
        let mut editor = editor("1,2;3,4");
        editor.paste(0, 0, doubtful);
        assert_holds(&editor, "1,2;3,4");
        assert!(editor.problems()[0].contains("under Check"));
    }
}
