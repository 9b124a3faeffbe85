//! The web worker that reads a paste or a file, so that the page stays responsive.

use std::cell::RefCell;
use std::io::{self, Read};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use js_sys::{Array, Date, Float64Array, Function, Promise, Uint8Array};
use metric_explainer::import::{self, Answers, Data, Interpretation, Reach};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::DedicatedWorkerGlobalScope;

use super::REACH;

/// Drawing the bar takes a core from the reading.
const PROGRESS_EVERY_MS: f64 = 250.0;
/// Scores go to the page in pieces, so that no third copy of them ever exists.
const PIECE_LENGTH: usize = 1 << 18;
const WARM_UP_REPEATS: usize = 20_000;

/// The messages are described in `browser::reader`.
fn post(message: &JsValue, transferred: &Array) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope
        .post_message_with_transfer(message, transferred)
        .unwrap_throw();
}

enum Arrival {
    Awaited,
    Bytes(Uint8Array),
    End,
    Failed,
}

struct Arrivals<'a>(&'a RefCell<Arrival>);

impl Read for Arrivals<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut arrival = self.0.borrow_mut();
        let bytes = match &*arrival {
            Arrival::Awaited => return Err(io::ErrorKind::WouldBlock.into()),
            Arrival::Failed => {
                return Err(io::Error::other(
                    "it has been moved or changed. Open it again.",
                ));
            }
            Arrival::End => return Ok(0),
            Arrival::Bytes(bytes) => bytes,
        };
        let length = bytes.length().min(buffer.len() as u32);
        bytes
            .subarray(0, length)
            .copy_to(&mut buffer[..length as usize]);
        let rest = bytes.subarray(length, bytes.length());
        *arrival = if rest.length() == 0 {
            Arrival::Awaited
        } else {
            Arrival::Bytes(rest)
        };
        Ok(length as usize)
    }
}

/// The browser fetches the next chunk on another core while this one is parsed.
async fn read_chunks(next_chunk: &Function, size: f64, answers: &Answers) -> Interpretation {
    let arrival = RefCell::new(Arrival::Awaited);
    let mut input = Arrivals(&arrival);
    let mut reading = pin!(import::read_gradually::<REACH>(
        &mut input,
        size as u64,
        answers
    ));
    let (mut received, mut reported) = (0.0, Date::now());
    loop {
        if let Poll::Ready(reading) = reading
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            return reading;
        }
        let chunk: Promise = next_chunk
            .call0(&JsValue::NULL)
            .unwrap_throw()
            .unchecked_into();
        arrival.replace(
            match JsFuture::from(chunk)
                .await
                .map(JsCast::dyn_into::<Uint8Array>)
            {
                Ok(Ok(bytes)) => {
                    received += f64::from(bytes.length());
                    Arrival::Bytes(bytes)
                }
                // A stream that ends early must not pass for the whole file.
                Ok(Err(_)) if received == size => Arrival::End,
                _ => Arrival::Failed,
            },
        );
        if Date::now() - reported > PROGRESS_EVERY_MS {
            reported = Date::now();
            post(&(received / size).into(), &Array::new());
        }
    }
}

async fn send_column(lend: &Function, index: usize, column: &[f64]) {
    let mut buffer = Float64Array::new_with_length(column.len().min(PIECE_LENGTH) as u32);
    for scores in column.chunks(PIECE_LENGTH) {
        let piece = buffer.subarray(0, scores.len() as u32);
        piece.copy_from(scores);
        let returned = lend.call3(&JsValue::NULL, &index.into(), &column.len().into(), &piece);
        let returned: Promise = returned.unwrap_throw().unchecked_into();
        buffer = JsFuture::from(returned)
            .await
            .unwrap_throw()
            .unchecked_into();
    }
}

#[wasm_bindgen]
pub async fn read(next_chunk: Function, lend: Function, size: f64, answers: Vec<u8>) {
    let answers: Answers = postcard::from_bytes(&answers).unwrap_throw();
    let mut reading = read_chunks(&next_chunk, size, &answers).await;
    if let Ok(Data::Scores(scores)) = &mut reading.outcome {
        for (index, column) in scores.cases.columns_mut().into_iter().enumerate() {
            send_column(&lend, index, &std::mem::take(column)).await;
        }
    }
    let bytes = Uint8Array::from(&postcard::to_allocvec(&reading).unwrap_throw()[..]);
    post(&bytes, &Array::of1(&bytes.buffer()));
}

/// A browser compiles each function at its first call, and optimises it only after long use. Reading
/// samples while the user is still typing or choosing a file takes both waits out of the first reading.
/// Says whether there is another step.
#[wasm_bindgen]
pub fn warm_up(step: usize) -> bool {
    const SAMPLES: [(&str, &str); 4] = [
        ("[[1 2]\n [3 4]]", ""),
        ("actual,predicted\n", "other,other\nsome,other\n"),
        ("actual,score\n", "0,0.2518371\n1,0.7518371\n"),
        (
            "",
            "{\"actual\":\"some\",\"predicted\":\"other\"}\n{\"actual\":\"other\",\"predicted\":\"some\"}\n",
        ),
    ];
    let (header, rows) = SAMPLES[step];
    let sample = [header, &rows.repeat(WARM_UP_REPEATS)].concat();
    let (mut input, size) = (sample.as_bytes(), sample.len() as u64);
    std::hint::black_box(import::read_within::<REACH>(&mut input, size, &Vec::new()));
    step + 1 < SAMPLES.len() && REACH != Reach::Printouts as u8
}
