use metric_explainer::import::{Data, Stop, read};
use metric_explainer::metrics::{Matrix, Tally};

use super::{assert_reads, assert_reads_after, assert_refused, read_replying};
use crate::support::{counts, table};

const M: &str = "1,1;0,2";

reads! {
    the_prediction_first: "pred,truth\na,a\nb,a\nb,b\nb,b" => M,
    a_bare_target_beside_actual: "Actual,Churn\n0,0\n0,1\n1,1\n1,1" => M,
    mixed_booleans: "actual,predicted\nno,FALSE\nNo ,TRUE\nyes,1.0\nYES,true" => M,
    stray_marks: "actual,predicted\n<=50K.,<=50K\n<=50K.,>50K\n**>50K**,\u{1b}[1m>50K\u{1b}[0m\n＞５０Ｋ,>50K" => M,
    r_row_names: "\"actual\" \"predicted\"\n\"1\" \"a\" \"a\"\n\"2\" \"a\" \"b\"\n\"3\" \"b\" \"b\"\n\"4\" \"b\" \"b\"" => M,
    a_printed_data_frame: "   y_true  y_pred\n0       0       0\n1       0       1\n2       1       1\n3       1       1" => M,
    a_markdown_table: "| actual | predicted |\n|---|---|\n| a | a |\n| a | b |\n| b | b |\n| b | b |" => M,
    quoted_text_over_several_lines: "text,label,prediction\n\"x, \"\"y\"\"\nz\",a,a\n5\" disk,a,b\n,b,b\nq,b,b" => M,
    old_mac_line_ends: "actual,predicted\ra,a\ra,b\rb,b\rb,b" => M,
    tensors: "label,pred\ntensor(0),tensor(0)\ntensor(0),tensor(1)\ntensor(1),[1]\ntensor(1),[1]" => M,
    two_rows_are_not_a_matrix: "y_true,y_pred\n0,1\n1,1" => "0,1;0,1",
    a_prediction_that_is_a_score: "y,prediction\n0,0.1\n0,0.7\n1,0.5\n1,0.93" => M,
    percentages_with_signs: "actual;risk score\n0;10%\n0;70,5%\n1;50%\n1;93%" => M,
    a_column_for_each_of_two_classes: "label,prob_ham,prob_spam\nham,.9,.1\nham,.3,.7\nspam,.4,.6\nspam,.2,.8" => M,
    a_column_for_each_of_three: "actual,p_a,p_b,p_c\na,.5,.3,.2\nb,.1,.2,.7\nc,.1,.1,.8" => "1,0,0;0,0,1;0,0,1",
    columns_named_as_the_classes: "actual,a,b,c\na,.5,.3,.2\na,.45,.35,.2\nb,.1,.2,.7\nc,.15,.05,.8" => "2,0,0;0,0,1;0,0,1",
    a_count_column: "actual,predicted,count_star()\na,a,\"7,195\"\na,b,115\nb,a,684\nb,b,244" => "7195,115;684,244",
    sample_weights: "age,actual,predicted,sample_weight\n31,a,a,0.5\n45,a,b,2\n27,b,b,1.25" => ".5,2;0,1.25",
    counted_scores: "label,score,n\n0,0.2,10\n0,0.8,3\n1,0.2,1\n1,0.8,6" => "10,3;1,6",
    one_model_in_a_model_column: "model,actual,predicted\nsvm,a,a\nsvm,a,b\nsvm,b,b\nsvm,b,b" => M,
    a_polars_frame: "shape: (3, 3)\n┌────┬────┬───┐\n│ y_true ┆ y_pred ┆ len │\n│ --- ┆ --- ┆ --- │\n│ i64 ┆ i64 ┆ u32 │\n╞════╪════╪═══╡\n│ 0 ┆ 0 ┆ 1 │\n│ 0 ┆ 1 ┆ 1 │\n│ 1 ┆ 1 ┆ 2 │\n└────┴────┴───┘" => M,
    a_duckdb_table: "┌───┬───┬───┐\n│ actual │ pred │ count │\n│ varchar │ varchar │ int64 │\n├───┼───┼───┤\n│ a b │ a b │ 1 │\n│ a b │ c │ 1 │\n│ c │ c │ 2 │\n├───┴───┴───┤\n│ 3 rows  3 columns │\n└───────────┘" => M,
    a_printed_frame_with_spaces_in_names: "   y_true  y_pred\n0     a b     a b\n1     a b       c\n2       c       c\n3       c       c" => M,
    brackets_in_a_text_column: "code,label,pred\nx = [[1 2] [3 4]],a,a\nsee [[Paris]],a,b\ny,b,b\nz,b,b" => M,
    a_column_of_outcomes: "id,label,pred,kind\n1,0,0,TN\n2,0,1,FP\n3,1,1,TP\n4,1,0,FN" => "1,1;1,1",
    a_feature_that_sounds_actual: "expected_cost,label,pred\n1.5,a,a\n2.5,a,b\n3.5,b,b\n4.5,b,b" => M,
    a_target_and_an_output: "id,target,output\n1,0,0\n2,0,1\n3,1,1\n4,1,1" => M,
    a_prediction_for_the_test_split: "id,y_test,y_pred_test,age\n1,0,0,31\n2,0,1,45\n3,1,1,27\n4,1,1,31" => M,
    the_only_column_with_the_predicted_names: "id,diagnosis,predicted\n1,a,a\n2,a,b\n3,b,b\n4,b,b" => M,
    probabilities_under_bare_numbers: "truth,0,1\n0,.9,.1\n1,.4,.6\n0,.3,.7\n1,.2,.8" => M,
    json_records_under_ids: r#"{"7": {"label": 0, "pred": 0}, "8": {"label": 0, "pred": 1}, "9": {"label": 1, "pred": 1}}"# => "1,1;0,1",
    json_with_a_schema: r#"{"schema": {"fields": [{"name": "label"}]}, "data": [{"label": 0, "pred": 0}, {"label": 1, "pred": 0}]}"# => "1,0;1,0",
    json_records: r#"[{"label": 0, "pred": 0}, {"pred": 1, "label": 0}, {"label": 1, "pred": true}, {"label": 1, "pred": 1}]"# => M,
    json_records_in_a_wrapper: r#"{"model": "x", "rows": [{"gold": "a", "out": {"pred": "a"}}, {"gold": "b", "out": {"pred": "a"}}]}"# => "1,0;1,0",
    json_columns: r#"{"y_true": [0, 0, 1, 1], "y_pred": [0, 1, 1, 1]}"# => M,
    json_from_pandas: r#"{"y_true": {"0": 0, "1": 0, "2": 1, "3": 1}, "y_pred": {"0": 0, "1": 1, "2": 1, "3": 1}}"# => M,
    json_split: r#"{"columns": ["y_true", "y_pred"], "index": [0, 1, 2, 3], "data": [[0, 0], [0, 1], [1, 1], [1, 1]]}"# => M,
    two_probabilities_in_a_cell: "label,probability\n0,[0.9 0.1]\n0,[0.3 0.7]\n1,\"[0.5, 0.5]\"\n1,[0.2 0.8]" => M,
    logits_in_a_cell: "label,logits\n0,\"tensor([2.5, 1.5])\"\n0,\"tensor([-1.5, -0.5])\"\n1,\"tensor([-3.5, 0.1])\"\n1,\"tensor([1.1, 4.5])\"" => M,
    json_columns_with_probabilities: r#"{"labels": [0, 1, 2], "predictions": [[0.6, 0.3, 0.1], [0.1, 0.2, 0.7], [0.1, 0.1, 0.8]]}"# => "1,0,0;0,0,1;0,0,1",
    one_hot_truth: "y_true,y_pred\n[1 0 0],[.6 .3 .1]\n[0 1 0],[.1 .2 .7]\n[0 0 1],[.1 .1 .8]" => "1,0,0;0,0,1;0,0,1",
    certain_probabilities: "y_true,y_pred\n0,[1. 0.]\n0,[0. 1.]\n1,[0. 1.]\n1,[0. 1.]" => M,
    numpy_scalars_in_a_list: "label,probs\n0,\"[np.float32(0.9), np.float32(0.1)]\"\n1,\"(0.8, 0.2)\"" => "1,0;1,0",
    labels_with_the_same_ends: "actual,predicted\naaaa,aaaa\naaaa,aaaaa\naaaaa,aaaaa\naaaaa,aaaaa" => M,
    long_labels_that_differ_in_the_middle: "actual,predicted\n12345678a12345678,12345678a12345678\n12345678a12345678,12345678b12345678\n12345678b12345678,12345678b12345678\n12345678b12345678,12345678b12345678" => M,
    json_lines_with_probabilities: "{\"label\": 0, \"probs\": [0.6, 0.3, 0.1]}\n{\"label\": 1, \"probs\": [0.1, 0.2, 0.7]}\n{\"label\": 2, \"probs\": [0.1, 0.1, 0.8]}" => "1,0,0;0,0,1;0,0,1",
}

