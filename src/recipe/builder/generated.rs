use super::tree::{Tree, choice, keys};
choice!{Layer:}
choice!{Patch:}
keys!{Route:}
keys!{Scatter:}
keys!{Train:}
keys!{Materials:}
keys!{Diorama:}
