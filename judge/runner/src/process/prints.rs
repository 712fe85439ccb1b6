//! What a solution printed during one call, capped.

#[derive(Clone, Default)]
pub struct Prints {
    /// A line of `…` stands for what was dropped.
    pub text: String,
    pub total_bytes: usize,
    pub is_cut: bool,
}

impl Prints {
    /// Removes what follows `start`, which a runtime printed as it died.
    pub fn remove_from(&mut self, start: usize) {
        self.total_bytes = self.total_bytes.saturating_sub(self.text.len() - start);
        self.text.truncate(start);
    }
}

/// The start shows what a solution did first, and the end what it was doing when it stopped.
pub struct Capture {
    kept_at_each_end: usize,
    total_bytes: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
}

impl Capture {
    pub fn keeping(bytes: usize) -> Self {
        Self { kept_at_each_end: bytes / 2, total_bytes: 0, head: Vec::new(), tail: Vec::new() }
    }

    pub fn total_bytes(&self) -> usize {
        self.total_bytes
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total_bytes += bytes.len();
        let (head, rest) = bytes.split_at(bytes.len().min(self.kept_at_each_end - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(&rest[rest.len().saturating_sub(self.kept_at_each_end)..]);
        self.tail.drain(..self.tail.len().saturating_sub(self.kept_at_each_end));
    }

    pub fn finish(self) -> Prints {
        let Self { total_bytes, mut head, mut tail, .. } = self;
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
