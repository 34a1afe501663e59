//! The figures of whatever has none of its own: silhouettes, pickups, shots and plain icons.

use std::sync::LazyLock;

use crate::content::{self, Content, Enemy, Figure, FireMode, Id, Silhouette, Weapon};

/// Declares the stock figures, in the order of `stock.ron`.
macro_rules! stock {
    (silhouettes { $($silhouette:ident)* } others { $($other:ident)* }) => {
        /// A figure that the program has whatever its content is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[expect(missing_docs, reason = "each is the row of its name in `stock.ron`")]
        pub enum Stock { $($silhouette,)* $($other,)* }

        impl Stock {
            /// Every stock figure.
            pub const ALL: &[Self] = &[$(Self::$silhouette,)* $(Self::$other,)*];
        }

        impl From<Silhouette> for Stock {
            fn from(silhouette: Silhouette) -> Self {
                match silhouette { $(Silhouette::$silhouette => Self::$silhouette,)* }
            }
        }
    };
}

stock! {
    silhouettes {
        Triangle Dart RingedDot Diamond Hexagon Twin Spark Bullseye Square Keg Cross Comb
        Ram Bastion Trefoil Gate Eye Hourglass Cog Crown
        Star Asterisk Chevron Burr Bulwark Arrow Bolt Mortar Planet Sliver Burst Keyhole Saw
    }
    others {
        Ship Lantern Turret Lure Blade Crystal Shard Heart Gem Chest Page Bomb Rocket Orb
        Emblem SingleIcon SpreadIcon RailIcon LobIcon ArcIcon BurstIcon MeleeIcon BeamIcon
        NovaIcon OrbitIcon TurretIcon CommonFrame RareFrame EarnedFrame
    }
}

impl Stock {
    /// The figure's row.
    #[inline]
    pub fn figure(self) -> &'static Figure {
        static FIGURES: LazyLock<Vec<Figure>> = LazyLock::new(|| {
            let rows = content::lone_rows(include_str!("stock.ron")).expect("the stock is valid");
            let names = Stock::ALL.iter().map(|stock| format!("{stock:?}"));
            assert!(names.eq(rows.iter().map(|(id, _)| id.as_str())), "the stock is out of order");
            rows.into_iter().map(|(_, figure)| figure).collect()
        });
        &FIGURES[self as usize]
    }

    /// This figure, unless a row names one of its `own`.
    #[inline]
    pub fn unless(self, own: Option<Id<Figure>>, content: &Content) -> &Figure {
        own.map_or_else(|| self.figure(), |id| &content.figures[id])
    }
}

impl Enemy {
    /// The enemy's own figure, or else that of its silhouette.
    #[inline]
    pub fn figure_in<'a>(&self, content: &'a Content) -> &'a Figure {
        Stock::from(self.silhouette).unless(self.figure, content)
    }
}

impl Weapon {
    /// The weapon's own icon, or else that of its fire mode.
    pub fn figure_in<'a>(&self, content: &'a Content) -> &'a Figure {
        let plain = match self.fire {
            FireMode::Single { .. } => Stock::SingleIcon,
            FireMode::Spread { .. } => Stock::SpreadIcon,
            FireMode::Rail { .. } => Stock::RailIcon,
            FireMode::Lob { .. } => Stock::LobIcon,
            FireMode::Arc { .. } => Stock::ArcIcon,
            FireMode::Burst { .. } => Stock::BurstIcon,
            FireMode::Melee { .. } => Stock::MeleeIcon,
            FireMode::Beam { .. } => Stock::BeamIcon,
            FireMode::Nova { .. } => Stock::NovaIcon,
            FireMode::Orbit(_) => Stock::OrbitIcon,
            FireMode::Turret(_) => Stock::TurretIcon,
        };
        plain.unless(self.figure, content)
    }
}
