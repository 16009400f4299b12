// Makes the calls in `arguments`, one a line, from the one that the first argument numbers.
// Each word of a line is a letter for its kind and a value. build.py writes them, and the code that calls.
use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

pub struct Words<'a> {
    rest: std::str::Split<'a, char>,
    /// All arguments are read, so a panic is the candidate's.
    pub called: bool,
}

impl Words<'_> {
    pub fn take<T: std::str::FromStr>(&mut self, kind: char) -> T {
        self.rest.next().and_then(|word| word.strip_prefix(kind)?.parse().ok()).unwrap()
    }
}

/// What an argument can become. The candidate's signature decides, so it may own or borrow.
pub trait Take: Sized {
    fn take(words: &mut Words) -> Self;
}

/// What can be written as JSON.
pub trait Give {
    fn give(&self) -> String;
}

macro_rules! plain {
    ($kind:literal: $($name:ty)*) => {$(
        impl Take for $name { fn take(words: &mut Words) -> Self { words.take($kind) } }
        impl Give for $name { fn give(&self) -> String { format!("{:?}", self).replace("inf", "Infinity") } }
    )*};
}
plain!('b': bool);
plain!('n': f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! tuples {
    () => {};
    ($first:ident $($name:ident)*) => {
        impl<$first: Take, $($name: Take),*> Take for ($first, $($name),*) {
            fn take(words: &mut Words) -> Self {
                assert!(words.take::<usize>('l') == [stringify!($first), $(stringify!($name)),*].len());
                ($first::take(words), $($name::take(words)),*)
            }
        }
        impl<$first: Give, $($name: Give),*> Give for ($first, $($name),*) {
            fn give(&self) -> String {
                let ($first, $($name),*) = self;
                join('[', &[$first.give(), $($name.give()),*], ']')
            }
        }
        tuples!($($name)*);
    };
}
tuples!(A B C D E F G H I J K L);

macro_rules! maps {
    ($($name:ident)*) => {$(
        impl<T: Take> Take for $name<String, T> {
            fn take(words: &mut Words) -> Self {
                let mut map = Self::new();
                for _ in 0..words.take::<usize>('m') {
                    map.insert(Take::take(words), Take::take(words));
                }
                map
            }
        }
        impl<K: AsRef<str>, T: Give> Give for $name<K, T> {
            fn give(&self) -> String {
                let mut entries: Vec<String> = Vec::new();
                for (key, value) in self {
                    let entry = format!("{}:{}", key.as_ref().give(), value.give());
                    entries.insert(entries.partition_point(|other| *other < entry), entry);
                }
                join('{', &entries, '}')
            }
        }
    )*};
}
maps!(HashMap BTreeMap);

impl Take for String {
    fn take(words: &mut Words) -> Self {
        let mut text = String::new();
        for _ in 0..words.take::<usize>('s') {
            text.push(char::from_u32(words.take('c')).unwrap());
        }
        text
    }
}
impl<T: Take> Take for Vec<T> {
    fn take(words: &mut Words) -> Self {
        let mut items = Vec::new();
        for _ in 0..words.take::<usize>('l') {
            items.push(T::take(words));
        }
        items
    }
}
impl<T: Take> Take for Option<T> {
    fn take(words: &mut Words) -> Self {
        if words.rest.clone().next() != Some("-") {
            return Some(T::take(words));
        }
        words.rest.next();
        None
    }
}
impl Take for &str { fn take(words: &mut Words) -> Self { Box::leak(Box::new(String::take(words))) } }
impl<T: Take> Take for &[T] { fn take(words: &mut Words) -> Self { Vec::take(words).leak() } }
impl<T: Take> Take for &mut [T] { fn take(words: &mut Words) -> Self { Vec::take(words).leak() } }
impl<T: Take> Take for &T { fn take(words: &mut Words) -> Self { Box::leak(Box::new(T::take(words))) } }
impl<T: Take> Take for &mut T { fn take(words: &mut Words) -> Self { Box::leak(Box::new(T::take(words))) } }

impl Give for str {
    fn give(&self) -> String {
        // The judge reads control characters as they are, except for the end of the line.
        format!("\"{}\"", self.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
    }
}
impl Give for String { fn give(&self) -> String { self.as_str().give() } }
impl<T: Give + ?Sized> Give for &T { fn give(&self) -> String { (**self).give() } }
impl<T: Give> Give for Vec<T> { fn give(&self) -> String { self.as_slice().give() } }
impl<T: Give> Give for [T] {
    fn give(&self) -> String {
        let mut items = Vec::new();
        for item in self {
            items.push(item.give());
        }
        join('[', &items, ']')
    }
}
impl<T: Give> Give for Option<T> {
    fn give(&self) -> String {
        self.as_ref().map_or(String::from("null"), T::give)
    }
}
impl<T: Give, E: std::fmt::Debug> Give for Result<T, E> {
    fn give(&self) -> String {
        match self {
            Ok(value) => value.give(),
            Err(error) => std::panic::resume_unwind(Box::new(Returned(format!("Err({:?})", error)))),
        }
    }
}

struct Returned(String);

pub fn join(open: char, parts: &[String], close: char) -> String {
    let mut text = String::from(open);
    for part in parts {
        text.push_str(if text.len() > 1 { "," } else { "" });
        text.push_str(part);
    }
    text.push(close);
    text
}

/// The standard library asks here for the seed of its hash maps, so they are walked in the same order every time.
#[export_name = "getrandom"]
unsafe extern "C" fn no_randomness(buffer: *mut u8, length: usize, _flags: u32) -> isize {
    buffer.write_bytes(1, length);
    length as isize
}

static PANIC: Mutex<String> = Mutex::new(String::new());

pub fn drive(token: &str, call: fn(usize, &mut Words) -> String) {
    std::panic::set_hook(Box::new(|panic| *PANIC.lock().unwrap() = panic.to_string()));
    let start: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    for line in std::fs::read_to_string("arguments").unwrap().lines().skip(start) {
        let mut words = Words { rest: line.split(' '), called: false };
        let answer = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| call(words.take('f'), &mut words)));
        let (kind, text) = match answer {
            Ok(value) => ("value", value),
            Err(_) if !words.called => ("crash", "The function does not take the parameters that were given.".give()),
            Err(cause) => match cause.downcast_ref::<Returned>() {
                Some(error) => ("error", error.0.give()),
                None => ("error", PANIC.lock().unwrap().give()),
            },
        };
        println!("\n{} {{\"{}\": {}}}", token, kind, text);
    }
}
