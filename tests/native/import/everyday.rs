//! One matrix in the forms that notebooks, spreadsheets, logs and statistics packages give it.

use super::{assert_reads, assert_reads_after, assert_refused, read_replying, tally_of};

const M: &str = "85,15;7,23";

reads! {
    counts_in_numpy_scalars: "{'tn': np.int64(85), 'fp': np.int64(15), 'fn': np.int64(7), 'tp': np.int32(23)}" => M,
    counts_under_their_names: ">>> tn, fp, fn, tp\n(np.int64(85), np.int64(15), np.int64(7), np.int64(23))" => M,
    counts_grouped_by_spaces: "TP: 1 230\nFP: 150\nFN: 70\nTN: 18 500" => "18500,150;70,1230",
    counts_parted_by_spaces: "tn, fp, fn, tp = 85 150 700 230" => "85,150;700,230",
    counts_after_their_shares: "TP: 17.7% (23)\nFP: 11.5% (15)\nFN: 5.4% (7)\nTN: 65.4% (85)" => M,
    counts_among_scores: "True Positive\tFalse Negative\tAccuracy\n23\t7\t0.831\nFalse Positive\tTrue Negative\tF1 Score\n15\t85\t0.676" => M,
    counts_from_a_heat_map: "True Neg\n85\n65%\nFalse Pos\n15\n12%\nFalse Neg\n7\n5%\nTrue Pos\n23\n18%" => M,
    a_grouped_frame: "                  count\nactual predicted\nno     no            85\n       yes           15\nyes    no             7\n       yes           23" => M,
    a_grouped_frame_from_a_notebook: "\t\tcount\nactual\tpredicted\t\nno\tno\t85\nyes\t15\nyes\tno\t7\nyes\t23" => M,
    an_unstacked_frame: "predicted  a    b    c\nactual\na  50.0  3.0  NaN\nb  10.0  25.0  5.0\nc  NaN  6.0  12.0" => "50,3,0;10,25,5;0,6,12",
    html_source: "<table>\n<tr><th>pred \\ true</th><th>a</th><th>b</th></tr>\n<tr><th>a</th><td><b>85</b></td><td>7</td></tr>\n<tr><th>b</th><td>15</td><td>23</td></tr></table>" => M,
    keyed_rows_without_a_legend: "  0  1\n------\n 85 15 | 0 = 0\n  7 23 | 1 = 1" => M,
    named_values_on_each_line: "Image 0: Predicted: b, Actual: b\nImage 1: Predicted: a, Actual: a\nImage 2: Predicted: b, Actual: a\nImage 3: Predicted: b, Actual: a\nImage 4: Predicted: a, Actual: a" => "2,2;0,1",
    totals_with_no_heading: "Predicted * Actual Crosstabulation\nCount\n\t\tActual\t\tTotal\n\t\tNo\tYes\t\nPredicted\tNo\t85\t7\t92\n\tYes\t15\t23\t38\nTotal\t\t100\t30\t130" => M,
    prefixes_and_bare_totals: "\tno-Obs\tyes-Obs\t\nno-Pred\t85\t7\t92\nyes-Pred\t15\t23\t38\n\t100\t30\t130" => M,
    counts_in_the_plural: "23 TPs, 15 FPs, 7 FNs and 85 TNs at 30 fps" => M,
    counts_between_other_numbers: "Run 2: 23 TP 15 FP 7 FN 85 TN at threshold 0.5" => M,
    names_between_other_numbers: "Epoch 2 TP 23 FP 15 FN 7 TN 85 at threshold 0.5" => M,
    counts_with_types_of_error: "FN(False negative/type 2 error)  7\nFP(False positive/type 1 error)  15\nTN(True negative)  85\nTP(True positive)  23" => M,
    counts_of_signal_detection: "Hits: 23\nMisses: 7\nFalse alarms: 15\nCorrect rejections: 85" => M,
    dashes_for_zeros: "True \\ Pred\ta\tb\tc\td\na\t15\t2\t–\t–\nb\t–\t14\t1\t–\nc\t1\t–\t3\t1\nd\t1\t–\t1\t3" => "15,2,0,0;0,14,1,0;1,0,3,1;1,0,1,3",
    hyphens_for_zeros: "true a b c\na 15 2 -\nb - 14 1\nc 1 - 3" => "15,2,0;0,14,1;1,0,3",
    a_frame_with_spaces_in_headings_and_labels: "  Actual Label Predicted Label\n0         spam            spam\n1         spam        not spam\n2     not spam        not spam\n3         spam            spam" => "1,0;1,2",
    a_frame_whose_words_line_up: "True Label Predicted Label\n  No Churn        No Churn\n     Churn        No Churn\n     Churn           Churn\n     Churn           Churn" => "2,1;0,1",
    quoted_values_on_each_line: "Predicted: \"a, b\", Actual: \"a, b\"\nPredicted: \"c\", Actual: \"a, b\"\nPredicted: \"c\", Actual: \"c\"\nPredicted: \"c\", Actual: \"c\"" => "1,1;0,2",
    a_test_log: "[PASS] case 0: expected=a got=a\n[FAIL] case 1: expected=a got=b\n[PASS] case 2: expected=b got=b\n[PASS] case 3: expected=b got=b" => "1,1;0,2",
    two_rows_under_ids: "Number\t1\t2\t3\t4\t5\nActual class\t0\t0\t1\t1\t1\nPredicted class\t0\t1\t1\t1\t0" => "1,1;1,2",
    predictions_and_references: "{\"predictions\": [0, 1, 1, 1, 0], \"references\": [0, 0, 1, 1, 1]}" => "1,1;1,2",
    labels_in_backticks: "| true \\ pred | a | b |\n|--|--|--|\n| `a` | 85 | 15 |\n| `b` | 7 | 23 |" => M,
}

