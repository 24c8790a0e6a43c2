//! Numbers for distinct values.

/// A value that is told from others by a part of itself.
pub trait Keyed {
    type Key: PartialEq;

    fn key(&self) -> &Self::Key;
    fn new(key: Self::Key) -> Self;
    fn hash(key: &Self::Key) -> u64;
}

/// Distinct values in order of arrival, with an open-addressed index. Value 0 is not indexed.
pub struct Table<T> {
    pub values: Vec<T>,
    /// Zero, or a value's number in the low bits and more of its hash in the bits left over, so
    /// that a probe seldom has to look at a value that is not the one.
    slots: Vec<u32>,
}

impl<T: Keyed> Table<T> {
    pub fn new(zeroth: T::Key) -> Self {
        Self { values: vec![T::new(zeroth)], slots: vec![0; 256] }
    }

    /// Counts the index at its emptiest, so that its doubling never breaks a cap.
    pub fn bytes(&self) -> usize {
        self.values.len() * (size_of::<T>() + 4 * size_of::<u32>())
    }

    /// The number of the value with this key, which is added if it is new.
    #[inline(always)]
    pub fn intern(&mut self, key: T::Key) -> u32 {
        let (mut at, tag) = self.home(T::hash(&key));
        let mask = self.slots.len() - 1;
        while self.slots[at] != 0 {
            let number = self.slots[at] ^ tag;
            if number as usize <= mask && *self.values[number as usize].key() == key {
                return number;
            }
            at = (at + 1) & mask;
        }
        let number = self.values.len() as u32;
        self.slots[at] = tag | number;
        self.values.push(T::new(key));
        if 2 * self.values.len() > self.slots.len() {
            self.reindex(2 * self.slots.len());
        }
        number
    }

    /// The slot where a search starts, and the tag that it looks for.
    #[inline(always)]
    fn home(&self, hash: u64) -> (usize, u32) {
        let mask = self.slots.len() - 1;
        ((hash >> 32) as usize & mask, hash as u32 & !(mask as u32))
    }

    #[cold]
    fn reindex(&mut self, slots: usize) {
        self.slots = Vec::new();
        self.slots = vec![0; slots];
        for (number, value) in self.values.iter().enumerate().skip(1) {
            let (mut at, tag) = self.home(T::hash(value.key()));
            while self.slots[at] != 0 {
                at = (at + 1) & (slots - 1);
            }
            self.slots[at] = tag | number as u32;
        }
    }
}
