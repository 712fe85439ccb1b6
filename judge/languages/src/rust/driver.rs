//! Serves calls of a Rust solution. The protocol is in `protocol.rs`.
//!
//! This file is both a module of the judge, for `cargo test`, and text that `rustc` compiles beside
//! a user's file. So it uses only the standard library, and suits every edition from 2021.

use std::any::{Any, type_name};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::time::Instant;
use std::{process, thread};

const MAX_ANSWER_BYTES: usize = 4 << 20;

/// A solution may catch its own panics, so the hook only notes the latest. An overflow stays, since
/// one in another thread reaches the judge as a second panic.
static PANIC: Mutex<String> = Mutex::new(String::new());

/// The start of the current request, which matters only to a build of copies.
pub static SETTINGS: Mutex<String> = Mutex::new(String::new());

/// `arguments` are the protocol's three. `call` takes the ends and the list, and gives the reply.
/// An empty request ends it.
pub fn serve(
    arguments: &[String],
    call: impl Fn(&str, &str, Vec<&str>) -> String + Send + 'static,
) -> io::Result<()> {
    let mut requests = BufReader::new(File::open(&arguments[0])?);
    // On Windows this is a pipe, which cannot be truncated.
    let mut replies =
        File::options().write(true).create(true).truncate(false).open(&arguments[1])?;
    let stack_size = arguments[2].parse().map_err(io::Error::other)?;
    panic::set_hook(Box::new(|info| {
        let mut noted = PANIC.lock().unwrap();
        if !noted.ends_with(" with overflow") {
            *noted = info.to_string();
        }
    }));
    let server = thread::Builder::new().stack_size(stack_size).spawn(move || {
        replies.write_all(format!("hello {}\nready\n", process::id()).as_bytes())?;
        let mut request = String::new();
        while requests.read_line(&mut request)? > 0 && request != "\n" {
            let mut words = request.split_ascii_whitespace();
            let [copy, steps, begin, end] = [(); 4].map(|()| words.next().unwrap_or_default());
            *SETTINGS.lock().unwrap() = format!("{copy} {steps}");
            let reply =
                match panic::catch_unwind(AssertUnwindSafe(|| call(begin, end, words.collect()))) {
                    Ok(reply) => reply,
                    Err(_) => format!("thrown {}", PANIC.lock().unwrap()),
                };
            io::stdout().flush()?;
            replies.write_all((reply.replace('\n', "\x1e") + "\n").as_bytes())?;
            request.clear();
            PANIC.lock().unwrap().clear();
        }
        Ok(())
    })?;
    server.join().unwrap()
}

/// Calls the solution, and gives the reply for what it returns.
pub fn timed<T: Any>(solution: impl FnOnce() -> T) -> String {
    let started = Instant::now();
    let value = solution();
    let nanoseconds = started.elapsed().as_nanos();
    format!("answer {nanoseconds} {}", describe(&value, type_name::<T>()))
}

fn describe(value: &dyn Any, type_name: &str) -> String {
    macro_rules! return_if_integer {
        ($($integer:ty)*) => {$(
            if let Some(integer) = value.downcast_ref::<$integer>() {
                return integer.to_string();
            }
        )*};
    }
    return_if_integer!(i32 i64 isize i16 i8 i128 u32 u64 usize u16 u8 u128);
    let mut json = String::new();
    if let Some(ladder) = value.downcast_ref::<Vec<String>>() {
        write_list(&mut json, ladder, |json, word| write_word(json, word));
    } else if let Some(ladders) = value.downcast_ref::<Vec<Vec<String>>>() {
        write_list(&mut json, ladders, |json, ladder| {
            write_list(json, ladder, |json, word| write_word(json, word));
        });
    } else if value.is::<()>() {
        return "nothing".into();
    } else {
        return format!("a value of type {type_name}");
    }
    if json.len() > MAX_ANSWER_BYTES { "enormous".into() } else { json }
}

fn write_list<T>(json: &mut String, items: &[T], write_item: impl Fn(&mut String, &T)) {
    json.push('[');
    for (index, item) in items.iter().enumerate() {
        if json.len() > MAX_ANSWER_BYTES {
            break;
        }
        if index > 0 {
            json.push(',');
        }
        write_item(json, item);
    }
    json.push(']');
}

fn write_word(json: &mut String, word: &str) {
    json.push('"');
    for letter in word.chars() {
        match letter {
            '"' | '\\' | '\0'..='\x1f' => json.push_str(&format!("\\u{:04x}", u32::from(letter))),
            _ => json.push(letter),
        }
    }
    json.push('"');
}
