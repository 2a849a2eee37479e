//! Node names. All of them share one buffer, so that a large graph needs no allocation per node and
//! a lookup touches little memory.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::limits::{CapacityError, MAX_NODES};
use crate::maze::Node;

/// The name of each node, indexed by [`Node`].
#[derive(Clone, Debug)]
pub struct NameList {
    text: String,
    /// The name of node `n` is `text[offsets[n]..offsets[n + 1]]`.
    offsets: Vec<u32>,
}

impl Default for NameList {
    fn default() -> Self {
        Self { text: String::new(), offsets: vec![0] }
    }
}

impl NameList {
    pub const fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn get(&self, node: Node) -> &str {
        &self.text[self.offsets[node.index()] as usize..self.offsets[node.index() + 1] as usize]
    }

    /// Appends `name`, and returns its node.
    pub fn push(&mut self, name: &str) -> Result<Node, CapacityError> {
        let end = u32::try_from(self.text.len() + name.len()).ok();
        let end = end.filter(|_| self.len() < MAX_NODES).ok_or(CapacityError::LimitExceeded)?;
        self.text.try_reserve(name.len())?;
        self.offsets.try_reserve(1)?;
        self.text.push_str(name);
        self.offsets.push(end);
        Ok(Node::new(self.len() - 1))
    }
}

/// A name's bytes and length if they fit, and otherwise its hash. The table holds it beside the
/// node, which saves the lookup of a short name two cache misses.
type Fingerprint = [u8; 8];

/// Numbers names in order of first appearance.
#[derive(Default)]
pub struct NameInterner {
    pub names: NameList,
    /// The nodes whose names are numbers, indexed by number. Without this table, reading a judge's
    /// file is less than twice as fast as a plain parser with `petgraph`.
    numbered: Vec<Option<Node>>,
    /// All other nodes.
    table: HashTable<(Fingerprint, Node)>,
    hasher: RandomState,
}

impl NameInterner {
    /// Frees the lookup tables.
    pub fn into_names(self) -> NameList {
        self.names
    }

    #[inline]
    fn compute_fingerprint(&self, name: &str) -> Fingerprint {
        let bits = if is_short(name) {
            name.bytes().fold(0, |bits, byte| bits << 8 | u64::from(byte)) << 8 | name.len() as u64
        } else {
            // No short name has the length 255.
            self.hasher.hash_one(name) | 0xFF
        };
        bits.to_le_bytes()
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<Node> {
        if let Some(number) = parse_node_number(name) {
            return *self.numbered.get(number)?;
        }
        let expected = self.compute_fingerprint(name);
        let is_match = |&(fingerprint, node): &(Fingerprint, Node)| {
            fingerprint == expected && (is_short(name) || self.names.get(node) == name)
        };
        self.table.find(hash_fingerprint(&self.hasher, expected), is_match).map(|&(_, node)| node)
    }

    /// The node with this `name`, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Result<Node, CapacityError> {
        if let Some(node) = self.find(name) {
            return Ok(node);
        }
        let node = self.names.push(name)?;
        if let Some(number) = parse_node_number(name) {
            let length = self.numbered.len().max(number + 1);
            self.numbered.try_reserve(length - self.numbered.len())?;
            self.numbered.resize(length, None);
            self.numbered[number] = Some(node);
        } else {
            let entry = (self.compute_fingerprint(name), node);
            let hash_entry = |entry: &(Fingerprint, Node)| hash_fingerprint(&self.hasher, entry.0);
            self.table.try_reserve(1, hash_entry).map_err(|_| CapacityError::OutOfMemory)?;
            self.table.insert_unique(hash_entry(&entry), entry, hash_entry);
        }
        Ok(node)
    }
}

/// `name` as a number from 1 to [`MAX_NODES`]. `07` is not one, since it differs from `7`.
#[inline]
fn parse_node_number(name: &str) -> Option<usize> {
    let number = matches!(name.as_bytes(), [b'1'..=b'9', ..]).then(|| name.parse().ok()).flatten();
    number.filter(|&number| number <= MAX_NODES)
}

const fn is_short(name: &str) -> bool {
    name.len() < size_of::<Fingerprint>()
}

fn hash_fingerprint(hasher: &RandomState, fingerprint: Fingerprint) -> u64 {
    hasher.hash_one(u64::from_le_bytes(fingerprint))
}
