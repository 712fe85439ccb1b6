//! The `stat` file that Linux keeps in `/proc` for each process and thread.

use std::time::Duration;

/// The unit of its times.
const CLOCK_TICK: Duration = Duration::from_millis(10);

#[derive(Debug, PartialEq)]
pub struct Stat {
    pub state: char,
    pub own_time: Duration,
    pub dead_childrens_time: Duration,
}

impl Stat {
    pub fn parse(text: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(text);
        // The fields follow the program's name, which may itself hold spaces and brackets.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').take(15).collect();
        let number = |index: usize| fields.get(index)?.parse::<u32>().ok();
        Some(Self {
            state: fields[0].chars().next()?,
            own_time: CLOCK_TICK * (number(11)? + number(12)?),
            dead_childrens_time: CLOCK_TICK * (number(13)? + number(14)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_name_does_not_shift_the_fields() {
        let stat = Stat::parse(b"9 (a) R (\xff) S 7 9 9 0 -1 64 17 0 1 0 3 4 50 60 20 0 1 0");
        let [own_time, dead_childrens_time] = [70, 1_100].map(Duration::from_millis);
        assert_eq!(stat, Some(Stat { state: 'S', own_time, dead_childrens_time }));
        assert_eq!(Stat::parse(b"9 (a) S 7"), None);
    }
}
