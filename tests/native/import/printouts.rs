use metric_explainer::import::Data;
use metric_explainer::metrics::Matrix;

use super::{assert_reads, assert_reads_after, assert_refused, read_replying};

const M: &str = "5,1;2,7";

reads! {
    counts_whose_names_hold_digits: "TN (0,0): 5\nFalse Positives (Type 1 error): 1\nFN@0.5: 2\nTP (class 1) = 7" => M,
    a_pivot_table_that_counts_a_side: "Count of Actual\tColumn Labels\t\t\nRow Labels\ta\tb\tGrand Total\na\t5\t1\t6\nb\t2\t7\t9\nGrand Total\t7\t8\t15" => M,
    an_axis_named_before_its_first_label: "            Actual\n                 a  b\nPredicted a      5  2\n          b      1  7" => M,
    log_levels_as_classes_in_a_log: "10:22:01 INFO eval: actual  ERROR  WARN\n10:22:01 INFO eval: predicted\n10:22:01 INFO eval: ERROR  5  2\n10:22:01 INFO eval: WARN  1  7" => M,
    a_link: "5,1;2,7" => M,
    matlab: "[5 1; 2 7]" => M,
    exponents_and_wrapped_rows: "[[5.0e+00\n  1.0e+00]\n [2.0e+00 7.0e+00]]" => M,
    numpy_scalars: "[[np.int64(5), np.int64(1)], [np.int64(2), np.int64(7)]]" => M,
    an_assignment_and_a_dtype: "cm = tensor([[5, 1],\n   [2, 7]], device='cuda:0')" => M,
    text_around_bare_numbers: "Confusion matrix:\n5 1\n2 7\nAccuracy: 0.8" => M,
    columns_in_another_order: ",b,a\na,1,5\nb,7,2" => M,
    names_with_spaces: "         not spam  spam\nnot spam        5     1\nspam            2     7" => M,
    prefixes_with_spaces: "          Predicted 0  Predicted 1\nActual 0            5            1\nActual 1            2            7" => M,
    prefixes_with_predictions_in_rows: ",true_a,true_b\npred_a,5,2\npred_b,1,7" => M,
    r_markdown: "##           Reference\n## Prediction No Yes\n##        No   5   2\n##        Yes  1   7" => M,
    caret_with_digits: "          Reference\nPrediction 0 1\n         0 5 2\n         1 1 7" => M,
    pandas_with_predictions_in_rows: "actual  a  b\npredicted\na  5  2\nb  1  7" => M,
    pandas_with_two_word_axes: "Predicted label  0  1\nTrue label\n0  5  1\n1  2  7" => M,
    pandas_margins_with_digits: "col_0  0  1  All\nrow_0\n0  5  1  6\n1  2  7  9\nAll  7  8  15" => M,
    a_stated_orientation: "rows = predicted, columns = actual\n5 2\n1 7" => M,
    merged_cells: "\t\tPredicted\t\n\t\tno\tyes\nActual\tno\t5\t1\n\tyes\t2\t7" => M,
    merged_cells_turned: "\t\tActual\t\n\t\tno\tyes\nPredicted\tno\t5\t2\n\tyes\t1\t7" => M,
    a_pivot_table_with_blanks: "Row Labels\ta\tb\tc\tGrand Total\na\t5\t\t\t5\nb\t\t7\t1\t8\nc\t1\t\t2\t3\nGrand Total\t6\t7\t3\t16" => "5,0,0;0,7,1;1,0,2",
    a_pivot_with_blanks_at_the_end: ",a,b,c\na,5,,\nb,1,7,\nc,1,,2" => "5,0,0;1,7,0;1,0,2",
    random_forest: "  a b class.error\na 5 1   0.1666667\nb 2 7   0.2222222" => M,
    a_line_of_statistics: ",a,b\na,5,1\nb,2,7\nAccuracy,0.8," => M,
    a_class_called_error: ",info,error\ninfo,5,1\nerror,2,7" => M,
    classes_called_true_and_false: "       False  True\nFalse      5     1\nTrue       2     7" => M,
    classes_called_real_and_fake: ",fake news,real news\nfake news,5,1\nreal news,2,7" => M,
    a_title_that_names_both_sides: "Actual vs Predicted\n5 1 0\n2 7 0\n0 0 1" => "5,1,0;2,7,0;0,0,1",
    labels_on_the_right: "a,b,\n5,1,a\n2,7,b" => M,
    a_column_of_remarks: ",a,b,notes\na,5,1,good\nb,2,7,poor" => M,
    full_width_digits: "５ 1\n2 7" => M,
    names_and_positions: "V1,V2\n5,1\n2,7" => M,
    named_rows_and_numbered_columns: ",0,1\ncat,5,1\ndog,2,7" => M,
    a_bare_matrix_that_starts_like_a_header: "0 1 2\n1 5 3\n2 4 9" => "0,1,2;1,5,3;2,4,9",
    an_extra_row_of_totals: "5 1\n2 7\n7 8" => M,
    an_extra_column_of_totals: "5 1 6\n2 7 9" => M,
    thousands_with_commas: "7,195\t115\n684\t244" => "7195,115;684,244",
    thousands_and_spaces: "7,195 115\n684 244" => "7195,115;684,244",
    decimal_commas: "0,9;0,1\n0,4;0,6" => ".9,.1;.4,.6&kind=row-shares",
    percent_signs: "90%\t10%\n40%\t60%" => "90,10;40,60&kind=row-shares",
    column_shares: ".91,.32\n.09,.68" => ".91,.32;.09,.68&kind=column-shares",
    shares_of_the_whole: ".5 .1\n.1 .3" => ".5,.1;.1,.3&kind=shares",
    weights: "5.5 1\n2 7.25" => "5.5,1;2,7.25",
    whole_rows_of_a_hundred: "90 10\n40 60" => "90,10;40,60",
    named_counts: "TP=7 FP=1, FN: 2 TN = 5" => M,
    named_counts_in_words: "True Positives (TP): 7\nTrue Negatives (TN): 5\nFalse Positives (FP): 1\nFalse Negatives (FN): 2\nTrue positive rate: 0.78" => M,
    named_counts_after_their_numbers: "7 TP, 1 FP, 2 FN, 5 TN" => M,
    named_counts_unpacked: "tn, fp, fn, tp = 5, 1, 2, 7" => M,
    named_counts_as_columns: "model,TP,FP,FN,TN\nsvm,7,1,2,5" => M,
    named_counts_with_thousands: "TP=244 FP=115 FN=684 TN=7,195" => "7195,115;684,244",
    json_with_a_nested_matrix: r#"{"accuracy": 0.8, "test": {"confusion_matrix": [[5, 1], [2, 7]]}}"# => M,
    two_named_lists: "y_pred = [0, 1, 1, 1]\ny_true = [0, 0, 1, 1]" => "1,1;0,2",
    two_r_vectors: "actual <- c(\"a\", \"a\", \"b\")\npred <- c(\"a\", \"b\", \"b\")" => "1,1;0,1",
    two_bare_lists: "0 0 1 1\n0 1 1 1" => "1,1;0,2",
    two_numpy_arrays: "[0 0 1\n 1]\n[0 1 1\n 1]" => "1,1;0,2",
    two_lists_of_words: "cat,cat,dog\ncat,dog,dog" => "1,1;0,1",
    two_labelled_lines: "actual,0,0,1,1\npredicted,0,1,1,1" => "1,1;0,2",
    r_wrapped_into_blocks: "    truth\npred a b\n   a 5 2\n   b 1 7\n   c 0 4\n    truth\npred c\n   a 3\n   b 0\n   c 9" => "5,1,0;2,7,4;3,0,9",
    pandas_wrapped_into_blocks: "Predicted  Class 0  Class 1  \\\nActual\nClass 0          5        1\nClass 1          2        7\nClass 2          3        0\n\nPredicted  Class 2\nActual\nClass 0          0\nClass 1          4\nClass 2          9" => "5,1,0;2,7,4;3,0,9",
    blocks_that_both_start_with_zeros: "   0  1  \\\n0  0  1\n1  0  7\n2  0  3\n\n   2\n0  0\n1  0\n2  0" => "0,1,0;0,7,0;0,3,0",
    one_predicted_class: "Predicted  0\nActual\n0  90\n1  10" => "90,0;10,0",
    one_predicted_class_as_csv: "actual,ham\nham,90\nspam,10" => "90,0;10,0",
    one_predicted_class_in_a_row: "     truth\npred  No Yes\n  No  90  10" => "90,0;10,0",
    a_crosstab_with_its_index_reset: "Predicted  Actual  0  1\n0  0  5  1\n1  1  2  7" => M,
    one_predicted_class_with_no_names: "     0\n  0 90\n  1 10" => "90,0;10,0",
    one_predicted_class_with_margins: "Predicted  0  All\nActual\n0  90  90\n1  10  10\nAll  100  100" => "90,0;10,0",
    an_index_before_the_labels: ",actual,0,1\n0,0,5,1\n1,1,2,7" => M,
    merged_cells_with_longer_names: "\t\tTrue class\n\t\ta b\tc\nPredicted class\ta b\t5\t2\n\tc\t1\t7" => M,
    totals_and_statistics_around: "\ta\tb\tTotal\tRecall\na\t5\t1\t6\t0.83\nb\t2\t7\t9\t0.78\nTotal\t7\t8\t15\t\nPrecision\t0.71\t0.88\t\t" => M,
    a_last_class_called_support: "sales,support\n5,1\n2,7" => M,
    prefixes_joined_to_names_with_spaces: "          pred:no go  pred:go\ntrue:no go  5  1\ntrue:go  2  7" => M,
    h2o_in_r: "        a b  Error     Rate\na       5 1 0.1667 =  1 / 6\nb       2 7 0.2222 =  2 / 9\nTotals  7 8 0.2000 = 3 / 15" => M,
    h2o_with_numbered_classes: "0  1  Error  Rate\n5  1  0.17  1 / 6\n2  7  0.22  2 / 9\n7  8  0.2  3 / 15" => M,
    a_wide_tibble: "# A tibble: 2 × 3\n  truth    `not spam`  spam\n  <fct>         <int> <int>\n1 not spam          5     1\n2 spam              2     7" => M,
    a_tibble_of_counts: "# A tibble: 4 × 3\n  truth   estimate     n\n  <fct>   <fct>    <int>\n1 class 1 class 1      5\n2 class 1 class 2      1\n3 class 2 class 1      2\n4 class 2 class 2      7" => M,
    a_data_frame_of_counts: "    actual predicted Freq\n1 not spam  not spam    5\n2     spam  not spam    2\n3 not spam      spam    1\n4     spam      spam    7" => M,
    a_data_table_with_its_footer: "    truth estimate     N\n   <fctr>   <fctr> <int>\n1:      a        a     5\n2:      a        b     1\n3:      b        a     2\n4:      b        b     7\n    truth estimate     N\n   <fctr>   <fctr> <int>" => M,
    printed_r_factors: "> pred\n[1] no  yes yes\n[4] yes\nLevels: no yes\n> actual\n[1] no  no  yes yes\nLevels: no yes" => "1,1;0,2",
    printed_r_strings: "[1] \"a b\" \"a b\" \"c\"\n[1] \"a b\" \"c\"   \"c\"" => "1,1;0,1",
    latex_from_pandas: "\\begin{tabular}{lrr}\n\\toprule\nactual & 0 & 1 \\\\\npredicted &  &  \\\\\n\\midrule\n0 & 5 & 2 \\\\\n1 & 1 & 7 \\\\\n\\bottomrule\n\\end{tabular}" => M,
    latex_with_merged_cells: "\\begin{tabular}{cc|cc}\n & & \\multicolumn{2}{c}{\\textbf{Actual}} \\\\\n & & a\\_1 & b \\\\ \\hline\n\\multirow{2}{*}{Predicted} & a\\_1 & \\textbf{7{,}195} & $684$ \\\\\n & b & 115 & \\cellcolor{gray!20} 244 \\\\\n\\end{tabular}" => "7195,115;684,244",
    a_keyed_data_table: "Key: <predicted>\n   predicted    no   yes\n      <char> <num> <num>\n1:        no     5     2\n2:       yes     1     7" => M,
    a_frame_with_no_row_names: "   actual predicted\n not spam  not spam\n not spam      spam\n     spam      spam\n     spam      spam" => "1,1;0,2",
    a_subset_and_then_a_command: "> d\n   actual predicted\n3   黑 猫     黑 猫\n8   黑 猫        鸟\n9      鸟        鸟\n12     鸟        鸟\n> nrow(d)\n[1] 4" => "2,0;1,1",
    rows_bound_as_a_matrix: "      actual predicted\n [1,]      0         0\n [2,]      0         1\n [9,]      1         1\n[10,]      1         1" => "1,1;0,2",
    factors_of_two_even_words: "> actual\n[1] high risk high risk zero risk\nLevels: high risk zero risk\n> predicted\n[1] high risk zero risk zero risk\nLevels: high risk zero risk" => "1,1;0,1",
    a_factor_with_names: "> fit_predicted\n7 8 9 \n0 1 1 \nLevels: 0 1\n> test$Species\n[1] 0 0 1\nLevels: 0 1" => "1,1;0,1",
    short_numeric_vectors: "> actual\n[1] 0 0 1\n> predicted\n[1] 0 1 1" => "1,1;0,1",
    latex_with_a_split_corner: "\\begin{tabular}{l|cc}\n\\diagbox{Predicted}{Actual} & a & b \\\\ \\hline\n% a & 9 & 9 \\\\\na & 5 & 2 \\\\ b & 1 & 7 \\\\\n\\end{tabular}" => M,
    latex_with_partly_set_labels: "\\begin{tabular}{lcc}\n & Actual \\textit{a} & Actual $C_{2}$ \\\\\nPredicted \\textit{a} & 5 & 2 \\\\\nPredicted $C_{2}$ & 1 & 7 \\\\\n\\end{tabular}" => M,
    signed_classes_over_bare_rows: "-1,1\n5,1\n2,7" => M,
    value_counts: include_str!("../../fixtures/inputs/pastes/pandas-value-counts-3class.txt") => "50,3,7;10,20,5;2,1,2",
}

