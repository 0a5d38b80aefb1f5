//! The columns of a stats file, and what scorebooks and sites call them.

use crate::sheet::Field;

/// A column that a team's stats may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is the statistic that it names")]
pub enum Stat {
    Name,
    PlateAppearances,
    AtBats,
    Hits,
    Singles,
    Doubles,
    Triples,
    HomeRuns,
    Walks,
    HitByPitch,
    SacrificeFlies,
    SacrificeHits,
    Strikeouts,
    ReachedOnError,
}

use Stat::*;

impl Stat {
    /// A table needs one column from each of these.
    pub const NEEDED: [&[Self]; 7] = [
        &[Name],
        &[AtBats, PlateAppearances],
        &[Hits, Singles],
        &[Doubles],
        &[Triples],
        &[HomeRuns],
        &[Walks],
    ];
    /// These count as zero where a table lacks them.
    pub const OPTIONAL: [Self; 5] =
        [HitByPitch, SacrificeFlies, SacrificeHits, Strikeouts, ReachedOnError];
}

impl Field for Stat {
    const ALL: &[Self] = &[
        Name,
        PlateAppearances,
        AtBats,
        Hits,
        Singles,
        Doubles,
        Triples,
        HomeRuns,
        Walks,
        HitByPitch,
        SacrificeFlies,
        SacrificeHits,
        Strikeouts,
        ReachedOnError,
    ];
    const NAME: Self = Name;
    const OTHER_SECTIONS: &[&str] = &["pitching", "fielding", "catching", "innings played"];

    fn id(self) -> &'static str {
        match self {
            Name => "name",
            PlateAppearances => "PA",
            AtBats => "AB",
            Hits => "H",
            Singles => "1B",
            Doubles => "2B",
            Triples => "3B",
            HomeRuns => "HR",
            Walks => "BB",
            HitByPitch => "HBP",
            SacrificeFlies => "SF",
            SacrificeHits => "SH",
            Strikeouts => "SO",
            ReachedOnError => "ROE",
        }
    }

    #[rustfmt::skip]
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Name => &[
                "name", "player", "playername", "fullname", "batter", "battername", "hitter",
                "athlete", "athletename", "players", "batters", "hitters", "names", "nameascii",
                "선수명", "선수", "이름", "성명", "타자", "選手名", "選手", "名前", "jugador",
                "jugadora", "nombre", "bateador",
            ],
            PlateAppearances => &[
                "pa", "tpa", "pas", "plateappearances", "plateappearance", "plateapps", "btotalpa",
                "타석", "타석수", "打席", "打席数",
            ],
            AtBats => &["ab", "abs", "atbats", "atbat", "bab", "타수", "打数", "vb"],
            Hits => &["h", "hits", "hit", "totalhits", "basehits", "btotalhits", "안타", "安打"],
            Singles => &["1b", "singles", "single", "1bs", "bsingle", "1루타", "단타", "単打"],
            Doubles => &[
                "2b", "doubles", "double", "2bs", "dbl", "h2b", "x2b", "bdouble", "2루타", "이루타",
                "2타", "二塁打", "dobles",
            ],
            Triples => &[
                "3b", "triples", "triple", "3bs", "tpl", "h3b", "x3b", "btriple", "3루타", "삼루타",
                "3타", "三塁打",
            ],
            HomeRuns => &[
                "hr", "hrs", "homeruns", "homerun", "homers", "bhomerun", "홈런", "本塁打",
                "jonrones",
            ],
            Walks => &[
                "bb", "walks", "walk", "bbs", "baseonballs", "basesonballs", "bwalk", "볼넷", "4구",
                "四球",
            ],
            HitByPitch => &[
                "hbp", "hitbypitch", "hitbypitches", "hitbyapitch", "hp", "bhitbypitch", "사구",
                "몸에맞는공", "몸에맞는볼", "死球",
            ],
            SacrificeFlies => &[
                "sf", "sacfly", "sacflies", "sacflys", "sacrificefly", "sacrificeflies", "sacf",
                "bsacfly", "희비", "희플", "희생플라이", "犠飛",
            ],
            SacrificeHits => &[
                "sh", "sacbunt", "sacbunts", "sacrificebunt", "sacrificebunts", "sachits",
                "sacrificehit", "sacrificehits", "sacb", "sac", "sacrifices", "bsacbunt", "희타",
                "희생번트", "희생타", "犠打",
            ],
            Strikeouts => &[
                "so", "k", "ks", "strikeouts", "strikeout", "struckout", "bstrikeout", "삼진", "三振",
                "ponches",
            ],
            ReachedOnError => &[
                "roe", "reachedonerror", "reachedonerrors", "reachonerror", "rboe", "obe",
                "breachedonerror", "실책출루",
            ],
        }
    }
}
