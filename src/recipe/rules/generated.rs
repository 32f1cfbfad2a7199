use super::Rule;
pub static LAYERS: Rule = Rule::Any;
pub static PATCHES: Rule = Rule::Any;
pub static RECIPE: Rule = Rule::Any;
pub static ROUTES: Rule = Rule::Any;
pub static SCATTER: Rule = Rule::Any;
pub static TRAINS: Rule = Rule::Any;
