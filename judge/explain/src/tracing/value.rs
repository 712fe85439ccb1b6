//! A value as a driver prints it: strings in double quotes, and collections in brackets.

/// A driver ends a value with this when it has left out the rest.
const CLIPPED: char = '…';

#[derive(Debug, PartialEq)]
pub struct Value {
    /// With the items of a set or a map in order, and no quotes around plain words.
    pub text: String,
    pub form: Form,
}

#[derive(Debug, PartialEq)]
pub enum Form {
    Word(String),
    Collection {
        items: Vec<Item>,
        is_ordered: bool,
    },
    /// A collection that was too long to print whole.
    Clipped,
    /// A number, or anything else.
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item {
    pub text: String,
    /// The strings anywhere in it.
    pub words: Vec<String>,
}

impl Value {
    /// `letters` is the length of the input's words.
    pub fn parse(printed: &str, letters: usize) -> Self {
        let printed = with_letters_joined(printed, letters);
        let Item { text, mut words } = Item::parse(&printed);
        if printed.ends_with(CLIPPED) {
            return Self { text, form: Form::Clipped };
        }
        if printed.starts_with('"') && words.len() == 1 {
            return Self { text, form: Form::Word(words.remove(0)) };
        }
        let Some((opening, inside, closing)) = collection_in(&printed) else {
            return Self { text, form: Form::Other };
        };
        let mut items: Vec<Item> = split_at_commas(inside).into_iter().map(Item::parse).collect();
        let is_ordered = opening == '[';
        if !is_ordered {
            items.sort();
        }
        let texts: Vec<&str> = items.iter().map(|item| item.text.as_str()).collect();
        let text = format!("{opening}{}{closing}", texts.join(", "));
        Self { text, form: Form::Collection { items, is_ordered } }
    }

    pub fn word(&self) -> Option<&str> {
        if let Form::Word(word) = &self.form { Some(word) } else { None }
    }

    pub fn is_a_list(&self) -> bool {
        matches!(self.form, Form::Collection { is_ordered: true, .. })
    }

    pub fn is_a_number(&self) -> bool {
        self.form == Form::Other && self.text.parse::<i128>().is_ok()
    }

    /// False if the driver has left out some of it.
    pub fn is_whole(&self) -> bool {
        self.form != Form::Clipped
    }

    pub fn items(&self) -> &[Item] {
        if let Form::Collection { items, .. } = &self.form { items } else { &[] }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.items().iter().flat_map(|item| &item.words).map(String::as_str)
    }

    /// Its items that `other` lacks. An item that it has more often counts that many times.
    pub fn items_beyond(&self, other: Option<&Self>) -> Vec<&Item> {
        let mut others: Vec<&Item> = other.map_or(&[][..], Self::items).iter().collect();
        let mut beyond = Vec::new();
        for item in self.items() {
            match others.iter().position(|other| other.text == item.text) {
                Some(place) => _ = others.remove(place),
                None => beyond.push(item),
            }
        }
        beyond
    }
}

impl Item {
    /// For an entry of a map.
    pub fn key(&self) -> Option<&str> {
        self.text.split_once(": ").map(|(key, _)| key)
    }

    fn parse(printed: &str) -> Self {
        let (mut text, mut words) = (String::new(), Vec::new());
        for (index, piece) in printed.replace("\\\"", "'").split('"').enumerate() {
            let is_string = index % 2 == 1;
            let is_plain =
                !piece.is_empty() && piece.chars().all(|c| c.is_alphabetic() || c == '*');
            if is_string && !is_plain {
                text += &format!("\"{piece}\"");
            } else {
                text += piece;
            }
            if is_string {
                words.push(piece.into());
            }
        }
        Self { text, words }
    }
}

/// The brackets of a list, a set or a map, and what is between them.
fn collection_in(printed: &str) -> Option<(char, &str, char)> {
    [('[', ']'), ('{', '}')].into_iter().find_map(|(opening, closing)| {
        Some((opening, printed.strip_prefix(opening)?.strip_suffix(closing)?, closing))
    })
}

fn split_at_commas(inside: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth, mut is_in_string) = (Vec::new(), 0, 0, false);
    for (offset, byte) in inside.bytes().enumerate() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            b',' if depth == 0 => {
                items.push(inside[start..offset].trim());
                start = offset + 1;
            }
            _ => {}
        }
    }
    items.extend(Some(inside[start..].trim()).filter(|last| !last.is_empty()));
    items
}

/// A word that is kept as bytes or characters prints as `[104, 105]` or `['h', 'i']`.
fn with_letters_joined(printed: &str, letters: usize) -> String {
    let mut pieces = printed.split('[');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (inside, rest) = piece.split_once(']').unwrap_or_default();
        let word: Option<String> = inside.split(", ").map(letter).collect();
        match word.filter(|word| word.len() == letters) {
            Some(word) => text += &format!("\"{word}\"{rest}"),
            None => text.extend(["[", piece]),
        }
    }
    text
}

fn letter(printed: &str) -> Option<char> {
    let byte = match printed.as_bytes() {
        [b'\'', byte, b'\''] => *byte,
        _ => printed.parse().ok()?,
    };
    (byte.is_ascii_lowercase() || byte == b'*').then_some(char::from(byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_however_they_are_kept() {
        let queue =
            Value::parse(r#"[("hit", 1), Node { word: [104, 111, 116], near: ["a,b"] }]"#, 3);
        assert_eq!(Vec::from_iter(queue.words()), ["hit", "hot", "a,b"]);
        assert_eq!(queue.text, r#"[(hit, 1), Node { word: hot, near: ["a,b"] }]"#);
        assert_eq!(Value::parse("['h', 'i']", 2).word(), Some("hi"));
        assert_eq!(Value::parse("[1, 2]", 2).items().len(), 2);
        assert_eq!(Value::parse(r#"{"b": 1, "a": 2}"#, 1).text, "{a: 2, b: 1}");
        assert_eq!(Value::parse(r#"["a", …"#, 1).form, Form::Clipped);
    }

    #[test]
    fn a_repeated_item_is_gained_again() {
        let (old, new) = (Value::parse(r#"["a", "b"]"#, 1), Value::parse(r#"["b", "b"]"#, 1));
        assert_eq!(new.items_beyond(Some(&old))[0].text, "b");
        assert_eq!(old.items_beyond(Some(&new))[0].text, "a");
    }
}
