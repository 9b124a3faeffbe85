//! Every part of an input is used or accounted for: no row, column or block goes missing in silence.

use metric_explainer::fit::Statistic;
use metric_explainer::import::Data;

use super::{assert_reads, assert_reads_after, assert_refused, objection, read_replying, tally_of};
use crate::support::tally;

type Writer<'a> = &'a dyn Fn(usize, usize, usize) -> String;

const M: &str = "85,15;7,23";

/// The cases of `M`, each written from its number and its two classes.
fn cases(header: &str, write: impl Fn(usize, usize, usize) -> String) -> String {
    let cells = [85, 15, 7, 23].into_iter().enumerate();
    let cells: Vec<usize> = cells.flat_map(|(cell, count)| vec![cell; count]).collect();
    let row = |number: usize| {
        let cell = cells[number * 7 % cells.len()];
        write(number, cell / 2, cell % 2) + "\n"
    };
    header.to_owned() + &(0..cells.len()).map(row).collect::<String>()
}

#[test]
fn a_case_that_holds_a_telling_word_is_no_header() {
    let text = |number| {
        if number % 5 == 3 {
            "I guess so"
        } else {
            "fine"
        }
    };
    let input = cases("Title,Human,Machine\n", |number, actual, predicted| {
        let [actual, predicted] = [actual, predicted].map(|class| ["drop", "keep"][class]);
        format!("{} {number},{actual},{predicted}", text(number))
    });
    assert_reads_after(&input, &["Human"], M);
    let input = cases("", |_, actual, predicted| {
        format!("__label__{actual}\t__label__{predicted}")
    });
    assert_reads_after(&input, &["column 1"], M);
}

#[test]
fn a_time_in_a_cell_is_no_log_stamp() {
    for stamp in ["2027-01-02T10:15:42Z", "2027-01-02 10:15:42"] {
        let input = cases(
            "id,created,note,mood,predicted\n",
            |number, actual, predicted| {
                let [actual, predicted] = [actual, predicted].map(|class| ["bad", "good"][class]);
                format!("{number},{stamp},came late again,{actual},{predicted}")
            },
        );
        assert_reads(&input, M);
    }
}

#[test]
fn rows_are_not_dropped_by_the_words_in_their_labels() {
    let input = cases("Actual Label Predicted Label\n", |_, actual, predicted| {
        [actual, predicted]
            .map(|class| ["not spam", "spam"][class])
            .join(" ")
    });
    assert_refused(input, "a word for each heading");
}

#[test]
fn a_feature_does_not_pass_for_a_model_with_an_unknown_name() {
    let fraction = |number: usize, class: usize| 0.5 * class as f64 + number as f64 / 400.0;
    let input = cases("label,is_weekend,xgb\n", |number, actual, predicted| {
        format!("{actual},{},{}", number % 2, fraction(number, predicted))
    });
    assert_reads_after(&input, &["xgb"], M);
    let input = cases(
        "label,sentiment_score,gpt\n",
        |number, actual, predicted| {
            format!("{actual},{},{predicted}", fraction(number, number % 2))
        },
    );
    assert_reads_after(&input, &["gpt"], M);
    let input = cases("truth,.fitted,.hat\n", |number, actual, predicted| {
        format!(
            "{actual},{},{}",
            fraction(number, predicted),
            fraction(number, 0)
        )
    });
    assert_reads(&input, M);
    let input = cases("truth,response,judge\n", |number, actual, predicted| {
        format!("{actual},reply {number},{predicted}")
    });
    assert_reads_after(&input, &["judge"], M);
}

#[test]
fn counts_with_no_header_are_not_one_case_each() {
    let replies = ["column 1", "column 3"];
    assert_reads_after("0|0|85\n0|1|15\n1|0|7\n1|1|23", &replies, M);
    let session = "sqlite> select actual, predicted, count(*) from p group by 1,2;\na|a|85\na|b|15\nb|a|7\nb|b|23";
    assert_reads_after(session, &replies, M);
    let counter = "Counter({(0, 0): 85, (1, 1): 23, (0, 1): 15, (1, 0): 7})";
    assert_reads_after(counter, &["first"], M);
    let folded =
        "Row Labels\tCount of Predicted\nNo\t100\nNo\t85\nYes\t15\nYes\t30\nNo\t7\nYes\t23";
    assert_refused(folded, "move one of them to Columns");
}

