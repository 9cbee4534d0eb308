//! A judge's standard for numbers and white space, which `tasks validate --strict` applies.

/// What a judge would object to in the way that a number is written.
pub fn misspelling(number: &str) -> Option<&'static str> {
    let digits = number.trim_start_matches('-');
    Some(match digits.as_bytes() {
        [b'+', ..] => "a plus sign",
        _ if digits.contains(['e', 'E']) => "an exponent",
        [b'.', ..] | [.., b'.'] => "a point at either end",
        [b'0', b'0'..=b'9', ..] => "a leading zero",
        _ if digits != number && digits.bytes().all(|b| b"0.".contains(&b)) => {
            "a minus sign on zero"
        }
        _ => return None,
    })
}

/// Where, and why, the white space of a text is not what a judge would write. From
/// `rest_start` on, spaces, tabs and blank lines are free.
pub fn spacing_fault(text: &[u8], rest_start: Option<usize>) -> Option<(usize, &'static str)> {
    (0..=text.len()).find_map(|at| {
        let before = if at == 0 { b'\n' } else { text[at - 1] };
        let fault = match (before, &text[at..]) {
            (_, [0xef, 0xbb, 0xbf, ..]) => "the input must not have a byte order mark",
            (_, [b'\r', ..]) => "a line must end with LF alone, found a carriage return",
            (_, [b' ' | b'\t' | b'\n', ..]) if at >= rest_start.unwrap_or(usize::MAX) => {
                return None
            }
            (_, [b'\t' | 0x0b | 0x0c | 0x1a, ..]) => "found a tab or a control character",
            (b'\n', [b'\n', ..]) => "a line must not be blank",
            (b'\n', [b' ', ..]) => "a line must not start with a space",
            (b' ', [b' ', ..]) => "values must be separated by one space, found more",
            (b' ', [b'\n', ..]) => "a line must not end with a space",
            (_, []) if before != b'\n' => "the last line must end with a newline",
            _ => return None,
        };
        Some((at, fault))
    })
}
