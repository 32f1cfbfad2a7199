//! Turns the table of layer types into two enums. A `match` on an enum, unlike a trait object,
//! lets each layer's formula be compiled for each instruction set.

use crate::math::Lanes;

/// Keeps a layer's formula a function of its own. Otherwise the compiler joins all layers into one
/// function, which takes it much longer.
#[inline(never)]
pub fn alone<R>(lanes: impl Lanes, work: impl FnOnce() -> R) -> R {
    lanes.apart(work)
}

/// Defines `LayerSpec` and `Layer`, whose methods pass each call on to the type's `LayerKind`.
macro_rules! layer_table {
    ($($word:literal => $variant:ident($kind:ty),)*) => {
        use kind::{Context, Dents, Ground, LayerKind, Order, Places, Role, Span, Work};
        use table::alone;
        use $crate::error::{Error, Result};
        use $crate::math::Rect;

        /// One step in making the ground.
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(schema, derive(schemars::JsonSchema))]
        #[serde(tag = "type")]
        pub enum LayerSpec {
            $(#[serde(rename = $word)] $variant(<$kind as LayerKind>::Spec),)*
        }

        impl LayerSpec {
            /// Reads a layer from the word for its type, and its other keys.
            pub fn read(word: &str, keys: &serde_json::Value) -> Result<Self> {
                match word {
                    $($word => $crate::typed::typed(keys).map(Self::$variant),)*
                    _ => Err(Error::input("type", "is unknown")),
                }
            }

            /// The recipe's word for its type.
            pub fn word(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $word,)*
                }
            }

            pub fn check(&self) -> Result<()> {
                match self {
                    $(Self::$variant(spec) => <$kind>::check(spec),)*
                }
            }

            pub fn work(&self) -> Work {
                match self {
                    $(Self::$variant(spec) => <$kind>::work(spec),)*
                }
            }

            pub fn order(&self, order: &mut Order) -> Result<Role> {
                match self {
                    $(Self::$variant(spec) => <$kind>::order(spec, order),)*
                }
            }

            pub fn settle(&self, context: &mut Context) -> Result<Layer> {
                match self {
                    $(Self::$variant(spec) => <$kind>::settle(spec, context).map(Layer::$variant),)*
                }
            }
        }

        /// A layer of one world.
        #[derive(Clone, Debug)]
        pub enum Layer {
            $($variant($kind),)*
            /// Any of those under a mask.
            Masked(std::sync::Arc<masked::Masked>),
            /// Puts a field's values in place of the heights, so that all that samples heights can
            /// sample fields. No recipe has one.
            Reading(std::sync::Arc<$crate::terrain::fields::gauge::Gauge>),
            /// What play has changed. No recipe lists it among the layers, and it is always last.
            Patches(patches::Patches),
        }

        impl Layer {
            pub fn dents(&self) -> Dents {
                match self {
                    $(Self::$variant(_) => <$kind>::DENTS,)*
                    Self::Masked(masked) => masked.dents(),
                    Self::Reading(_) | Self::Patches(_) => Dents::Ignores,
                }
            }

            #[inline(always)]
            pub fn reach(&self) -> Option<&Rect> {
                match self {
                    $(Self::$variant(layer) => layer.reach(),)*
                    Self::Masked(masked) => masked.reach.as_ref(),
                    Self::Reading(_) | Self::Patches(_) => None,
                }
            }

            pub fn landmarks(&self) -> Vec<[f64; 2]> {
                match self {
                    $(Self::$variant(layer) => layer.landmarks(),)*
                    Self::Masked(masked) => masked.layer.landmarks(),
                    Self::Reading(_) => Vec::new(),
                    Self::Patches(patches) => patches.landmarks(),
                }
            }

            pub fn bound(&self, below: Span) -> Span {
                match self {
                    $(Self::$variant(layer) => layer.bound(below),)*
                    Self::Masked(masked) => masked.bound(below),
                    Self::Reading(_) => below,
                    // Otherwise each new crater would change the meaning of every 16-bit tile.
                    Self::Patches(_) => below,
                }
            }

            #[inline(always)]
            pub fn apply<P: Places>(
                &self,
                places: &mut P,
                ground: &mut [Ground<P::L>],
                scratch: &mut [P::L],
            ) {
                let lanes = places.wide();
                match self {
                    $(Self::$variant(layer) => alone(lanes, #[inline(always)] || layer.apply(places, ground, scratch)),)*
                    Self::Masked(masked) => alone(lanes, #[inline(always)] || masked.apply(places, ground, scratch)),
                    Self::Reading(gauge) => alone(lanes, #[inline(always)] || gauge.apply(places, ground, scratch)),
                    // `evaluate` applies them to the finished heights.
                    Self::Patches(_) => {}
                }
            }
        }
    };
}
pub(super) use layer_table;