#[test]
fn a_margin_of_hits_or_errors_is_no_class() {
    for [heading, first, second] in [["Found", "85", "23"], ["Slips", "15", "7"]] {
        let input = format!("true \\ pred,a,b,{heading}\na,85,15,{first}\nb,7,23,{second}");
        assert_reads_after(&input, &["leave it out"], M);
    }
}

#[test]
fn a_table_is_not_joined_to_its_percentages() {
    let input = "\t\tJob\tPredicted Group\t\tTotal\n\t\t\t1\t2\t\nOriginal\tCount\t1\t85\t15\t100\n\t\t2\t7\t23\t30\n\t%\t1\t85.0\t15.0\t100.0\n\t\t2\t23.3\t76.7\t100.0";
    assert_reads_after(input, &["actual"], M);
}

#[test]
fn counts_for_each_class_make_one_result_if_they_add_up() {
    let expected = tally("50,3,7;10,25,5;2,6,12").balanced().unwrap();
    for input in [
        "Results by class\n\nClass,TP,FP,FN,TN\na,50,12,10,48\nb,25,9,15,71\nc,12,12,8,88",
        "Class,Reference Totals,Classified Totals,Number Correct\na,60,62,50\nb,40,34,25\nc,20,24,12\nTotals,120,120,87",
    ] {
        let found = tally_of(&read_replying(input, &[]).outcome.expect(input));
        assert!((found.balanced().unwrap() - expected).abs() < 1e-12);
        assert!((found.accuracy().unwrap() - 87.0 / 120.0).abs() < 1e-12);
    }
    // Two models on balanced classes add up in the same way, and are rivals all the same.
    let rivals = "Name,TP,FP,FN,TN\nsvm,40,5,10,45\ntree,45,10,5,40";
    assert_reads_after(rivals, &["svm"], "45,5;10,40");
}

#[test]
fn a_count_under_no_heading_or_another_columns_is_asked_about() {
    assert_reads_after("actual,pred,id\n0,0,85\n0,1,15\n1,0,7\n1,1,23", &["id"], M);
    let printed = "Actual Predicted\n------ --------- ---\n0      0         85\n0      1         15\n1      0         7\n1      1         23\n\n(4 rows affected)";
    assert_reads_after(printed, &["column 3"], M);
}

#[test]
fn a_column_that_follows_from_others_is_not_taken_for_one_of_them() {
    let input = cases("expected,completion,score\n", |_, actual, predicted| {
        format!("{actual},{predicted},{}", u8::from(actual == predicted))
    });
    assert_reads_after(&input, &["completion"], M);
    let score = |number: usize, class: usize| 0.5 * class as f64 + number as f64 / 400.0;
    let input = cases("spam,label,prob\n", |number, actual, predicted| {
        format!("{actual},{predicted},{}", score(number, predicted))
    });
    assert_reads_after(&input, &["spam", "label"], M);
    let input = cases(
        "label,result,prediction_time\n",
        |number, actual, predicted| format!("{actual},{predicted},{}", score(number, 1)),
    );
    assert_reads_after(&input, &["result"], M);
}

#[test]
fn working_is_no_figure() {
    let counts = "TP = 23, FP = 15, FN = 7, TN = 85\n";
    for working in [
        "f1 = 2*TP / (2*TP + FP + FN)",
        "Precision = TP/(TP+FP) = 23/38 = 0.61\nTP + FN = 30",
    ] {
        assert_reads(&format!("{counts}{working}"), M);
    }
}

