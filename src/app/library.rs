//! The built-in mazes and graphs, each with one thing to teach.

use crate::words::Lang;

pub struct BuiltIn {
    pub name: &'static str,
    /// Its file.
    pub text: &'static str,
    pub teaches: fn(Lang) -> &'static str,
}

macro_rules! built_ins {
    ($($name:literal => $teaches:ident,)*) => {
        &[$(BuiltIn {
            name: $name,
            text: include_str!(concat!("../../mazes/", $name, ".txt")),
            teaches: Lang::$teaches,
        }),*]
    };
}

/// The default maze is the first.
pub const BUILT_INS: &[BuiltIn] = built_ins! {
    "garden" => teaches_garden,
    "tiny" => teaches_tiny,
    "diamond" => teaches_diamond,
    "loops" => teaches_loops,
    "forty" => teaches_forty,
    "two-exits" => teaches_two_exits,
    "many-starts" => teaches_many_starts,
    "island" => teaches_island,
    "home" => teaches_home,
    "detour" => teaches_detour,
    "room" => teaches_room,
    "glued" => teaches_glued,
    "halfway" => teaches_halfway,
    "tower" => teaches_tower,
    "islands" => teaches_islands,
    "swamp" => teaches_swamp,
    "trap" => teaches_trap,
    "meadow" => teaches_meadow,
    "ford" => teaches_ford,
    "ice" => teaches_ice,
    "campus" => teaches_campus,
    "one-way" => teaches_one_way,
    "bargains" => teaches_bargains,
    "tollway" => teaches_tollway,
    "towns" => teaches_towns,
};