fn set_aside(input: &str) -> Vec<(String, Vec<u64>)> {
    let groups = read_replying(input, &[]).account.set_aside.into_iter();
    groups
        .map(|group| (group.reason[..9].into(), group.lines))
        .collect()
}

#[test]
fn unusable_rows_are_listed_by_line() {
    let input = "Results\n\nactual,predicted\n(class),(class)\na,a\n,a\na,b\n\nb,\nb,b\nb,#N/A\nactual,predicted\nb,b,b\nb,b\nTotal,4";
    assert_reads(input, M);
    let expected = [
        ("gives uni", 4),
        ("has no ac", 6),
        ("has no pr", 9),
        ("holds an ", 11),
        ("repeats t", 12),
        ("has more ", 13),
        ("gives tot", 15),
    ];
    assert_eq!(
        set_aside(input),
        expected.map(|(reason, line)| (reason.into(), vec![line]))
    );
    let json = "{\"label\": 0, \"pred\": 0}\n{\"label\": 1, \"pred\": 1}\n\n{\"label\": 1, \"pr\n{\"label\": null, \"pred\": 1}";
    assert_eq!(
        set_aside(json),
        [("is not va".into(), vec![4]), ("has no ac".into(), vec![5])]
    );
}

#[test]
fn utf16_reads_like_utf8() {
    let text = "\u{feff}actual\tpredicted\r\nté\tté\r\nté\tb\r\nb\tb\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let Ok(Data::Matrix(found, _)) = read_replying(bytes, &[]).outcome else {
        panic!()
    };
    assert_eq!(found, table("1,0;1,1&class=b&class=té"));
}

