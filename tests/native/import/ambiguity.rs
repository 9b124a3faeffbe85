//! Ordinary inputs that invite a wrong number. A reply here also asserts that a question came.

use super::{assert_reads, assert_reads_after};

const M: &str = "1,1;0,2";

#[test]
fn the_positive_class_is_named_conventional_or_asked_for() {
    assert_reads("actual,prob_no\nyes,0.1\nyes,0.7\nno,0.6\nno,0.9", M);
    assert_reads("actual,P(ham)\nspam,0.1\nspam,0.7\nham,0.6\nham,0.9", M);
    assert_reads("actual,score\n-1,0.1\n-1,0.7\n1,0.6\n1,0.9", M);
    assert_reads_after(
        "actual,score\nham,0.1\nham,0.7\nspam,0.6\nspam,0.9",
        &["spam"],
        M,
    );
    assert_reads_after("actual,score\n2,0.1\n2,0.7\n1,0.6\n1,0.9", &["1"], M);
    assert_reads_after(
        "actual,prob_not_spam\nspam,0.1\nspam,0.7\nham,0.6\nham,0.9",
        &["ham"],
        M,
    );
}

#[test]
fn scores_off_the_unit_scale_are_asked_about() {
    assert_reads_after("actual,score\n0,10\n0,70\n1,60\n1,90", &["Percentages"], M);
    assert_reads_after("actual,score\n0,-1.5\n0,0.2\n1,0.1\n1,3", &["Logits"], M);
}

#[test]
fn a_confidence_is_not_taken_for_a_score() {
    assert_reads_after(
        "actual,confidence\n0,0.1\n0,0.7\n1,0.6\n1,0.9",
        &["confidence"],
        M,
    );
}

#[test]
fn thousands_or_decimals_are_asked_about_when_no_cell_tells() {
    let input = "7.195\t1.115\n1.684\t1.244";
    assert_reads_after(input, &["whole"], "7195,1115;1684,1244");
    assert_reads_after(input, &["decimal"], "7.195,1.115;1.684,1.244");
    assert_reads("7.195\t0.115\n1.684\t2", "7.195,.115;1.684,2");
}

#[test]
fn unlabelled_totals_are_asked_about() {
    assert_reads_after("5,1,6\n2,4,6\n7,5,12", &["Totals"], "5,1;2,4");
    assert_reads_after("5,1,6\n2,4,6\n7,5,12", &["class"], "5,1,6;2,4,6;7,5,12");
}

#[test]
fn a_word_for_missing_is_a_class_only_in_both_columns() {
    assert_reads(
        "actual,predicted\nMild,Mild\nMild,None\nNone,None\nNone,None",
        M,
    );
    let one_sided = "actual,predicted\na,a\na,b\nb,b\nb,b\nb,NA";
    assert_reads_after(one_sided, &["missing"], M);
    assert_reads_after(one_sided, &["class"], "1,1,0;0,2,1;0,0,0");
    assert_reads_after(
        "actual,predicted\n0,0\n0,1\n1,1\n1,1\n1,oops",
        &["missing"],
        M,
    );
}

#[test]
fn spellings_that_both_recur_are_asked_about() {
    let input = "actual,predicted\n1.1,1.1\n1.1,1.10\n1.10,1.1\n1.10,1.10\n2,2";
    assert_reads_after(input, &["One class"], "4,0;0,1");
    assert_reads_after(input, &["Different"], "1,1,0;1,1,0;0,0,1");
}

#[test]
fn two_rows_of_zeros_and_ones_are_asked_about() {
    assert_reads_after("0,1\n1,1", &["matrix"], "0,1;1,1");
    assert_reads_after("0,1\n1,1", &["lists"], "0,1;0,1");
}

#[test]
fn different_codes_on_the_two_sides_are_asked_about() {
    assert_reads_after(
        "actual,predicted\nham,0\nham,1\nspam,1\nspam,1",
        &["“0” means “ham”"],
        M,
    );
    assert_reads_after(
        "actual,predicted\n1,0\n1,1\n2,1\n2,1",
        &["“0” means “1”"],
        M,
    );
    assert_reads_after(
        "actual,predicted\n-1,0\n-1,1\n1,1\n1,1",
        &["“0” means “-1”"],
        M,
    );
}

#[test]
fn columns_with_no_telling_names_are_asked_about() {
    assert_reads_after("a,a\nb,a\nb,b\nb,b\na,a", &["column 2"], "2,1;0,2");
    assert_reads_after(
        "Wert,Vorhersage\nja,ja\nja,nein\nnein,nein\nnein,nein",
        &["Wert"],
        M,
    );
}

#[test]
fn a_weight_among_features_is_asked_about() {
    let input = "height,weight,actual,predicted\n170,60,a,a\n181,82,a,b\n165,55,b,b\n190,95,b,b";
    assert_reads_after(input, &["none"], M);
}

#[test]
fn so_is_one_that_may_be_in_kilograms() {
    let input = "weight,actual,predicted\n60,a,a\n82,a,b\n55,b,b\n95,b,b";
    assert_reads_after(input, &["none"], M);
}

#[test]
fn counts_under_an_unknown_heading_are_asked_about() {
    assert_reads_after(
        "actual,predicted,Anzahl\na,a,5\na,b,1\nb,a,2\nb,b,7",
        &["Anzahl"],
        "5,1;2,7",
    );
}