#[test]
fn axes_under_unknown_names_are_asked_about() {
    for input in [
        "Réel    a   b\nPrédit\na      85   7\nb      15  23",
        "\tPCR\t\nAntigen test\tNegative\tPositive\nNegative\t85\t7\nPositive\t15\t23",
        "    cl\npr   a  b\n  a 85  7\n  b 15 23",
        "   \np1   0  1\n  0 85  7\n  1 15 23",
        "         0  1\n  FALSE 85  7\n  TRUE  15 23",
        "\t\tTatsächlich\t\n\t\tnein\tja\nVorhergesagt\tnein\t85\t7\n\tja\t15\t23",
        "[[TN FN]\n [FP TP]]\n[[85 7]\n [15 23]]",
        "     |  actual\npred |  0   1 | Total\n-----+--------+-----\n   0 | 85   7 |  92\n   1 | 15  23 |  38\n-----+--------+-----\nTotal | 100 30 | 130",
        "Rapid test * PCR Crosstabulation\nCount\n\t\tPCR\t\tTotal\n\t\tNo\tYes\t\nRapid test\tNo\t85\t7\t92\n\tYes\t15\t23\t38\nTotal\t\t100\t30\t130",
        "Screening result\tno\tyes\nno\t85\t7\nyes\t15\t23",
    ] {
        assert_reads_after(input, &["predicted"], M);
    }
}

#[test]
fn a_share_beside_a_count_is_a_remark() {
    assert_reads_after(
        "\tno\tyes\nno\t85 (85.0)\t15 (15.0)\nyes\t7 (23.3)\t23 (76.7)",
        &["actual"],
        M,
    );
    assert_reads_after(
        "   no yes\nno 85.0% (85) 15.0% (15)\nyes 23.3% (7) 76.7% (23)",
        &["actual"],
        M,
    );
}

#[test]
fn tables_of_counts_lose_none() {
    let pivot =
        "actual\tpredicted\tCount\nno\tno\t85\n\tyes\t15\nno Total\t\t100\nyes\tno\t7\n\tyes\t23";
    assert_reads_after(pivot, &["label above"], M);
    let months = "month,actual,predicted,f0_\nJan,0,0,80\nJan,0,1,10\nJan,1,0,4\nJan,1,1,20\nFeb,0,0,5\nFeb,0,1,5\nFeb,1,0,3\nFeb,1,1,3";
    assert_reads_after(months, &["f0_"], M);
    let rollup =
        "actual,predicted,n\na,a,85\na,b,15\na,NULL,100\nb,a,7\nb,b,23\nb,NULL,30\nNULL,NULL,130";
    assert_reads_after(rollup, &["Totals"], M);
    assert_refused("TP: 230, FP: 150, FN: 70, TN: 18.5k", "18.5k");
}

#[test]
fn rows_that_are_no_cases_are_asked_about() {
    let rows = |extra: &str| {
        ["0,0", "0,1", "1,0", "1,1"]
            .iter()
            .zip([85, 15, 7, 23])
            .map(|(row, times)| format!("{row}{extra}\n").repeat(times))
            .collect::<String>()
    };
    let plain = format!("actual,predicted\n{}", rows(""));
    assert_reads_after(&format!("{plain}30,38"), &["Totals"], M);
    assert_reads_after(&format!("{plain}-100,1\n-100,0"), &["missing"], M);
    let words = plain.replace('0', "cat").replace('1', "dog");
    assert_reads_after(&format!("{words}Accuracy:,83%"), &["Totals"], M);
    for (heading, first, second) in [("stage", "train", "test"), ("model_version", "v1", "v2")] {
        let stacked = format!(
            "actual,predicted,{heading}\n1,1,{first}\n{}",
            rows(&format!(",{second}"))
        );
        assert_reads_after(&stacked, &[second], M);
    }
}

#[test]
fn a_report_is_never_a_matrix() {
    let classes =
        "a 0.50 1.00 0.67 10\nb 1.00 0.50 0.67 20\nc 1.00 1.00 1.00 5\nd 1.00 1.00 1.00 5\n";
    let body = format!(
        "{classes}\naccuracy 0.75 40\nmacro avg 0.88 0.88 0.83 40\nweighted avg 0.88 0.75 0.75 40\n"
    );
    let whole = format!("  precision recall f1-score support\n\n{body}");
    for input in [
        body,
        format!("```{whole}```"),
        format!("'{}'", whole.replace('\n', "\\n")),
    ] {
        let tally = tally_of(&read_replying(&input, &[]).outcome.expect(&input));
        assert_eq!(tally.balanced(), Ok(0.875), "{input}");
    }
    assert_refused(classes, "with its header");
}

#[test]
fn a_saved_reports_accuracy_row_is_no_class_in_any_column_order() {
    let input = "support,recall,precision,class\n10,1.0,0.5,a\n20,0.5,1.0,b\n6.667e-01,0.6667,0.6667,accuracy\n30,0.75,0.75,macro avg";
    let tally = tally_of(&read_replying(input, &[]).outcome.unwrap());
    assert_eq!(tally.balanced(), Ok(0.75));
}