#[test]
fn several_matrices_are_asked_about() {
    assert_reads_after(
        "train\n[[9 0]\n [0 9]]\ntest\n[[5 1]\n [2 7]]",
        &["Line 5"],
        M,
    );
    assert_reads_after("9 0\n3 9\n\n5 1\n2 7", &["Line 4"], M);
}

#[test]
fn labels_that_do_not_match_are_asked_about() {
    assert_reads_after(
        ",flagged,passed\nill,5,1\nwell,2,7",
        &["same order", "actual"],
        M,
    );
    assert_reads_after(
        ",cat,dog,foxx\ncat,5,1,0\ndog,2,7,0\nfox,0,0,3",
        &["same order"],
        "5,1,0;2,7,0;0,0,3",
    );
}

#[test]
fn a_lone_predicted_in_the_corner_is_asked_about() {
    assert_reads_after("Predicted a b\na 5 2\nb 1 7", &["predicted"], M);
}

#[test]
fn an_unnamed_orientation_is_declared() {
    assert!(read_replying("5 1\n2 7", &[]).account.assumption.is_some());
    assert!(
        read_replying("actual,a,b\na,5,1\nb,2,7", &[])
            .account
            .assumption
            .is_none()
    );
}

#[test]
fn damaged_printouts_name_their_damage() {
    assert_refused(
        "[[5 1 ... 0]\n [2 7 ... 0]\n ...\n [0 0 ... 9]]",
        "abbreviated",
    );
    assert_refused(
        "    0  1  ...  9\n0   5  1  ...  0\n1   2  7  ...  0\n.. .. .. ... ..\n9   0  0  ...  9",
        "abbreviated",
    );
    assert_refused("   a  b  \\\na  5  1\nb  2  7\nc  1  1", "another block");
    assert_refused(
        "|label_prediction|a|b|c|\n|a|5|1|0|\n|b|2|7|1|\nonly showing top 2 rows",
        "top rows",
    );
    assert_refused(
        "│ actual ┆ pred │\n│ a ┆ a │\n│ … ┆ … │\n│ b ┆ a │",
        "abbreviated",
    );
    assert_refused(
        "  a b c\na 5 1 0\nb 2 7 0\nc 1 1 1\nd 0 0 2\n  d\na 0\nb 3",
        "another block",
    );
    assert_refused(
        "actual predicted\na a\na b\nb b\nnot b b\nb b",
        "Line 5 does not have a word for each heading",
    );
    assert!(
        read_replying("Actual,a,b\na,5,1*\nb,2,7*", &[])
            .outcome
            .is_err()
    );
    for cut_by_r in [
        "     actual predicted\n     <char>    <char>\n  1:     no       yes\n  2:    yes       yes\n ---\n150:     no        no",
        "# A tibble: 30 × 2\n  truth estimate\n  <fct> <fct>\n1 a     a\n2 b     a\n# ℹ 28 more rows",
        "   a b c\na 5 1 0\nb 2 7 0\n [ reached getOption(\"max.print\") -- omitted 1 row ]",
        "# A tibble: 2 × 3\n  truth   pred        n\n  <fct>   <fct>   <int>\n1 specie… specie…     5\n2 specie… specie…     1",
        "# A tibble: 2 × 4\n  truth     a     b\n  <fct> <int> <int>\n1 a         5     1\n2 b         2     7\n# ℹ 1 more variable: c <int>",
    ] {
        assert_refused(cut_by_r, "abbreviated");
    }
    assert_refused(
        " truth a b\n     a 5 1\n     b 2 7\n     c 1 1\n c\n 0\n 0\n 4",
        "another block",
    );
    assert_refused("[[5 1]\n [2 7", "never closed");
    assert_refused("[[5 1 0]\n [2 7]\n [0 0 1]]", "Row 2");
    assert_refused("5 1 0\n2 7\n0 0 1", "Line 2 has 2 numbers");
    assert_refused("5 1 0 4\n2 7 0 3\n0 0 1 9", "3 rows and 4 columns");
    assert_refused("x,1\n2,7", "Line 1 holds “x”");
    assert_refused("5 -1\n2 7", "“-1”");
    assert_refused(",a,b,c\na,5,1,0\nb,2,x,0\nc,0,0,1", "“x”");
    assert_refused("  a b c\na 5 1 0\nb 2 7 0\nc 0 1", "Line 4");
    assert_refused("TP=7 FP=1 FN=2", "TN is missing");
    assert_refused("y_true = [0, 1, 1]\ny_pred = [0, 1]", "equally long");
    assert_refused(" \n", "empty");
}

