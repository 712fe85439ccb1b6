//! Serves calls of a Rust solution. The protocol is in `protocol.rs`.

// The user's file, with `ladder_call.rs` included at its end.
mod ladder_solution;

use std::any::{type_name, Any};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::sync::Mutex;
use std::time::Instant;
use std::{env, panic, process, thread};

/// A solution may catch its own panics, so the hook only notes the latest.
static PANIC: Mutex<String> = Mutex::new(String::new());

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = env::args().collect();
    let requests = BufReader::new(File::open(&arguments[1])?);
    let replies = File::create(&arguments[2])?;
    panic::set_hook(Box::new(|info| *PANIC.lock().unwrap() = info.to_string()));
    let server = thread::Builder::new().stack_size(arguments[3].parse()?);
    Ok(server.spawn(|| serve(requests, replies))?.join().unwrap()?)
}

fn serve(mut requests: BufReader<File>, mut replies: File) -> io::Result<()> {
    replies.write_all(format!("hello {}\nready\n", process::id()).as_bytes())?;
    let mut request = Vec::new();
    while requests.read_until(b'\n', &mut request)? > 0 {
        let line = std::str::from_utf8(&request).unwrap_or_default();
        let mut words = line.split_ascii_whitespace();
        let (begin, end) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        let list = words.collect();
        let reply = panic::catch_unwind(|| ladder_solution::ladder_call::call(begin, end, list));
        let reply = reply
            .unwrap_or_else(|_| format!("thrown {}", PANIC.lock().unwrap().replace('\n', "\x1e")));
        io::stdout().flush()?;
        replies.write_all((reply + "\n").as_bytes())?;
        request.clear();
    }
    Ok(())
}

fn timed<T: Any>(solution: impl FnOnce() -> T) -> String {
    let started = Instant::now();
    let value = solution();
    let nanoseconds = started.elapsed().as_nanos();
    let value: &dyn Any = &value;
    macro_rules! answer_if {
        ($($integer:ty)*) => {$(
            if let Some(integer) = value.downcast_ref::<$integer>() {
                return format!("answer {nanoseconds} {integer}");
            }
        )*};
    }
    answer_if!(i32 i64 isize i16 i8 i128 u32 u64 usize u16 u8 u128);
    if value.is::<()>() {
        return format!("answer {nanoseconds} nothing");
    }
    format!("answer {nanoseconds} a value of type {}", type_name::<T>())
}
