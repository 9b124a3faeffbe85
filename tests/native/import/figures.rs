//! A dashboard's figures, as people have them.

use metric_explainer::import::Data;

use super::{assert_reads, assert_refused, objection, read_replying};

fn figures(input: &str, replies: &[&str]) -> String {
    let reading = read_replying(input, replies);
    let Ok(Data::Figures(figures)) = &reading.outcome else {
        return format!(
            "{:?} {:?}",
            objection(&reading),
            reading.account.choices.last().map(|choice| &choice.options)
        );
    };
    let pairs: Vec<String> = figures
        .iter()
        .map(|(statistic, text)| format!("{}:{text}", statistic.id()))
        .collect();
    pairs.join(" ")
}

#[test]
fn every_form_gives_the_same_figures() {
    let misread: Vec<_> = [
        "accuracy 0.91, precision 0.66, recall 0.26 and 8238 cases",
        "accuracy 0.91 precision 0.66 recall 0.26 n 8238",
        "My model has an accuracy of 0.91, a precision of 0.66 and a recall of 0.26 on a test set of 8238 samples.",
        "It gets 0.91 accuracy with 0.66 precision but only 0.26 recall (n = 8238)",
        "Accuracy: 0.91\nPrecision: 0.66\nRecall: 0.26\nCases: 8238",
        "Accuracy\n0.91\nPrecision\n0.66\nRecall\n0.26\nSamples\n8238",
        "- **Accuracy**: 0.91\n- **PPV**: 0.66\n- **Sensitivity (TPR)**: 0.26\n- **N**: 8238",
        "Test accuracy: 0.91\nPrecision: 0.66\nRecall: 0.26\nAUC: 0.80\nTotal: 8238",
        r#"{"accuracy": 0.91, "precision": 0.66, "recall": 0.26, "n_samples": 8238}"#,
        "{\n  \"metrics\": {\n    \"accuracy\": 0.91,\n    \"precision\": 0.66,\n    \"recall\": 0.26\n  },\n  \"num_examples\": 8238\n}",
        "{'eval_loss': 0.31, 'eval_accuracy': np.float64(0.91), 'eval_precision': 0.66, 'eval_recall': tensor(0.26), 'eval_samples': 8238, 'eval_samples_per_second': 310.0, 'epoch': 3.0}",
        "2026-03-01 10:22:31 INFO epoch 5 test/acc=0.91 test/prec=0.66 test/rec=0.26 top5_acc=0.99 n=8238",
        "accuracy,precision,recall,cases\n0.91,0.66,0.26,8238",
        "Model\tAccuracy\tPrecision\tRecall\tN\nforest\t0.91\t0.66\t0.26\t8238",
        "| Model | Accuracy | Precision | Recall | Cases |\n|---|---|---|---|---|\n| forest | 0.91 ± 0.01 | 0.66 | 0.26 | 8238 |",
        "   accuracy  precision  recall     n\n0      0.91       0.66    0.26  8238",
        "metric,value\naccuracy,0.91\nprecision,0.66\nrecall,0.26\ncases,8238",
        "| Metric | Value |\n|---|---|\n| Accuracy | 0.91 |\n| Precision | 0.66 |\n| Recall | 0.26 |\n| Cases | 8238 |",
        "accuracy     0.91\nprecision    0.66\nrecall       0.26\ncases     8238\ndtype: float64",
        "Accuracy, precision and recall were 0.91, 0.66 and 0.26 on 8238 cases",
        "top-1 accuracy 0.91, top-5 accuracy 0.99, precision/recall: 0.66/0.26, n=8238",
        "Accuracy: 0.91\nPrecision for class 1: 0.66\nSensitivity/recall (class 1) = 0.26\nCases: 8238",
        "accuracy:0.91,precision:0.66,recall:0.26,cases:8238",
    ]
    .into_iter()
    .map(|input| (input, figures(input, &[])))
    .filter(|read| read.1 != "accuracy:0.91 precision:0.66 recall:0.26 cases:8238")
    .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn names_and_numbers_keep_their_meaning() {
    let misread: Vec<_> = [
        ("accuracy 0.90", "accuracy:0.90"),
        ("91% accuracy 26% recall", "accuracy:91% recall:26%"),
        ("Accuracy 90,3 %; F1-score 0,38; 8 238 cases", "accuracy:90,3 % f1:0,38 cases:8 238"),
        ("8,238 cases accuracy .91", "cases:8,238 accuracy:.91"),
        ("928 of 8,238 were positive. Recall was 26%.", "positives:928 cases:8,238 recall:26%"),
        ("11% positive, MCC = -0.05, Cohen's kappa: −0.02", "prevalence:11% mcc:-0.05 kappa:−0.02"),
        ("F1 (macro): 0.66, f1_weighted: 0.88, balanced_accuracy_score: 0.62", "macro-f1:0.66 weighted-f1:0.88 balanced-accuracy:0.62"),
        ("balanced accuracy 0.60, adjusted balanced accuracy 0.40, 3 classes", "balanced-accuracy:0.60 adjusted-balanced-accuracy:0.40 classes:3"),
        ("accuracy 0.9, average precision 0.4, precision@10 0.7, false positives 115", "accuracy:0.9"),
        ("Sensitivity 85.0% (95% CI 80.1-89.2), specificity 92.3% (95% CI 90.0-94.1)", "recall:85.0% specificity:92.3%"),
        (
            "   Accuracy : 0.903\n     95% CI : (0.8964, 0.9093)\nNo Information Rate : 0.8874\nP-Value [Acc > NIR] : 2.6e-06\n  Kappa : 0.3376\nPos Pred Value : 0.6797\nNeg Pred Value : 0.9132\nPrevalence : 0.1126\nDetection Prevalence : 0.0436",
            "accuracy:0.903 kappa:0.3376 precision:0.6797 npv:0.9132 prevalence:0.1126",
        ),
    ]
    .into_iter()
    .map(|(input, expected)| (figures(input, &[]), expected))
    .filter(|(found, expected)| found != expected)
    .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn several_sets_are_never_mixed() {
    for (input, reply) in [
        (
            "loss: 0.2 - accuracy: 0.95 - recall: 0.60 - val_loss: 0.3 - val_accuracy: 0.91 - val_recall: 0.26",
            "val",
        ),
        (
            "epoch 1: acc 0.85, recall 0.10\nepoch 2: acc 0.91, recall 0.26",
            "0.91",
        ),
        (
            "model,accuracy,recall\nsvm,0.85,0.10\nforest,0.91,0.26",
            "forest",
        ),
        (
            "metric\tsvm\tforest\naccuracy\t0.85\t0.91\nrecall\t0.10\t0.26",
            "forest",
        ),
    ] {
        assert_eq!(
            figures(input, &[reply]),
            "accuracy:0.91 recall:0.26",
            "{input}"
        );
    }
}

#[test]
fn a_matrix_comes_before_the_figures_beside_it() {
    assert_reads(
        "Accuracy: 0.83\nRecall: 0.77\n[[85 15]\n [ 7 23]]",
        "85,15;7,23",
    );
    assert_refused("Accuracy: 0.83\nTP=23 FP=15 FN=7", "TN is missing");
    assert_refused("AUC, precision, recall: 0.8, 0.66, 0.26", "No matrix");
    assert_refused("accuracy 0.9, recall 260", "from 0 to 1");
}