#[test]
fn reports_come_in_several_shapes() {
    for input in [
        "              precision    recall  f1-score   support\n\n    not spam       0.71      0.83      0.77         6\n     class 1       0.88      0.78      0.82         9\n\n    accuracy                           0.80        15",
        ",a,b,accuracy,macro avg\nprecision,0.71,0.88,0.8,0.79\nrecall,0.83,0.78,0.8,0.81\nf1-score,0.77,0.82,0.8,0.8\nsupport,6.0,9.0,0.8,15.0",
        "{'a': {'precision': 0.71, 'recall': 0.83, 'support': 6}, 'b': {'precision': 0.88, 'recall': 0.78, 'support': 9}, 'accuracy': 0.8}",
        "              a     b  accuracy  macro avg  weighted avg\nprecision  0.71  0.88  0.8  0.79  0.81\nrecall     0.83  0.78  0.8  0.81  0.8\nf1-score   0.77  0.82  0.8  0.8  0.8\nsupport    6.0   9.0   0.8  15.0  15.0",
        "{'Class 0': {'precision': 0.71, 'recall': 0.83, 'support': 6}, 'Class 1': {'precision': 0.88, 'recall': 0.78, 'support': 9}}",
        "class;precision;recall;support\na;71%;83%;6\nb;88%;78%;9",
    ] {
        let Ok(Data::Report(report)) = read_replying(input, &[]).outcome else {
            panic!("{input}");
        };
        let rows: Vec<_> = report
            .rows
            .iter()
            .map(|row| (row.precision, row.recall, row.support))
            .collect();
        assert_eq!(
            (rows, report.decimals),
            (vec![(0.71, 0.83, 6.0), (0.88, 0.78, 9.0)], 2),
            "{input}"
        );
    }
}