#[test]
fn labels_in_another_encoding_stay_distinct() {
    let reading = read_replying(b"actual,predicted\nt\xe9,t\xe9\nt\xe8,t\xe9\n", &[]);
    assert_eq!(
        super::tally_of(&reading.outcome.unwrap()).accuracy(),
        Ok(0.5)
    );
}

#[test]
fn several_models_can_be_taken_singly_or_all() {
    let wide = "actual,pred_a,pred_b\n0,0,1\n0,1,1\n1,1,0\n1,1,1";
    let stacked = "fold,actual,predicted\n1,0,0\n1,0,1\n1,1,1\n1,1,1\n2,0,1\n2,0,1\n2,1,0\n2,1,1";
    assert_reads_after(wide, &["pred_a"], M);
    assert_reads_after(stacked, &["1"], M);
    assert_reads_after(stacked, &["together"], "1,3;1,3");
    for (input, names, folds) in [
        (wide, ["pred_a", "pred_b"], false),
        (stacked, ["fold 1", "fold 2"], true),
    ] {
        let Ok(Data::Several { tables, relation }) = read_replying(input, &["All of them"]).outcome
        else {
            panic!()
        };
        let found: Vec<_> = tables
            .iter()
            .map(|named| (named.name.as_str(), named.table.matrix.clone()))
            .collect();
        assert_eq!(
            found,
            [
                (names[0], table(M).matrix),
                (names[1], table("0,2;1,1").matrix)
            ]
        );
        assert_eq!(relation == metric_explainer::import::Relation::Folds, folds);
    }
}

#[test]
fn shifted_tallies_equal_those_of_shifted_lists() {
    let mut random = fastrand::Rng::with_seed(3);
    let rows: Vec<(usize, usize)> = (0..40)
        .map(|_| (random.usize(..3), random.usize(..3)))
        .collect();
    let text: String = rows
        .iter()
        .map(|(actual, predicted)| format!("{actual},{predicted}\n"))
        .collect();
    let Ok(Data::Matrix(_, shifts)) = read_replying(format!("actual,pred\n{text}"), &[]).outcome
    else {
        panic!()
    };
    let by_hand = |offset: i8| -> Tally {
        let mut matrix = Matrix::from_fn(3, |_, _| 0.0);
        for (index, row) in rows.iter().enumerate() {
            if let Some(other) = index
                .checked_add_signed(-offset as isize)
                .and_then(|index| rows.get(index))
            {
                matrix.add(row.0, other.1, 1.0);
            }
        }
        counts(&matrix)
    };
    assert_eq!(shifts.len(), 4);
    for shift in shifts {
        assert_eq!(shift.tally, by_hand(shift.offset));
    }
}