#[test]
fn code_or_a_caption_that_may_turn_a_result_raises_the_question() {
    for above in [
        "> table(test$pred, test$label)",
        "> table(knn(train, test, cl), test$y)",
        "print(confusion_matrix(y_test, y_pred).T)",
        "x-axis: true label, y-axis: predicted label",
        &format!(
            "cm = confusion_matrix(y_pred, y_test){}",
            "\nplt.show()".repeat(12)
        ),
    ] {
        assert_reads_after(&format!("{above}\n[[85 7]\n [15 23]]"), &["predicted"], M);
    }
    let report = "precision recall f1-score support\na 0.92 0.85 0.89 100\nb 0.61 0.77 0.68 30";
    let objection = |call| {
        objection(&read_replying(
            format!("classification_report({call})\n{report}"),
            &[],
        ))
    };
    assert!(
        objection("y_pred, y_test")
            .unwrap()
            .contains("predictions first")
    );
    assert_eq!(objection("y_test, y_pred"), None);
}

#[test]
fn columns_keep_to_their_classes() {
    let crossed = "\tDisease present\tDisease absent\nTest negative\t7\t85\nTest positive\t23\t15";
    assert_reads_after(crossed, &["opposite", "predicted"], M);
    assert_reads(
        "\t\tActual class\n\t\tb\ta\nPredicted class\ta\t7\t85\nb\t23\t15",
        M,
    );
    let with_rates = "Observed\t\t\tPredicted\t\t\n\t\t\tdefault\t\tPercentage Correct\n\t\t\tNo\tYes\t\nStep 1\tdefault\tNo\t85\t15\t85.0\n\t\tYes\t7\t23\t76.7\n\tOverall Percentage\t\t\t\t83.1";
    assert_reads_after(with_rates, &["actual"], M);
}

#[test]
fn a_line_for_each_class_is_one_report() {
    let input = "Class a: precision=0.9239, recall=0.8500, support=100\nClass b: precision=0.6053, recall=0.7667, support=30";
    let found = tally_of(&read_replying(input, &[]).outcome.unwrap());
    assert!((found.balanced().unwrap() - tally(M).balanced().unwrap()).abs() < 1e-4);
}

#[test]
fn counts_in_several_columns_are_several_results() {
    for input in [
        "\tBaseline\tOurs\nTP\t50\t23\nFP\t60\t15\nFN\t70\t7\nTN\t400\t85",
        "metric,train,test\nTP,500,23\nFP,60,15\nFN,70,7\nTN,4000,85",
        "{\"tp\": [50, 23], \"fp\": [60, 15], \"fn\": [70, 7], \"tn\": [400, 85]}",
        "TP: 50 -> 23\nFP: 60 -> 15\nFN: 70 -> 7\nTN: 400 -> 85",
        "Outcome % n\nTP 17.7 23\nFP 11.5 15\nFN 5.4 7\nTN 65.4 85",
        "[[900 20]\n [30 250]]\nTest: TP=23 FP=15 FN=7 TN=85",
    ] {
        assert_reads_after(input, &["23"], M);
    }
    assert_reads(
        "  n outcome\n1 123 TP\n2 15 FP\n3 7 FN\n4 850 TN",
        "850,15;7,123",
    );
    assert_reads("[[85 15]\n [7 23]]\nTP=23 FP=15 FN=7 TN=85", M);
}

#[test]
fn a_matrix_must_reproduce_the_rates_beside_it() {
    let report = "precision recall f1-score support\n0 0.92 0.85 0.89 100\n1 0.61 0.77 0.68 30";
    assert_reads(&format!("[[85 15]\n [7 23]]\n{report}"), M);
    for rates in [report, "Sensitivity: 76.7%\nSpecificity: 85.0%"] {
        assert_reads_after(&format!("[[85 7]\n [15 23]]\n{rates}"), &["predicted"], M);
    }
    for other in [
        "[[300 100]\n [60 60]]",
        "[[90 10]\n [12 18]]",
        "[[1.0 0.31]\n [0.31 1.0]]",
    ] {
        let reading = read_replying(format!("{other}\n{report}"), &["the report"]);
        assert_eq!(tally_of(&reading.outcome.unwrap()).total(), 130.0);
    }
}

