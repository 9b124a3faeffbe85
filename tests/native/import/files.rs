//! Packed, cut and oddly written files.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use metric_explainer::import::{Data, Stop};

use super::{assert_reads, assert_reads_after, assert_refused, objection, read_replying, tally_of};
use crate::support::tally;

const M: &str = "1,1;0,2";

fn gzipped(text: &str) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_gzipped_file_reads_as_what_it_holds() {
    let text = format!("actual,pred\n{}", "a,a\na,b\nb,b\nb,b\n".repeat(200_000));
    let packed = gzipped(&text);
    let found = tally_of(&read_replying(&packed, &[]).outcome.unwrap());
    assert_eq!(found, tally("200000,200000;0,400000"));
    assert_refused(&packed[..packed.len() - 100], "could not be read");
}

#[test]
fn the_size_limit_applies_to_what_comes_out() {
    let spaces = gzipped(&" ".repeat(1_000_000));
    assert_refused([gzipped("[{"), spaces.repeat(51)].concat(), "50 MB");
}

#[test]
fn a_cut_workbook_and_one_with_no_results_say_so() {
    let whole = include_bytes!("../../fixtures/inputs/scores.xlsx");
    assert_refused(&whole[..whole.len() / 2], "damaged or cut short");
    let formulas = include_bytes!("../../fixtures/inputs/formulas.xlsx");
    assert_refused(formulas, "formulas from row 2 on have no results");
}

#[test]
fn names_in_another_encoding_differ_and_come_with_advice() {
    let reading = read_replying(b"actual,score\n\xe4\xe0,0.2\n\xed\xe5,0.7\n", &[]);
    assert_eq!(reading.outcome.err(), Some(Stop::Question));
    let options = &reading.account.choices.last().unwrap().options;
    assert_ne!(options[0], options[1]);
    assert!(reading.account.notes.concat().contains("CSV UTF-8"));
}

#[test]
fn deep_nesting_is_refused() {
    let line = format!("{}1{}\n", "{\"a\":".repeat(20_000), "}".repeat(20_000));
    assert_refused(line.repeat(3), "64 levels");
    assert_refused(line, "64 levels");
}

#[test]
fn folds_go_by_many_names() {
    for heading in ["kfold", "cv", "Resample", "split"] {
        let input = format!("{heading},obs,pred\n1,a,a\n1,b,b\n1,a,b\n2,a,b\n2,b,b\n2,b,a");
        let outcome = read_replying(input, &["All of them"]).outcome;
        assert!(
            matches!(
                outcome,
                Ok(Data::Several {
                    relation: metric_explainer::import::Relation::Folds,
                    ..
                })
            ),
            "{heading}"
        );
    }
}

#[test]
fn numbered_score_columns_are_the_classes_probabilities() {
    let input = "label,score_0,score_1,score_2\n0,.7,.2,.1\n1,.1,.8,.1\n2,.5,.2,.3\n2,.1,.1,.8";
    assert_reads(input, "1,0,0;0,1,0;1,0,1");
}

#[test]
fn a_keras_line_with_two_sets_of_counts_asks_which() {
    let line = "loss: 0.3 - tp: 9.0000 - fp: 2.0000 - tn: 8.0000 - fn: 3.0000 - val_loss: 0.4 - val_tp: 2.0000 - val_fp: 1.0000 - val_tn: 1.0000 - val_fn: 0.0000e+00";
    assert_reads_after(line, &["val_tp"], M);
}

#[test]
fn a_heading_may_name_the_axes_as_vertical_and_across() {
    let input = "Confusion Matrix (vertical: predicted; across: actual)\n   a  b\na  1  0\nb  1  2";
    assert_reads(input, M);
}

#[test]
fn log_levels_may_be_the_classes() {
    let input = "       INFO  ERROR\nERROR     1      1\nINFO      2      0";
    assert_reads(input, M);
}

#[test]
fn a_printed_accuracy_must_come_out() {
    assert_reads("1 1\n0 2\nAccuracy: 0.75", M);
    let objection = objection(&read_replying("1 1\n0 2\nAccuracy: 0.91", &[]));
    assert!(objection.unwrap().contains("the table as read gives 75"));
}
