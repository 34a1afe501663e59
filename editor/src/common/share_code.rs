//! A run's seed and loadout as a short code, which a person can read out or paste.
//!
//! The code is one number, whose digits each have a base of their own: the count of modes, then of
//! that mode's weapons, and so on. It names rows by their places, so it ends with a check of those
//! lists too, and other content refuses it instead of playing something else.

use anyhow::{Context as _, bail, ensure};
use num_bigint::BigUint;
use voidbreaker_engine::content::{Content, Id, Mode, RowKey};
use voidbreaker_engine::sim::Setup;
use xxhash_rust::xxh3::xxh3_64;

/// What every code begins with. The number is the version of the format.
const PREFIX: &str = "VB1";
/// Crockford's, which leaves out the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP_LENGTH: usize = 5;
/// A wrong code gets through about once in this many.
const CHECK_BASE: u64 = 1 << 20;
/// Longer text is refused unread.
const MOST_CHARACTERS: usize = 2000;

/// A list of a setup's, with the rows that it can name and how often it can name each.
struct Tally {
    list: fn(&mut Setup) -> &mut Vec<String>,
    rows: Vec<(String, u64)>,
}

/// All that a player can choose for a mode, in the order of the digits.
struct ModeChoices {
    weapons: Vec<String>,
    characters: Vec<String>,
    steps: u64,
    tallies: [Tally; 4],
}

impl ModeChoices {
    fn of(content: &Content, mode: &Mode) -> Self {
        let once = |key: &RowKey| (key.reference(), 1);
        let modifiers = mode.modifiers.iter().map(|&id| once(content.modifiers.key(id)));
        let forge = (mode.forge.iter())
            .map(|&id| (content.forge.reference(id), content.forge[id].levels.len() as u64));
        let grind = mode.starting_weapons(content).filter_map(|id| {
            let levels = content.weapons[id].grind.as_ref()?.levels;
            Some((content.weapons.reference(id), levels.into()))
        });
        let feats = mode.locking_feats(content).into_iter().map(|id| once(content.feats.key(id)));
        Self {
            weapons: mode
                .starting_weapons(content)
                .map(|id| content.weapons.reference(id))
                .collect(),
            characters: mode
                .characters
                .iter()
                .map(|&id| content.characters.reference(id))
                .collect(),
            steps: mode.ladder.len() as u64,
            tallies: [
                Tally { list: |setup| &mut setup.modifiers, rows: modifiers.collect() },
                Tally { list: |setup| &mut setup.forge, rows: forge.collect() },
                Tally { list: |setup| &mut setup.grind, rows: grind.collect() },
                Tally { list: |setup| &mut setup.undone_feats, rows: feats.collect() },
            ],
        }
    }
}

fn modes(content: &Content) -> Vec<Id<Mode>> {
    content.modes.iter().map(|(id, _)| id).collect()
}

/// A number that differs between setups, by the names in them.
fn check_of(setup: &Setup) -> u64 {
    let Setup {
        mode, weapon, character, modifiers, ladder, forge, grind, undone_feats, seed, ..
    } = setup;
    let parts = (mode, weapon, character, modifiers, ladder, forge, grind, undone_feats, seed);
    xxh3_64(serde_json::json!(parts).to_string().as_bytes()) % CHECK_BASE
}

/// The code of a setup that the game's menus made. Assists are left out, since they are each
/// player's own. It is `None` for any other setup, or if the content lacks something that it names.
pub fn encode(content: &Content, setup: &Setup) -> Option<String> {
    let (mode, modes) = (content.find_mode(&setup.mode).ok()?, modes(content));
    let choices = ModeChoices::of(content, &content.modes[mode]);
    let pick = |picked: &Option<String>, all: &[String]| {
        let place = all.iter().position(|name| Some(name) == picked.as_ref());
        (place.map_or(0, |place| place as u64 + 1), all.len() as u64 + 1)
    };
    let mut digits = vec![
        (check_of(setup), CHECK_BASE),
        (modes.iter().position(|&id| id == mode)? as u64, modes.len() as u64),
        pick(&setup.weapon, &choices.weapons),
        pick(&setup.character, &choices.characters),
        (setup.ladder.into(), choices.steps + 1),
    ];
    let mut shared = setup.clone();
    for Tally { list, rows } in &choices.tallies {
        let named = list(&mut shared);
        let times = |row: &String| named.iter().filter(|name| *name == row).count() as u64;
        digits.extend(rows.iter().map(|(row, most)| (times(row), most + 1)));
    }
    let number = (digits.into_iter().rev())
        .fold(BigUint::from(setup.seed), |number, (digit, base)| number * base + digit);

    let letters =
        number.to_radix_le(32).into_iter().map(|digit| ALPHABET[usize::from(digit)].into());
    let letters: Vec<char> = letters.collect();
    let groups = letters.chunks(GROUP_LENGTH).map(String::from_iter);
    let code = Vec::from_iter([PREFIX.to_owned()].into_iter().chain(groups)).join("-");
    shared.assists = Default::default();
    (decode(content, &code).ok()? == shared).then_some(code)
}