#[test]
fn words_over_a_header_may_name_the_axes() {
    let rows = "Negative\tPositive\nNegative\t85\t7\nPositive\t15\t23";
    for above in [
        "MRI\tBiopsy\t",
        "\tBiopsy\t",
        "Table 2. Ultrasound versus the findings at surgery",
    ] {
        assert_reads_after(&format!("{above}\n\t{rows}"), &["predicted"], M);
    }
    for named in [
        "MRI Biopsy Total\nno yes\nno 85 7 92\nyes 15 23 38\nTotal 100 30 130",
        "Test\tResponse\nFrequency\tno\tyes\nno\t85\t7\nyes\t15\t23",
        "     Response\nTest  no yes\n  no  85   7\n  yes 15  23",
    ] {
        assert_reads_after(named, &["predicted"], M);
    }
    assert_reads_after(
        "ELISA\tPositive\tNegative\nPositive\t23\t15\nNegative\t7\t85",
        &["predicted"],
        "23,7;15,85",
    );
}

#[test]
fn a_second_table_is_not_joined_in_silence() {
    let rows = cases("actual,predicted\n", |_, actual, predicted| {
        format!("{actual},{predicted}")
    });
    assert_reads(&rows.repeat(2), "170,30;14,46");
    assert_reads_after(
        &format!("Model A\n{rows}Model B\n{rows}"),
        &["together"],
        "170,30;14,46",
    );
    assert_refused(
        format!("{rows}predicted,actual\n0,1"),
        "Line 132 is the header again",
    );
}

#[test]
fn every_case_of_a_log_or_a_console_counts() {
    let name = |class: usize| ["billing", "tech support"][class];
    let forms: [(&str, Writer); 5] = [
        ("", &|number, actual, predicted| {
            format!(
                "predicted: {} (0.{number}), actual: {}",
                name(predicted),
                name(actual)
            )
        }),
        ("", &|_, actual, predicted| {
            let mark = if actual == predicted { "✅" } else { "❌" };
            format!(
                "{mark} Expected: {} | Got: {}",
                name(actual),
                name(predicted)
            )
        }),
        ("", &|number, actual, predicted| {
            format!(
                "Text: order {number}\nActual: {}\nPredicted: {}\n-----",
                name(actual),
                name(predicted)
            )
        }),
        (
            "ticket  actual        predicted\n------  ------------  ---------\n",
            &|number, actual, predicted| {
                format!("{number:6}  {:12}  {}", name(actual), name(predicted))
            },
        ),
        (
            "In [4]: results\nOut[4]:\n           actual     predicted\n",
            &|number, actual, predicted| {
                format!("{number:<3}  {:>12}  {:>12}", name(actual), name(predicted))
            },
        ),
    ];
    for (header, write) in forms {
        assert_reads(&cases(header, write), M);
    }
}

#[test]
fn a_cards_number_goes_with_its_own_name() {
    let cards = [
        ("TP", 23),
        ("FP", 15),
        ("FN", 7),
        ("TN", 85),
        ("Alerts", 38),
    ];
    for title in ["", "This week\n"] {
        let over: String = cards
            .map(|(name, count)| format!("{count}\n{name}\n"))
            .concat();
        let under: String = cards
            .map(|(name, count)| format!("{name}\n{count}\n"))
            .concat();
        assert_reads(&format!("{title}{over}"), M);
        assert_reads(&format!("{title}{under}"), M);
    }
    let Ok(Data::Figures(figures)) =
        read_replying("91.2%\nAccuracy\n68.0%\nPrecision\n0.79\nAUC", &[]).outcome
    else {
        panic!("no figures")
    };
    assert_eq!(
        figures,
        [
            (Statistic::Accuracy, "91.2%".into()),
            (Statistic::Precision, "68.0%".into())
        ]
    );
}

#[test]
fn a_class_with_other_figures_is_not_left_out() {
    let input = "Class a: precision=0.90, recall=0.80\nClass b: precision=0.70, recall=0.60\nClass c: recall=0.00";
    assert!(objection(&read_replying(input, &[])).is_some());
}
