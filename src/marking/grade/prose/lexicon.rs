//! Word lists, in lower case and with umlauts as plain vowels.

use std::collections::HashSet;
use std::sync::LazyLock;

pub type List = LazyLock<HashSet<&'static str>>;

macro_rules! lists {
    ($($(#[$doc:meta])* $name:ident = $words:literal;)*) => {
        $($(#[$doc])* pub static $name: List = LazyLock::new(|| $words.split_whitespace().collect());)*
    };
}

lists! {
    /// Words that a phrase matches with or without.
    FILLERS = "the a an its their any some do does did of in
        der die das dem den des ein eine einen einem einer eines seine seiner seinen ihre von vom";
    ARTICLES = "the a an";
    GENITIVES = "of in des der eines von vom";
    PREPOSITIONS = "to towards toward at with by from for on near into than about
        mit zu zum zur auf bei nach durch fur aus";
    JOINERS = "and or but und oder aber sondern";

    /// These negate the rest of their clause.
    NEGATORS = "not never neither nor nothing none nicht nichts nie niemals weder";
    /// These negate the noun phrase that follows.
    NOUN_NEGATORS = "no without ohne statt anstatt anstelle kein keine keinen keinem keiner keines
        keinerlei";
    /// These negate their object, or as a participle their subject.
    OMITTING = "ignore ignores ignoring ignored lack lacks lacking missing unused irrelevant
        ignoriert ignorieren fehlt fehlen";
    /// After a negator, these leave it without effect: "not only", "no matter".
    NO_NEGATION = "only just merely nur bloss doubt";
    /// A verb whose negation says that its subject is absent: "the velocity is not used".
    USAGE = "use uses used using needed need needs required considered involved taken applied present
        given matter matters play relevant important calculated computed predicted returned made exist
        verwendet benutzt genutzt nutzt berucksichtigt benotigt gebraucht betrachtet beachtet
        einbezogen berechnet vorhergesagt vorhanden zuruckgegeben gibt rolle";
    /// What may follow "nicht" when it negates all that came before it.
    PARTICLES = "ab an mehr vorher voraus vor zuruck ein aus mit statt";
    AUXILIARIES = "is are was were wird werden wurde ist sind hat haben";
    SUBJECTS = "it we they he she you es er sie wir man";
    CLAUSE_WORDS = "but whereas while because since so therefore thus hence although though however
        which when if until unless then as yet instead rather only just
        aber sondern weil da denn wahrend deshalb daher also obwohl jedoch wenn dann stattdessen nur";
    /// These show that a clause is about another case than the one in hand.
    SUPPOSING = "would could if were unlike otherwise whereas contrast opposite compared
        ware waere wurde wuerde musste muesste hatte haette sonst gegensatz gegenteil anders";
    /// A clause that names one of these describes it, and not the case in hand.
    CLASSES = "seek flee arrive pursue evade wander kinematic dynamic
        kinematisch kinematische kinematischem kinematischen kinematisches
        dynamisch dynamische dynamischem dynamischen dynamisches";
    ABSENT = "zero null 0 absent unnecessary entfallt entfaellt unnotig";
    /// Subjects that are not the agent.
    OTHERS = "target prey enemy who ziel gegner";
    LOCATIONS = "where position point place location spot there next soon later located";

    /// Parts at which compounds are split.
    COMPOUND_PARTS = "ziel zufall maximal hochst richtung geschwindigkeit beschleunigung position
        vektor abstand distanz entfernung radius winkel kraft bewegung brems orientierung
        target speed velocity acceleration vector random";
    /// Real words that are one slip away from a word of the subject, and so are not typos.
    REAL_WORDS = "kinetic kinematic kinetisch kinematisch cinematic dynamo seek speed spend steed seed
        steer steep sheer flee fleet free force forge forte farce chase chose case cease chance change
        charge brake brave blake slower shower sloper ransom angle ankle angel point paint print joint
        state stage start stare status static statistic smart radius radian range rage position positive
        potion portion reduce deduce evade erode arrive derive wander wonder winder wonders pursue purse
        scale scala stale scare local loyal right rigid night left least close clone clause clamp clump
        limit vector victor sector factor future feature head heard heating healing hearing reading
        ahead mean meant near nearly neatly short shoot sport stop stoop step random normal formal
        moving mowing later latter layer where were there three though through thought weight
        relative relation reverse reserve revere opposite increase decrease distinct
        fliehen fliegen fliessen bremen richtig sinkt singt winkel wandern wundern suchen sachen";
}

/// German verbs whose prefix moves to the end of the clause: how the rest begins, prefix, whole.
pub const SEPARABLE: [(&str, &str, &str); 6] = [
    ("sag", "vorher", "vorhersagen"),
    ("sag", "voraus", "voraussagen"),
    ("berechne", "voraus", "vorausberechnen"),
    ("steuer", "an", "ansteuern"),
    ("fang", "ab", "abfangen"),
    ("weich", "aus", "ausweichen"),
];

/// Words with one meaning that stemming does not join, or wrongly joins to others. The first stands for all.
pub const FAMILIES: [&str; 22] = [
    "pursue pursues pursued pursuing pursuit pursuits pursuer persue persuit",
    "evade evades evaded evading evasion evasive evader",
    "flee flees fleeing fled",
    "seek seeks seeking sought",
    "max maximum maximal maximale maximalen maximaler maximales hochst hochste hochsten",
    "min minimum minimal minimale minimalen",
    "centre centres center centers",
    "slow slows slowed slowing slower slowly slowdown",
    "go goes going went",
    "choose chooses choosing chose chosen",
    "radius radii radien",
    "reduce reduces reduced reducing reduction",
    "vorhersage vorhersagen vorhersagt vorhergesagt vorhergesagte vorhergesagten vorherzusagen \
     voraussage voraussagen voraussagt vorausgesagt vorausgesagte vorausgesagten vorauszusagen",
    "zukunftig zukunftige zukunftigen zukunftiger zukunftiges kunftig kunftige kunftigen kunftiger",
    "ansteuern ansteuert angesteuert anzusteuern",
    "abbremsen abbremst abgebremst abzubremsen",
    "fliehen flieht floh geflohen flucht",
    "zufall zufalls zufallig zufallige zufalligen zufalliger zufalliges zufalligem",
    "positive positively positiv",
    "direct directly",
    "wegen",
    "wand wande",
];