/// The setup of a code. Case, spaces and dashes do not matter.
pub fn decode(content: &Content, code: &str) -> anyhow::Result<Setup> {
    const MISMATCH: &str = "the code has a mistake in it, or is for another version of the game";
    let mut number = number_in(code)?;
    let mut next_digit = |base: u64| {
        let digit = (&number % base).iter_u64_digits().next().unwrap_or(0);
        number /= base;
        digit
    };
    let (check, modes) = (next_digit(CHECK_BASE), modes(content));
    let mode = modes[next_digit(modes.len() as u64) as usize];
    let choices = ModeChoices::of(content, &content.modes[mode]);
    let mut setup = Setup::new(&content.modes.reference(mode));
    let mut pick = |all: &[String]| {
        let place = next_digit(all.len() as u64 + 1).checked_sub(1)?;
        Some(all[place as usize].clone())
    };
    (setup.weapon, setup.character) = (pick(&choices.weapons), pick(&choices.characters));
    setup.ladder = next_digit(choices.steps + 1) as u32;
    for Tally { list, rows } in choices.tallies {
        for (row, most) in rows {
            list(&mut setup).extend(std::iter::repeat_n(row, next_digit(most + 1) as usize));
        }
    }
    setup.seed = u64::try_from(number).ok().context(MISMATCH)?;
    ensure!(check == check_of(&setup), MISMATCH);
    Ok(setup)
}

fn number_in(code: &str) -> anyhow::Result<BigUint> {
    ensure!(code.len() <= MOST_CHARACTERS, "a code has at most {MOST_CHARACTERS} characters");
    // A browser shares a code as an address, which ends with it.
    let code = code.rsplit_once("code=").map_or(code, |(_, code)| code);
    // A dash may have been made into a longer one on its way.
    let plain = code.to_uppercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let Some(letters) = plain.strip_prefix(PREFIX) else { bail!("a code begins with {PREFIX}") };
    let digit_of = |letter: char| {
        let meant = match letter {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let digit = ALPHABET.iter().position(|&known| char::from(known) == meant);
        digit.map(|digit| digit as u8).with_context(|| format!("no code has a `{letter}`"))
    };
    let digits = letters.chars().map(digit_of).collect::<anyhow::Result<Vec<u8>>>()?;
    BigUint::from_radix_le(&digits, 32).context("the code is no number")
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::content::ContentFolder;
    use voidbreaker_engine::profile::Profile;

    use super::*;

    fn content() -> Content {
        ContentFolder::built_in().load().unwrap()
    }

    fn first_run(content: &Content, mode: &str, seed: u64) -> Setup {
        Profile::default().setup(content, content.find_mode(mode).unwrap(), seed)
    }

    #[test]
    fn a_code_gives_back_its_setup_however_it_was_typed() {
        let content = &content();
        let mut veteran = first_run(content, "story", u64::MAX);
        let story = &content.modes[content.find_mode("story").unwrap()];
        (veteran.forge, veteran.grind) = (story.full_forge(content), story.full_grind(content));
        (veteran.ladder, veteran.modifiers) = (10, vec!["story.frail".into()]);
        veteran.undone_feats.truncate(3);
        let newcomers =
            ["story", "survival", "daily"].map(|mode| first_run(content, mode, 999_999));
        for setup in newcomers.into_iter().chain([veteran]) {
            let code = encode(content, &setup).unwrap();
            assert!(setup.seed == u64::MAX || code.len() <= 40, "{code}");
            let retyped = code.to_lowercase().replace('-', " – ").replace('0', "O");
            for typed in [code, format!("  {retyped}\n")] {
                assert_eq!(decode(content, &typed).unwrap(), setup);
            }
        }
    }

    #[test]
    fn one_wrong_letter_is_refused() {
        let content = &content();
        let code = encode(content, &first_run(content, "story", 4711)).unwrap();
        for (place, letter) in code.char_indices().filter(|&(_, letter)| letter != '-') {
            let mut mistyped = code.clone();
            mistyped.replace_range(place..=place, if letter == '7' { "8" } else { "7" });
            assert!(decode(content, &mistyped).is_err(), "{mistyped}");
        }
        for text in ["", "VB1", "VB1-U", "hello", &"Z".repeat(5000)] {
            assert!(decode(content, text).is_err(), "{text}");
        }
    }

    #[test]
    fn other_content_refuses_a_code_and_a_staged_run_has_none() {
        let content = &content();
        let mut setup = first_run(content, "story", 1);
        let code = encode(content, &setup).unwrap();
        let edit = r#"story.modes.story.weapons=["scatter", "pulse"]"#.parse().unwrap();
        assert!(decode(&content.with_assignments(&[edit]).unwrap(), &code).is_err());
        setup.upgrades.push("story.swift".into());
        assert_eq!(encode(content, &setup), None);
    }
}