#[test]
fn a_blank_among_written_zeros_is_asked_about() {
    assert_reads_after(
        ",a,b,c\na,,1,0\nb,2,7,0\nc,0,0,3",
        &["no cases"],
        "0,1,0;2,7,0;0,0,3",
    );
}

#[test]
fn hundreds_of_classes_wrapped_by_a_console_are_joined() {
    let cell =
        |row: usize, column: usize| (7 * row + 3 * column) % 11 + usize::from(row == column) * 90;
    let classes: Vec<usize> = (1..=300).collect();
    let mut printed = String::new();
    for block in classes.chunks(18) {
        let line = |text: &dyn Fn(usize) -> usize| {
            block
                .iter()
                .map(|&column| format!("{:4}", text(column)))
                .collect::<String>()
        };
        printed += &format!("      predicted\nactual{}\n", line(&|column| column));
        for &row in &classes {
            printed += &format!("   {row:<3}{}\n", line(&|column| cell(row, column)));
        }
    }
    let Ok(Data::Matrix(table, _)) = read_replying(printed, &[]).outcome else {
        panic!()
    };
    assert!(table.matrix == Matrix::from_fn(300, |row, column| cell(row + 1, column + 1) as f64));
}

#[test]
fn numpy_wraps_rows_and_not_blocks() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..20 {
        let matrix = Matrix::from_fn(50, |row, column| {
            f64::from(row == column) * 17.0 + f64::from(random.u8(..20) == 0)
        });
        let row = |row| {
            let line = |cells: &[f64]| {
                cells
                    .iter()
                    .map(|cell| format!("{cell:2}"))
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            format!(
                "[{}]",
                matrix
                    .row(row)
                    .chunks(16)
                    .map(line)
                    .collect::<Vec<_>>()
                    .join(",\n        ")
            )
        };
        let printed = format!(
            "array([{}])",
            (0..50).map(row).collect::<Vec<_>>().join(",\n       ")
        );
        let outcome = read_replying(printed, &[]).outcome;
        assert!(matches!(outcome, Ok(Data::Matrix(table, _)) if table.matrix == matrix));
    }
}

