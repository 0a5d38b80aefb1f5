//! It holds the input to the judge's promises.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let clues: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let is_code = |c: &[u8]| !c.contains(&b'0') && c[0] != c[1] && c[1] != c[2] && c[0] != c[2];
    let fits = |secret: &[u8], clue: &[u8]| {
        let strikes = (0..3).filter(|&at| secret[at] == clue[at]).count() as u8;
        let shared = secret.iter().filter(|digit| clue[..3].contains(digit)).count() as u8;
        [clue[4], clue[6]] == [b'0' + strikes, b'0' + shared - strikes]
    };
    let secrets = (100..1000).map(|n| n.to_string().into_bytes()).filter(|secret| is_code(secret));
    let left = secrets.filter(|secret| clues.iter().all(|clue| fits(secret, clue))).count();
    assert!(left > 0 && (1..=100).contains(&clues.len()) && clues.iter().all(|c| is_code(&c[..3])));
    println!("{left}");
}
