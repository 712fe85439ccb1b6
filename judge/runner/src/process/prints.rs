//! What a solution printed during one call, capped.

/// Room for a runtime's last words, in which Go lists every goroutine.
const RECENT_BYTES: usize = 4 << 20;

#[derive(Clone, Default)]
pub struct Prints {
    /// A line of `…` stands for what was dropped.
    pub text: String,
    pub total_bytes: usize,
    pub is_cut: bool,
}

/// The start shows what a solution did first, and the end what it was doing when it stopped.
pub struct Capture {
    kept_at_each_end: usize,
    total_bytes: usize,
    /// The first bytes, and then the recent ones.
    bytes: Vec<u8>,
}

impl Capture {
    pub fn keeping(bytes: usize) -> Self {
        Self { kept_at_each_end: bytes / 2, total_bytes: 0, bytes: Vec::new() }
    }

    pub fn total_bytes(&self) -> usize {
        self.total_bytes
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total_bytes += bytes.len();
        self.bytes.extend_from_slice(bytes);
        let recent = RECENT_BYTES + self.kept_at_each_end;
        if self.bytes.len() > 2 * recent {
            self.bytes.drain(self.kept_at_each_end..self.bytes.len() - recent);
        }
    }

    /// Removes and gives all that was printed from one of these openings on. Only the last use of
    /// each counts, since an earlier one is the solution's own.
    pub fn take_from(&mut self, openings: &[&str]) -> String {
        let last_use =
            |text: &&str| self.bytes.windows(text.len()).rposition(|at| at == text.as_bytes());
        let start = openings.iter().filter_map(last_use).min().unwrap_or(self.bytes.len());
        let taken = self.bytes.split_off(start);
        self.total_bytes -= taken.len();
        String::from_utf8_lossy(&taken).into()
    }

    pub fn finish(self) -> Prints {
        let Self { kept_at_each_end, total_bytes, bytes: mut head } = self;
        let mut tail = head.split_off(kept_at_each_end.min(head.len()));
        tail.drain(..tail.len().saturating_sub(kept_at_each_end));
        let is_cut = total_bytes > head.len() + tail.len();
        if is_cut {
            // Half a line would read as something that the solution never printed.
            let is_line_end = |&byte: &u8| byte == b'\n';
            head.truncate(head.iter().rposition(is_line_end).unwrap_or(head.len()));
            let first_whole = tail.iter().position(is_line_end).map(|end| end + 1);
            tail.drain(..first_whole.filter(|&start| start < tail.len()).unwrap_or(0));
            head.extend_from_slice("\n…\n".as_bytes());
        }
        head.append(&mut tail);
        Prints { text: String::from_utf8_lossy(&head).replace("\r\n", "\n"), total_bytes, is_cut }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn last_words_are_kept_whole_and_apart_after_any_amount_of_prints() {
        let mut capture = Capture::keeping(16);
        capture.push(b"first\n");
        let flood = b"panic: not yet\n".repeat(RECENT_BYTES / 4);
        capture.push(&flood);
        let last_words = format!("panic: now\n{}", "frame\n".repeat(1_000));
        capture.push(format!("last\n{last_words}").as_bytes());

        assert_eq!(capture.take_from(&["absent", "panic: "]), last_words);
        let prints = capture.finish();
        assert_eq!(prints.text, "first\n…\nlast\n");
        assert_eq!(prints.total_bytes, flood.len() + "first\nlast\n".len());
    }
}