#[test]
fn a_count_that_may_be_a_feature_or_a_row_number_is_asked_about() {
    assert_reads_after("n,label,pred\n1,a,a\n2,a,b\n3,b,b\n4,b,b", &["none"], M);
    assert_reads_after(
        "word,count,label,pred\nw,9,a,a\nx,4,a,b\ny,7,b,b\nz,2,b,b",
        &["none"],
        M,
    );
}

#[test]
fn a_loose_word_for_actual_does_not_outrank_label() {
    assert_reads_after(
        "is_true,label,pred\n1,0,0\n0,0,1\n1,1,1\n1,1,1",
        &["label"],
        M,
    );
}

#[test]
fn a_score_beside_recoded_labels_is_not_taken_unasked() {
    let input = "truth,label,score\n0,L0,.9\n0,L1,.8\n1,L1,.7\n1,L1,.9";
    assert_reads_after(input, &["label", "“L0” means “0”"], M);
}

#[test]
fn a_sorted_file_is_not_judged_by_its_first_class() {
    let input = format!(
        "truth,p0,p1,p2\n{}1,.1,.2,.7\n2,.1,.1,.8",
        "0,.5,.3,.2\n".repeat(700)
    );
    assert_reads(&input, "700,0,0;0,0,1;0,0,1");
    let top: String = (0..700).map(|row| format!("0,{},0\n", row % 5)).collect();
    let input = format!("label,pred_a,pred_b\n{top}1,1,1");
    assert_reads_after(&input, &["pred_b"], "700,0;0,1");
}

#[test]
fn a_class_with_no_probability_is_asked_about() {
    let input = "actual,p_a,p_b,p_c\na,.5,.3,.2\nb,.1,.7,.2\nc,.1,.1,.8\nd,.1,.1,.8";
    assert_reads_after(input, &["never"], "1,0,0,0;0,1,0,0;0,0,1,0;0,0,1,0");
}

#[test]
fn scores_that_start_like_classes_are_asked_about() {
    let input = format!(
        "y,prediction\n{}1,0.75\n0,0.6\n0,0.25",
        "1,1.0\n".repeat(700)
    );
    assert_reads_after(&input, &["Scores"], "1,1;0,701");
}

#[test]
fn a_closing_figure_is_not_taken_for_a_class() {
    let input = "actual,predicted\na,a\na,b\nb,b\nb,b\nAccuracy,0.75";
    assert_reads_after(input, &["missing"], M);
}

#[test]
fn codes_off_by_one_are_asked_about_though_a_class_is_never_predicted() {
    let input = "actual,predicted\n1,0\n2,1\n3,1";
    assert_reads_after(input, &["“0” means “1”"], "1,0,0;0,1,0;0,1,0");
}

#[test]
fn a_score_that_may_be_a_feature_is_asked_about() {
    let input = "actual,credit_score,xgb\n0,0.91,0.1\n0,0.82,0.7\n1,0.33,0.6\n1,0.24,0.9";
    assert_reads_after(input, &["xgb"], M);
}

#[test]
fn what_may_be_the_first_block_of_a_wrapped_table_is_asked_about() {
    let input = "  a b c d\na 5 0 0 0\nb 0 5 0 0\nc 0 0 5 0\nd 0 0 0 5\ne 1 0 0 0";
    assert_reads_after(
        input,
        &["whole"],
        "5,0,0,0,0;0,5,0,0,0;0,0,5,0,0;0,0,0,5,0;1,0,0,0,0",
    );
}

#[test]
fn words_around_a_matrix_that_suggest_it_is_turned_raise_the_question() {
    for input in [
        "[[1 0]\n [1 2]]\nNote: columns are true labels, rows are predictions.",
        "In [12]: confusion_matrix(y_pred, y_test)\narray([[1, 0],\n       [1, 2]])",
        "Confusion matrix [[TN FN] [FP TP]]:\n[[1 0]\n [1 2]]",
        "Model \\ Human,a,b\na,1,0\nb,1,2",
        "       Outcome -  Outcome +\nTest -         1          0\nTest +         1          2",
        ",a,b,Precision\na,1,0,1.0\nb,1,2,0.67",
    ] {
        assert_reads_after(input, &["predicted"], M);
    }
    assert_reads("confusion_matrix(y_test, y_pred)\n[[1 1]\n [0 2]]", M);
    assert_reads("income \\ Prediction (income)\ta\tb\na\t1\t1\nb\t0\t2", M);
}

#[test]
fn a_number_beside_each_pair_may_be_its_count() {
    let input = "Actual,Predicted,nPredictions,pct\na,a,5,33\na,b,1,7\nb,a,2,13\nb,b,7,47";
    assert_reads_after(input, &["nPredictions"], "5,1;2,7");
}

#[test]
fn a_score_never_under_a_half_is_a_confidence() {
    let rows: String = (0..24)
        .map(|at| {
            format!(
                "{},0.{}\n",
                ["0,0", "0,1", "1,1", "1,1"][at % 4],
                60 + at * 7 % 30
            )
        })
        .collect();
    assert_reads_after(
        &format!("Survived,Label,Score\n{rows}"),
        &["Survived"],
        "6,6;0,12",
    );
}

#[test]
fn a_matrix_beside_a_report_of_other_cases_is_asked_about() {
    let report = "  precision recall support\na  1.00  0.50  2\nb  0.67  1.00  2";
    assert_reads(&format!("[[1 1]\n [0 2]]\n{report}"), M);
    assert_reads_after(&format!("[[9 1]\n [0 9]]\n{report}"), &["9 | 1"], "9,1;0,9");
}