#[test]
fn objects_in_an_object_are_asked_about() {
    let input = "{0: {0: np.int64(5), 1: 1}, 1: {1: 7, 0: 2}}";
    assert_reads_after(input, &["actual"], M);
    assert_reads_after(input, &["predicted"], "5,2;1,7");
}

#[test]
fn counts_by_class_are_a_report_and_no_matrix() {
    for input in [
        "class,correct,incorrect\na,5,1\nb,7,2",
        "Class,Total,Correct\na,6,5\nb,9,7\nTotal,15,12",
        "label  TP  FP  FN\na  5  2  1\nb  7  1  2",
    ] {
        let found = super::tally_of(&read_replying(input, &[]).outcome.unwrap());
        crate::support::assert_near(
            found.balanced().unwrap(),
            (5.0 / 6.0 + 7.0 / 9.0) / 2.0,
            1e-12,
        );
        crate::support::assert_near(found.accuracy().unwrap(), 0.8, 1e-12);
    }
    assert_refused(
        "class,correct,total\na,5,6\nb,7,9\nc,1,4",
        "how often it was predicted",
    );
}

#[test]
fn a_block_among_marks_and_rates_is_found() {
    assert_reads_after("  |  a  b |\na | <5> 1 |\nb |  2<7>|", &["actual"], M);
    assert_reads_after("Step 1 Default No 5 1 83.3\n Yes 2 7 77.8", &["actual"], M);
}