#[test]
fn what_cannot_be_read_names_its_cause() {
    assert_refused(b"PAR1\x15\x00", "Parquet");
    assert_refused(b"\x89PNG\r\n\x1a\n", "image");
    assert_refused(b"PK\x03\x04 not a workbook", "zip archive");
    assert_refused("actual,predicted\na,a\n\"b,b\na,b\nb,b", "quote on line 3");
    assert_refused(
        "actual,predicted,text\na,a,\"x\nb,b,y\na,b,\"z\"\nb,b,w",
        "quote on line 2",
    );
    assert_refused(
        "actual,predicted\n1.52,1.71\n3.1,2.94\n0.77,0.8",
        "regression",
    );
    assert_refused(
        "actual,score\na,0.1\nb,0.5\nc,0.9\na,0.2\nb,0.3\nc,0.6",
        "two classes, and there are 3",
    );
    assert_refused("actual,score\n0,0,12\n1,0,93\n1,0,5", "comma");
    assert_refused("actual,score\n0,0\n1,0,93\n1,0,5\n0,0,12\n1,1", "Most rows");
    assert_refused("actual,predicted\n", "no rows");
    assert_refused("{\"y_true\": [0, 1", "not valid JSON");
    assert_refused(
        "Dear team, the model looks good.",
        "No matrix or predictions",
    );
}

#[test]
fn limits_are_refused_by_name() {
    let rows = |classes: usize| {
        format!(
            "actual,predicted\n{}",
            (0..classes)
                .map(|class| format!("c{class},c{class}\n"))
                .collect::<String>()
        )
    };
    assert!(read_replying(rows(1000), &[]).outcome.is_ok());
    assert_refused(rows(1001), "1,000 classes");
    assert_refused(
        format!("actual,predicted{}\n", ",x".repeat(9999)),
        "10,000 columns",
    );
    assert_refused(
        format!(
            "actual,predicted,text\na,a,b\nb,b,{}\n",
            "x".repeat(1_000_001)
        ),
        "1 MB",
    );
    let claiming = |head: &str, size| {
        let mut endless = std::io::Read::chain(head.as_bytes(), std::io::repeat(b' '));
        read(&mut endless, size, &Vec::new()).outcome.err()
    };
    assert!(
        matches!(claiming("", 2_000_000_001), Some(Stop::Refusal(why)) if why.to_string().contains("2 GB"))
    );
    assert!(
        matches!(claiming("[{", 50_000_001), Some(Stop::Refusal(why)) if why.to_string().contains("50 MB"))
    );
}

#[test]
fn positions_in_a_list_are_paired_with_names_only_by_asking() {
    let input =
        "label,probs\ncat,[.6 .3 .1]\ndog,[.1 .7 .2]\nfox,[.1 .1 .8]\nfox,[.5 .1 .4]\nfox,[.5 .5]";
    assert_reads_after(input, &["“0” means “cat”"], "1,0,0;0,1,0;1,0,1");
    assert_eq!(set_aside(input), [("has an em".into(), vec![6])]);
}

#[test]
fn a_rare_class_is_not_doubted_for_a_missing_value_beside_it() {
    assert_reads_after(
        "actual,score\n0,0.2\nNaN,0.4\n1,0.3\n1,0.9",
        &["missing"],
        "1,0;1,1",
    );
}

#[test]
fn class_codes_with_a_gap_are_not_taken_for_positions() {
    let input = "label,probs\n0,[.6 .3 .1]\n1,[.1 .7 .2]\n4,[.1 .1 .8]";
    assert_reads_after(input, &["“2” means “4”"], "1,0,0;0,1,0;0,0,1");
}

#[test]
fn r_missing_values_on_both_sides_are_asked_about() {
    assert_reads_after(
        "actual,pred\n0,0\n0,1\n1,1\n1,1\nNA,NA\nNA,1\nNA,NA",
        &["missing"],
        M,
    );
    assert_reads_after(
        "actual,pred\na,a\na,b\nb,b\nb,b\n<NA>,<NA>",
        &["missing"],
        M,
    );
}
